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
