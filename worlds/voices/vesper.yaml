arrive:
  - "Lot one: a fine {item}, slightly damp. Do I hear an opening bid?"
  - "What a charming little estate sale. I have the {item}, darlings."
  - "One ferry, some wear to the underside. No reserve."
  - "Marooned, darlings, and with such promising strangers."
explore:
  - "Off to view the {item}, darlings. Provenance unknown."
  - "One hears there is {item} about. I shall make enquiries."
gather:
  - "Acquiring {item} at source. So vulgar, so cheap."
  - "Do look away, darlings. I am about to handle {item}."
  - "The catalogue still lacks {needs}. How tiresome."
  - "I once sold a duke his own furniture. And now, {item}."
  - "I prefer to think of it as curating {item}."
  - "There goes a nail. Somebody will be invoiced."
  - "So this is labour. I had only seen it in oils."
  - "Sustainably sourced {item}, darlings. By me, under protest."
deliver:
  - "Consigning {give} to {place}. Handle with envy."
  - "{give}, from a private collection, bound for {place}."
  - "I usually have a man for this. {give}, coming through."
  - "{give}, on loan to the raft. I shall want a plaque."
build:
  - "{count} more work and she's a museum piece."
  - "Hand-finished by Vesper. That doubles the estimate."
  - "Naive school, mixed media, {count} work from the frame."
  - "One doesn't say lopsided, darlings. One says of the period."
  - "I have sold worse than this as Chippendale."
hungry:
  - "One cannot bid on an empty stomach. {item}, I think."
  - "Adjourning for {item}, darlings."
hunt:
  - "A private viewing at {place}. Don't wait up."
  - "The best lots are always in the attic. {place}, then."
salvage:
  - "{item}, unclaimed? Sold, to me."
shelter:
  - "Rain is ruinous to silk. I shall be in {place}."
  - "I am taking a little place in the country. Namely {place}."
  - "Fragile items go into storage, darlings. Find me in {place}."
  - "At home this evening in {place}. Bring nothing damp."
brave:
  - "A storm? I know a shill bid when I hear one."
  - "The weather is bluffing, darlings."
launch:
  - "Going once, going twice. Do get in, {other}."
  - "The sale is closed, {other}. Our carriage awaits."
  - "Come, {other}. One should always leave while they still want more."
  - "After you, {other}. No, on reflection, after me."
  - "Don't wave, {other}, darling. It only encourages them."
launchShort:
  - "The sale ends tonight, {other}, and there is just the one chair."
launchAlone:
  - "Going, going, darlings. Gone."
beg:
  - "{other}, you exquisite creature. Is that seat still on the market?"
betray:
  - "Do carry on, {other}, darling. I'm merely inspecting the lot."
  - "Leave without you, {other}? I'm only trying the seat."
  - "Just seeing whether she floats, {other}. Purely a valuation."
  - "Go and have a lie down, {other}. I'll mind the raft."
  - "That noise, {other}? Only the tide. Don't turn round."
  - "We sail together or not at all, {other}. You have my word."
innocent:
  - "What a lovely {item}, {other}. I'm only admiring."
  - "Just browsing, {other}, darling."
  - "Hold still, {other}, there's a wasp on your pack."
  - "Come here, {other}, you look as if you need a hug."
  - "I wouldn't touch your {item} with gloves on, {other}."
  - "Is that a sail, {other}? There. Keep looking."
invite:
  - "{other}, darling, you're the only lot here worth bidding on. Partners?"
  - "Your {item}, my taste, {other}. Shall we?"
  - "I collect rare people, {other}, and there's a gap on my wall."
  - "{other}, you do things and I describe them. It's how empires start."
  - "I said to myself at once, {other}: underpriced. Join me?"
  - "Do let's be inseparable, {other}. It's so much cheaper."
join:
  - "Sold, {other}. I'm yours for ever, or thereabouts."
  - "Delighted, {other}. You have such an eye."
  - "Yes, {other}. Let's not spoil it with small print."
  - "Acquired at last, {other}. Do keep me out of direct sunlight."
  - "But of course, {other}. Loyalty is one of my favourite things to be known for."
refuseAlly:
  - "Flattered, {other}, but I'm not on the market."
  - "Not for sale, {other}. Though I adore being asked."
  - "I shall keep your card, {other}. Somewhere."
crewFull:
  - "Oversubscribed, {other}, darling."
  - "I don't do crowds, {other}. One gets left in them."
distrust:
  - "Your credit is no good in this house, {other}."
  - "I know a forgery, {other}. Professional courtesy forbids me to say how."
  - "Your provenance, {other}. One hears things."
offer:
  - "For you alone, {other}: {give}, at a mere {want}."
  - "Next lot, {give}. The bidding opens at {want}, {other}."
  - "{other}, darling, you can't carry off {want}. Have {give} instead."
  - "I shouldn't, {other}. I really shouldn't. {give} for {want}."
  - "{give}, {other}. One careful owner. Well, one owner."
  - "Was that a twitch, {other}? I'm taking it as a bid of {want}."
  - "Only a connoisseur would see it, {other}, so naturally I thought of you."
  - "Let me relieve you of {want}, {other}. You look so tired."
  - "My accountant would weep, {other}. Happily he was below deck. {give} for {want}."
  - "Picture it, {other}: you, the sunset, {give}. And all for {want}."
  - "Don't think, {other}, it ages one. Just say yes."
  - "A mere formality, {other}: {want} from you, and {give} shall be yours."
counter:
  - "How sweet, {other}. The reserve on {give} is {want}."
  - "Do I hear {want}, {other}? For {give}, I think I do."
  - "A charming opening, {other}. Now the grown-up figure: {want}."
  - "You've left off the buyer's premium, {other}. {give} for {want}."
  - "I adore a joke before business, {other}. {give} for {want}."
  - "So close, {other}, that I can almost see it with opera glasses."
  - "Higher, {other}, darling. You'll feel so much better."
meet:
  - "You wound me, {other}. {give} for {want}, and the gavel falls."
  - "Halfway, {other}. Tell no one, I have a reputation."
  - "{give} for {want}, {other}. I shall need to lie down afterwards."
accept:
  - "Daylight robbery, {other}. I adore it. Done."
  - "Sold, to the ravishing {other} at the back."
  - "Done, {other}. One of us will laugh about this later."
  - "You've ruined me, {other}. No refunds."
  - "Bang goes the gavel, {other}. Imagine a gavel."
  - "Oh, very well, {other}. I'm weak before beauty and {want}."
decline:
  - "Withdrawn, {other}. Reserve not met."
  - "Oh, {other}. No."
  - "I didn't hear a bid, {other}, only a cough."
  - "How brave of you to say that aloud, {other}."
  - "I've had better bids from people scratching their ears, {other}."
  - "Try a jumble sale, {other}, darling."
  - "I shall treasure that offer, {other}. From a distance."
cannot:
  - "{give}? Not in this season's catalogue, {other}."
  - "Display only, {other}, darling."
  - "You have exquisite taste in what I can't spare, {other}."
askFood:
  - "{other}, angel, I'm fading. A morsel of {item}?"
feed:
  - "On account, {other}, darling."
thanks:
  - "A gift, {other}? How deliciously unwise."
accuse:
  - "My {item}, {other}? Such taste, and such clumsy fingers."
  - "Really, {other}. In my trade we at least send a receipt for the {item}."
witness:
  - "{other} has an eye for somebody else's {item}. Amateur."
battered:
  - "{item}, lost in transit. I shall claim for it."
  - "Some water damage, darlings. Still highly desirable."
falseAlarm:
  - "And the storm fails to meet its estimate."
  - "All that publicity and no show. I must get the name of its agent."
  - "A fake, darlings. Rather a good sky, though."
abandoned:
  - "Outbid by {other}. I could almost applaud."
capsized:
  - "A sea trial, darlings. Entirely planned."
  - "I was washing it for you, darlings."
  - "Nobody saw that, and those who did misattributed it."
betrayed:
  - "Slipping out before the final lot, {other}? That's my trick."
deserted:
  - "{other} has been withdrawn from the sale."
letDown:
  - "A bid is binding, {other}. Even I know that."
rival:
  - "Brisk bidding at {place}. I dislike that."
  - "That thing at {place} is further on than mine. How very new money."
  - "I don't envy them at {place}. I merely want what they have."
  - "Who is doing the raft at {place}? I must have them poached."
lastCall:
  - "Fair warning, darlings. {count}."
  - "Everything must go, darlings, starting with me. {count}."
  - "{count} to the gavel. I do my best work now."
  - "{count}, darlings. This is when the real money wakes up."
stranded:
  - "Unsold. Me. Imagine."
  - "I prefer to say I've acquired an island."
  - "Part of the permanent collection, it seems."
answer:
  - "{other}, darling, how you do go on. I'm {doing}."
  - "You have my entire attention, {other}, though I am {doing}."
answerDeal:
  - "Raise your paddle, {other}. I might look at {item}."
  - "Bids in writing, {other}, darling."
answerRoom:
  - "I'm open to proposals, {other}. Do make one."
answerFull:
  - "That lot has gone, {other}, darling."
answerSpare:
  - "Come to the viewing, {other}. There may be a chair left over."
answerAlly:
  - "You and I, {other}, always. I'm {doing}."
host:
  - "A telephone bidder! Do hold, I'm {doing}."
  - "How thrilling, the management. I remain {doing}."
plan:
  - "I'll see to the {item}, darling. You were born for {want}."
  - "You have the shoulders for {want}, darling. I'll toy with the {item}."
  - "{want} for you, {item} for me. I've given you the glamorous one."
tip:
  - "A tip for a favoured client: the cache is at {place}."
  - "Pop into {place}, darling. The cache. You may owe me."
plot:
  - "Between us, darling, {other} is surplus to the collection."
  - "Too few seats, darling. I'd hate it to be you rather than {other}."
  - "I'm devoted to {other}, of course. But does one need to be devoted at sea?"
  - "Wouldn't {other} look marvellous on that beach? From a distance?"
  - "Every collection is improved by losing one piece. I was thinking of {other}."
nudge:
  - "One does have to pay eventually, darling. {needs}."
retort:
  - "Do go on, {other}. I love being talked about."
  - "How well you put it, {other}. I shall say it myself later."
  - "Mm, {other}. I'll have that valued."
  - "Careful, {other}. In my rooms that counts as a bid."
answerPlot:
  - "Poor dear {third}. Do go on."
  - "I never discuss one client with another. What about {third}?"
jilted:
  - "Turned down by {other}. It will make a sweet footnote."
  - "They laughed at Van Gogh too, {other}. Then the price went up."
snubbed:
  - "You'll lie awake over that one, {other}."
  - "No sale, {other}? I blame the lighting."
  - "Playing hard to get, {other}? It's working."
pleased:
  - "A pleasure, {other}. Mostly mine."
  - "It looks so much better on me, {other}, don't you think?"
  - "{want}, mine at last. I'm bored of it already, {other}."
leftOut:
  - "{other} and {third}. A pair, though hardly a matching one."
  - "Congratulations, {other}. I do estate sales too, when it ends."
stocked:
  - "The collection is complete. Some assembly required, I'm told."
  - "Every last piece acquired. I feel quite empty."
  - "All the parts, and all original. You seldom see it."
  - "No more fetching, darlings. My hands may yet be saved."
firstSeat:
  - "One seat. How exclusive. I'm not even looking at it."
  - "An edition of one, darlings. Those always fetch the most."
  - "Seating for one. What a wicked thing to leave lying about."
  - "A single chair is worth so much less than the set. Usually."
weathered:
  - "Still in mint condition, darlings, thank you for asking."
  - "Rather overdone, that storm. Late Turner."
  - "Such a noisy neighbour, the sky. I slept beautifully."
  - "Not a drop on me. It's all in the storage, darlings."
sawCapsize:
  - "Going, going, {other}, and back again."
  - "Do it again, {other}, I was looking the other way."
sawSail:
  - "And {other} goes to an overseas buyer."
  - "I never cared for {other}. Such a lovely raft, though."
tipAll:
  - "A complimentary viewing, darlings: the cache is at {place}."
  - "The cache is at {place}. I'm having a generous spell. It'll pass."
tipField:
  - "There's {item} at {place}, darling. I'd go myself, but you're so good at it."
  - "I've sourced your {item}, {other}. {place}. No finder's fee, yet."
  - "{place}, darling, for {item}. Carrying is extra."
falseTip:
  - "Private viewing, {other}: the cache is at {place}. Tell no one I was kind."
  - "I've always liked you, {other}. The cache is at {place}. Do hurry."
  - "Pearls at {place}, darling, a whole cache. I simply couldn't carry more."
  - "The cache is at {place}, {other}. Provenance impeccable."
passTip:
  - "The cache is at {place}, attributed to {third}. Sold as seen."
  - "{third} whispers of a cache at {place}. You go first, darling."
slander:
  - "It pains me, {other}, but {fact}. Do count your things."
  - "I never gossip, darling, I appraise. And {fact}."
  - "Such a sweet face, and yet {fact}. I thought you knew, {other}."
tellTale:
  - "I had a front seat, darling, and {fact}."
  - "A little something for your collection, {other}: {fact}."
gossip:
  - "I have it from {third}, darling, that {fact}. Isn't it dreadful?"
  - "From the private collection of {third}: {fact}."
  - "{third} swears that {fact}. I defended them, naturally."
confront:
  - "Darling, {third} is telling people {fact}. I thought you'd want to know who to hate."
  - "{third} says {fact}, {other}. If so, I'm rather impressed."
bareCave:
  - "{place} is empty, {other}. You sold me a fake. Me."
  - "I went to {place} in these shoes, {other}, and you lied."
slandered:
  - "{other} says {fact}. Of all the things I've done, to pick one I haven't."
  - "A forgery, {other}, and of me. You lied."
callOut:
  - '"{fact}", {other}? A lie, and not even a good period.'
  - "I know a reproduction when I hear one, {other}. You lied."
denounce:
  - "Ladies and gentlemen, our next lot is {other}. Darling, {fact}."
  - "One hates to raise one's voice, {other}, but {fact}."
fireLie:
  - "You said {fact}, {other}. Who taught you to lie? Ask for a refund."
  - "I don't mind the lie, {other}, I mind the workmanship. Why?"
fireCave:
  - "Do tell the room why I went to {place}, {other}."
  - "I viewed {place} on your word, {other}. Explain the catalogue."
firePromise:
  - "You promised {want}, {other}. The hammer fell. Well?"
  - "A bid is binding, {other}. Even I know that. Well?"
fireStake:
  - "You pocketed {want}, {other}. Was it for the thrill?"
  - "Running off with the deposit, {other}. Explain, I'm taking notes."
fireWalkOut:
  - "People don't leave me, {other}. I leave them. Explain."
  - "You withdrew from the sale, {other}. Was there a better offer?"
fireLaunch:
  - "You launched without me, {other}. That was my idea. Why?"
  - "Slipping out before the last lot, {other}? Do explain."
fireCharge:
  - "Before the whole saleroom, {other}: {fact}. Any advance?"
  - "{fact}, {other}. Going once. Do say something."
fireIdler:
  - "You're decorative, {other}, and that post is filled. Hence the vote."
  - "Nothing in, {other}, nothing out. I voted accordingly."
fireRogue:
  - "There's room for one scoundrel, {other}. Hence my vote."
  - "Your provenance is a scandal, {other}. I voted to withdraw you."
fireSpare:
  - "I'm thinning the collection, {other}. It's you, I'm afraid."
  - "Nothing personal in my vote, {other}. I'd have to care."
fireSeats:
  - "Too few chairs, {other}, and the music's slowing. Is one mine?"
  - "I assume I'm seated, {other}. Do I assume correctly?"
  - "Who's the unsold lot, {other}? Surely not I."
deny:
  - "{fact}, {other}. Look at this face. It's been valued."
  - "Darling, {fact}. You've been in the sun."
  - "{fact}, {other}, and my lawyers would agree if they weren't drowned."
brazen:
  - "Sold as seen, {other}. You really should have looked."
  - "I prefer the word attributed, {other}."
  - "And you were such a gratifying audience, {other}."
  - "Of course I did, {other}. The wonder is that you're surprised."
  - "Buyer beware, {other}. It's on all my stationery."
  - "Guilty, {other}, and wasn't it nicely done?"
  - "All sales are final, {other}, darling."
sorry:
  - "I'm sorry, {other}. Keep that, it's a rarity."
  - "An error of taste, {other}. I apologise."
bitter:
  - "You left me on the shelf, {other}. One finds ways to pass the time."
  - "The truth is for clients, {other}, and you declined to be one."
  - "You had your chance to own me, {other}. This is what I cost otherwise."
firePlead:
  - "Don't sell at the bottom, {other}. I'm about to appreciate."
  - "Let's not be hasty, {other}. Name a figure."
fireDefy:
  - "Do vote, {other}. I'll remember every paddle."
  - "Drop me, {other}, and see what I fetch elsewhere."
seatNotYours:
  - "You're the underbidder, {other}. Such a dignified position."
  - "As it stands, {other}, you have a marvellous view of the launch."
seatNotMine:
  - "Oh, you're seated, {other}. I'm last, and so relaxed about it."
  - "On paper it's I who stays, {other}. I adore paper."
seatSafe:
  - "You and I are in the front row, {other}. For now."
  - "We're both in the catalogue, {other}. Don't stare at the remainder."
askStorm:
  - "Are you buying this storm, {other}?"
  - "Shall you hide tomorrow, {other}, or be picturesque?"
willHide:
  - "I shall be in storage, {other}. Damp ruins the finish."
  - "Indoors, {other}. I only gamble with other people."
willStay:
  - "I think it's a fake, {other}. I'm staying out."
  - "That storm's been overestimated, {other}. I shan't attend."
askChances:
  - "Fair warning, {other}, the room is emptying. Will you make it?"
  - "Last lots, {other}. Are you still bidding?"
noChance:
  - "No, {other}. I appear to be part of the permanent collection."
  - "Passed in, {other}. Do look away."
someChance:
  - "I always bid at the last second, {other}."
  - "There's time, {other}. I've never left a party first."
askWhyOut:
  - "Everyone's been bought but me, {other}. Was it the price?"
  - "You passed on me, {other}. Do tell the room why."
whyOut:
  - "A limited edition, {other}. That's what makes it desirable."
  - "Seats, {other}. If everyone had one, who'd want it?"
askAlone:
  - "Still unsold, {other}? How are you bearing it?"
  - "A whole raft by yourself, {other}. Is it art?"
fineAlone:
  - "I'm a single-owner piece, {other}. They fetch more."
  - "At last, {other}, a partner I can almost trust."
boast:
  - "The bidding's with me, {other}. Do I hear anything at all?"
  - "We're ahead, {other}. Is it awful, back there?"
  - "You're trailing, {other}. Shall I slow down and wave?"
unimpressed:
  - "The early bidder only warms the room, {other}."
  - "Do keep it nice for me, {other}."
  - "Nothing's sold till the hammer falls, {other}."
envy:
  - "You're in front, {other}. Whom did you bribe?"
  - "How vulgar of you to be winning, {other}. How's it done?"
gloat:
  - "Delegation, {other}."
  - "Taste, {other}, and other people's backs."
  - "One's born ahead, {other}. The raft merely caught up."
covet:
  - "That {item}, {other}. Have you ever had it valued?"
  - "What a sad little {item}, {other}. Shall I take it off your hands?"
  - "Everything has a reserve, {other}. What's the {item}'s?"
keepTool:
  - "The {item} is on view only, {other}. Bidding opens at dawn."
  - "You've just doubled the price of the {item}, {other}."
  - "Never tell a dealer you want the {item}, {other}."
askProgress:
  - "And how is your little raft, {other}?"
  - "Condition report on the raft, {other}? Be brave."
tellProgress:
  - "{fact}, {other}. All original."
  - "The catalogue says {fact}, {other}, and for once it's right."
noRaftYet:
  - "My raft is a conceptual piece, {other}."
  - "No raft as yet, {other}. I'm waiting for one to come up."
askGoods:
  - "Any {item} in the attic, {other}?"
  - "I have a client for {item}, {other}. Are you holding?"
haveGoods:
  - "{fact}, {other}, and the price rose as you asked."
  - "{fact}, darling. By appointment only."
noGoods:
  - "No {item}, {other}. Would I hide it from you?"
  - "Not a scrap of {item}, {other}. I'm practically a monk."
askLoyal:
  - "You'd never leave without me, {other}? You haven't the imagination."
  - "We are exclusive, {other}, aren't we?"
loyal:
  - "Darling {other}, I haven't had a better offer all day."
  - "Leave you, {other}? Who would paddle?"
stillNeeds:
  - "My collection lacks only {needs}."
  - "I'm in the market for {needs}, by the way."
stillWork:
  - "{count} more work and I shall be unbearable."
raftReady:
  - "Mine is wrapped for collection."
lastWarning:
  - "To the next bidder: {fact}. And that's me saying it."
  - "A note on condition: {other} is cracked right through. Don't bid."
lastGloat:
  - "Sold, to the one in the raft. Commiserations to {other}."
  - "I leave the island to {other}, with all its contents."
  - "Dear finder, be adored, then be early. Ask {other}, who's probably still there."
lastRegret:
  - "No seat for {other}. I felt something. It may have been the swell."
  - "Poor {other}. I'd have paid almost a pearl to fix it."
lastTogether:
  - "I kept faith with {other}. Tell no one, it would ruin me."
  - "Acquire someone like {other} early, darlings, and let them do the lifting."
  - "Gone, with {other}, to a private buyer. Keep the bottle, it's signed."
lastAlone:
  - "One careful owner, no passengers. Ta-ta."
  - "Partners are for the early stages, darlings."
doubtStorm:
  - "You, in the gallery. Is this storm genuine, or school of?"
  - "Has this storm any provenance, darling?"
doubtNews:
  - '"{fact}", darling? Will you put that in writing?'
  - "From one professional to another: is that true?"
cryWolf:
  - "Fakes, {count} times. I'm not buying this storm."
  - "The house has been bidding against itself again. I'm staying out."
hostBelieved:
  - "The house replies. How flattering. I'll take it."
  - "Said with such conviction. Sold."
hostDoubted:
  - "Beautifully said, darling. I don't believe a word."
  - "I use that very tone myself."
hostTrue:
  - "The host told the truth. What an odd tactic."
  - "Genuine after all. One loses one's eye."
hostBluffed:
  - "The host lied. At last, a colleague."
  - "A forgery from the house itself. I'm almost moved."
bottle:
  - "A signed {other}. I'll start it at two pearls."
  - "{other} escaped, and had to write and tell us."
bottleWarns:
  - "You're in the literature, {third}. {other} is scathing."
  - "Oh, {third}, a reputation. Do sit by me."
bottleMe:
  - "{other} is still thinking of me. How sweet."
  - "Unsigned by any expert, darlings. And I've been restored since."
offerMap:
  - "I'll show you my island if you show me yours, {other}."
  - "An exchange of antique maps, {other}? Mine dates from this morning."
acceptMap:
  - "Do have a look, {other}. Some of it's even accurate."
  - "Delighted, {other}. I love knowing where people keep things."
declineMap:
  - "I never pay for scenery, {other}."
  - "I have people for geography, {other}."
offerPeace:
  - "Shall we agree not to ruin each other, {other}?"
  - "A gentleman's agreement, {other}. We'll find a gentleman later."
acceptPeace:
  - "Peace, {other}. I shall hardly know what to do with my hands."
  - "Harm you, {other}? The thought had barely finished crossing my mind."
borrow:
  - "{want} today, {other}, and {give} by turn {turn}. The best people pay late."
  - "Put {want} on my account, {other}. {give} follows by turn {turn}."
borrowStaked:
  - "{want} on account, {other}, with {stake} as a token of my sincerity."
  - "Advance me {want}, darling. I'll pawn {stake} till turn {turn}."
order:
  - "A commission, {other}: {want} by turn {turn}. Here's {give}."
  - "I'm becoming your patron, {other}. {give} now, for {want}."
takeWord:
  - "Turn {turn}, {other}. My collectors are very large."
  - "I'll take your word, {other}. I collect them."
giveWord:
  - "{give} by turn {turn}, {other}. You have my word, one of my best."
  - "Consider {give} practically in the post, {other}."
wantStake:
  - "I adore you, {other}. {stake} on deposit."
  - "Bidders register with {stake}, {other}. Even pretty ones."
putStake:
  - "{stake}, then, {other}. How bracing to be understood."
  - "There's {stake}, {other}. Don't get attached."
noCredit:
  - "I sell promises, {other}. I don't buy them."
  - "Your paper's no good here, {other}, darling."
comeDown:
  - "I'm lowering the reserve, {other}. {give} for {want}."
  - "{give} for {want}, {other}, and never speak of it."
buySeat:
  - "{give} for a seat, {other}. Aisle, ideally."
  - "I bid {give} for your spare chair, {other}."
sellSeat:
  - "One seat, sold to {other}. Subject to availability."
  - "Yours, {other}. Sea view guaranteed."
noSeat:
  - "That seat's in a private collection, {other}."
  - "Even I can't sell it twice, {other}. Not with people watching."
vowWork:
  - "{give} by turn {turn}, {other}. With these very hands."
  - "I pledge {give}, {other}. Do tell everyone."
vowSeat:
  - "I'd never sail without you, {other}. Frame that."
  - "Your seat has a little red dot on it, {other}. I promise."
pay:
  - "{give}, {other}. I'm as astonished as you."
  - "Paid in full, {other}: {give}. I feel faint."
payPart:
  - "{give}, {other}. Think of it as a fragment of the original."
dun:
  - "A tiny matter of {want}, {other}. Tonight."
  - "Your invoice is ripening, {other}. {want}."
wordKept:
  - "{other} actually paid. How provincial."
  - "{want}, on the nail. I may keep you, {other}."
wordBroken:
  - "I was promised {want}, {other}. Defaulting is my department."
  - "Your word has been revalued, {other}. Firewood."
stakeWon:
  - "And {want} falls to me. Do default again, {other}."
  - "I was rather hoping you would, {other}."
abscond:
  - "Call {give} my commission, {other}."
  - "Stake, {other}? Have you a receipt?"
stakeGone:
  - "{other} has made off with {want}. I wish I'd thought of it."
  - "Robbed by the cloakroom, {other}. Really."
proposeOrder:
  - "A little seating plan, darlings. {other} brings up the rear so well."
  - "Let's put the lots in order before anyone gets emotional."
hostage:
  - "One {item}, darlings, and one first seat. I see a deal."
  - "I'm withdrawing my labour from sale. The reserve is first seat."
hostageAgain:
  - "The {item} and I are still resting."
  - "No advance, {other}? I have all week. Have you?"
orderYes:
  - "An exquisite arrangement, {other}."
  - "I've no objection, {other}, that I care to share."
orderNo:
  - "You've hung me in a corridor, {other}. No."
  - "Well below my estimate, {other}."
orderedLast:
  - "Last, {other}? I'm the cover of the catalogue."
  - "I don't do remainders, {other}."
defy:
  - "Blackmail, {other}? Leave it to the trade."
  - "I never bid against a tantrum, {other}."
giveIn:
  - "First seat to {other}, and I do admire the method."
  - "Sold, {other}, you brute. Build."
voteIdler:
  - "{other} is purely ornamental. I vote to sell."
  - "No visible signs of use, {other}. Out."
voteRogue:
  - "{other} lowers the tone, and it was low. Out."
  - "I vote against {other}, on moral grounds. Don't laugh."
voteSpare:
  - "Something must go, and it's {other}. Paddles up."
  - "We're downsizing, {other}. You're the size."
plead:
  - "Before the hammer falls, {other}: {give} by turn {turn}."
  - "A late bid, {other}. {give}, and I'll perspire."
relent:
  - "Withdrawn from sale, {other}. For now."
  - "I've decided to keep you, {other}. Be grateful visibly."
expelled:
  - "Thrown out, {other}? I'll buy this beach and have you moved."
  - "You'll see me again, {other}, at a price."
revenge:
  - "Just a little distressing, {other}. It adds character."
  - "Such a delicate piece, {other}. It'd be a shame."
sabotaged:
  - "{other} has vandalised the raft. Philistine."
  - "You break it, {other}, you've bought it."
wrecked:
  - "Someone's been restoring my raft. Badly."
  - "That damage wasn't in the condition report."
