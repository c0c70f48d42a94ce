arrive:
  - "Never had a ticket, so I can't complain. Found this {item}, honest."
  - "Evens I'm first off this rock. Who's in?"
explore:
  - "Fiver says there's {item} over that hill."
  - "Off after {item}, guv. Feeling lucky."
gather:
  - "Honest graft on {item}. Don't tell my mum."
  - "Only {needs} off a full house."
  - "Stacking {item} like chips, guv."
  - "First thing I ever got without running after. {item}, of all things."
deliver:
  - "{give}, all on {place}."
  - "Anteing up {give}, and I came by it legal, mostly."
build:
  - "{count} more and I'm cashing out."
  - "Three to one she floats, guv."
  - "It's a house of cards with string on. I'm good at those."
hungry:
  - "Can't bluff my own belly. Off for {item}."
  - "Sitting this hand out for {item}."
hunt:
  - "Pick a cave, any cave. I say {place}."
  - "Got a tip on {place}. From me."
salvage:
  - "{item}, fell off the back of a cloud."
shelter:
  - "Even I fold sometimes. See you in {place}."
brave:
  - "Storm? I call."
  - "Ten to one it blows over, guv."
  - "It can't hit all of us. Well, it can."
  - "Lightning's a million to one. I've had worse come in."
launch:
  - "All in, {other}! Hop on!"
  - "Grab your winnings, {other}, we're off."
  - "Leg it, {other}! Wetly!"
launchShort:
  - "One chair, {other}, and the music stops tonight."
launchAlone:
  - "Heads I sail, tails I swim. Ta-ra!"
beg:
  - "Oi, {other}, room for a stowaway? I've got references."
betray:
  - "Just warming your seat, {other}. On my life."
  - "Bet you I don't go anywhere, {other}."
  - "Only checking for leaks, {other}, guv."
  - "Get some kip, {other}. Raft'll be here in the morning."
innocent:
  - "Look at that bird, {other}! No, higher."
  - "Nothing up my sleeves, {other}, guv."
  - "Your lace is undone, {other}. Other one."
  - "Want to see a trick, {other}? Shut your eyes. Perfectly safe."
  - "Never even noticed your {item}, {other}."
  - "Hands in me own pockets, {other}, swear down."
invite:
  - "{other}, you and me, two of a kind. Deal you in?"
  - "I like your odds and your {item}, {other}. Partners?"
  - "Every act needs an honest face, {other}. Lend us yours?"
  - "{other}, I'm lucky and you're useful. That's a system."
  - "Stick with me, {other}. Never been caught on a boat. Sunk, yes."
  - "Fancy going halves on a getaway, {other}?"
join:
  - "Deal me in, {other}, guv."
  - "Go on, {other}. I love a long shot."
  - "Partners, {other}! Count your fingers after we shake."
  - "You've backed a winner, {other}. Probably."
refuseAlly:
  - "I'll stick, {other}, ta."
  - "Not my horse, {other}. Lovely teeth, though."
crewFull:
  - "Table's full, {other}, guv."
  - "That's musical chairs, {other}, and I never play one I haven't rigged."
distrust:
  - "Your deck's marked, {other}. I'd know."
  - "You give crooks a bad name, {other}."
offer:
  - "Roll up, {other}: {give} for {want}, can't lose."
  - "My {give} against your {want}, {other}. Go on."
  - "Today only, {other}, guv. {give} for {want}."
  - "Psst, {other}. {give}. Don't ask where from. {want} to you."
  - "{other}, you've a lucky face. {give} for {want}, before it wears off."
  - "I'm robbing myself here, {other}, and I'm a professional."
  - "No cups, no pea, {other}. Just {give} for {want}. Feels wrong."
  - "Bet you can't say no to this, {other}."
  - "Quick, {other}, before the law comes. {want} and it's yours."
  - "Everyone's a winner, {other}. Me slightly more."
  - "On my mother's life, {other}, whoever she is: {give} for {want}."
counter:
  - "I'll raise you, {other}. {give} for {want}."
  - "Pull the other one, {other}. {want} for my {give}."
  - "Nice shuffle, {other}. My deal: {give} for {want}."
  - "I'm nineteen, {other}, not nine. {want}."
  - "See you and bump you, {other}. Cough up {want}."
meet:
  - "Split the pot, {other}. {give} for {want}."
accept:
  - "You're on, {other}."
  - "Spit and shake, {other}, guv."
  - "Snap, {other}!"
  - "Done, {other}, and no looking at it in daylight."
  - "Go on, {other}. I like your nerve."
decline:
  - "Fold, {other}."
  - "I invented that con, {other}."
  - "Mug's bet, {other}."
  - "Your eye twitches when you do that, {other}."
  - "Wouldn't touch it with your money, {other}."
  - "Good patter, {other}. Rotten cards."
cannot:
  - "Can't cover {give}, {other}, guv."
  - "Cleaned out of spares, {other}. Try us Tuesday."
askFood:
  - "Spot us some {item}, {other}? Good for it, honest."
feed:
  - "On the house, {other}. Don't spread it about."
thanks:
  - "Cheers, {other}. What's the catch?"
accuse:
  - "Oi, {other}! I'm the one who nicks things round here."
  - "My {item}, {other}? Shocking technique."
witness:
  - "{other} dipping for someone's {item}. Sloppy wrist, that."
battered:
  - "House took {item}. Double or nothing."
  - "Lost that hand, didn't I."
  - "In my defence, the odds were lovely."
falseAlarm:
  - "No storm! Pay up, the lot of you."
abandoned:
  - "{other} did a runner. Wish I'd thought of it."
capsized:
  - "Tails. Best of three?"
betrayed:
  - "Dealing off the bottom, {other}? To me?"
deserted:
  - "{other} has left the table."
letDown:
  - "{other} welshed, everybody."
rival:
  - "Favourite's at {place}. I've beaten favourites."
  - "Smart money's on {place}. Never liked smart money."
lastCall:
  - "Last bets! {count} on the clock!"
  - "{count} and the house shuts. Now it's a game."
stranded:
  - "Bust. Anyone for cards?"
  - "Stuck here, then. Them crabs look like they've got money."
answer:
  - "Wasn't me, {other}. I'm only {doing}."
  - "All right, {other}, guv? Just {doing}."
answerDeal:
  - "Cards on the table, {other}. I'm after {item}."
  - "Name your stake, {other}, guv."
answerRoom:
  - "Seat's open, {other}. Send us an invite."
answerFull:
  - "No more players, {other}, guv."
answerSpare:
  - "Turn up and graft, {other}. Might be a chair in it."
answerAlly:
  - "Thick as thieves, us, {other}. I'm {doing}."
host:
  - "That the dealer? I'm {doing}, all above board."
  - "Never heard nothing, guv. I'm just {doing}."
plan:
  - "I'll work the {item}, you work the {want}."
tip:
  - "Dead cert: cache is at {place}. You never heard it from me."
  - "Little bird says {place} for the cache. I'm the bird."
plot:
  - "Short deck, guv. I say {other} gets the joker."
nudge:
  - "Ante up, guv. Pot wants {needs}."
retort:
  - "Can't prove it, {other}."
  - "Want to put money on that, {other}?"
  - "Whatever you say, {other}, guv. I was elsewhere."
answerPlot:
  - "I'll give you threes on {third} staying."
jilted:
  - "You've torn up a winning ticket there, {other}."
snubbed:
  - "Sharp one, {other}. I hate a sharp one."
  - "Worth a punt, {other}, wasn't it?"
pleased:
  - "A straight deal, {other}. So that's what they're like."
leftOut:
  - "{other} and {third}, eh? Low pair."
stocked:
  - "Full house, guv! Read it and build."
firstSeat:
  - "One seat. Cut you for it?"
weathered:
  - "Folded, and the storm had aces. Genius, me."
sawCapsize:
  - "And {other} falls at the first!"
sawSail:
  - "{other} has cashed out, the jammy beggar."
tipAll:
  - "Drinks on the house: cache is at {place}."
  - "Free tip, all comers. Cache, {place}."
tipField:
  - "Smart money says {place} for {item}, guv."
  - "Cased {place} for you. Stuffed with {item}."
falseTip:
  - "Find the lady, {other}. Cache is under {place}."
  - "Straight from the horse, guv: cache at {place}. Can't lose."
passTip:
  - "{third} fancies {place} for the cache. Your stake, not mine."
  - "Tip from {third}'s stable: cache, {place}."
slander:
  - "Takes one to know one, {other}, and {fact}."
  - "Watch the hands, guv. {fact}."
tellTale:
  - "Clocked it myself, {other}: {fact}."
  - "I'm no grass, but {fact}."
gossip:
  - "Word from {third} is {fact}. Evens it's true."
  - "Don't shoot the runner, guv, but {third} says {fact}."
confront:
  - "{third} is laying odds that {fact}. Thought you'd want in."
  - "Heads up, {other}. {third} reckons {fact}."
bareCave:
  - "Nothing under {place}, {other}. You shell-gamed me. Me!"
  - "{other} lied about {place}. I'm livid and a bit proud."
slandered:
  - "{other} says {fact}. That's a fit-up, that is."
  - "You lied, {other}. I was nowhere near, for once."
callOut:
  - '"{fact}", {other}? I call. You''re bluffing.'
  - "{other} lied, and with a tell like a foghorn."
denounce:
  - "Cards on the table, {other}: {fact}."
  - "Oi, {other}. {fact}, and the whole table should know."
fireLie:
  - "You said {fact}, {other}. What was the angle?"
  - "Caught bluffing, {other}. What were you playing for?"
fireCave:
  - "Wild goose at {place}, {other}. What was your cut?"
  - "Why {place}, {other}? Professional interest."
firePromise:
  - "You're into me for {want}, {other}. Well?"
  - "Welshing, {other}? Let's hear it."
fireStake:
  - "You legged it with {want}, {other}. Well?"
  - "Never rob the pot, {other}. What were you thinking?"
fireWalkOut:
  - "Folded on me mid-hand, {other}. Why?"
  - "You left the table, {other}. Better game?"
fireLaunch:
  - "Did a runner, {other}, and didn't deal me in. Why?"
  - "I'm the one who sneaks on boats, {other}. Explain."
fireCharge:
  - "I say {fact}, {other}. Call or fold."
  - "I've raised, {other}. Your go."
fireIdler:
  - "No ante, no hand, {other}. That's my vote."
  - "Only room for one stowaway, {other}. So I voted."
fireRogue:
  - "You're a marked card, {other}. Voted to bin you."
  - "Even I've got standards, {other}. Found them at the vote."
fireSpare:
  - "Got to discard something, {other}."
  - "Low card goes, {other}. That's all my vote is."
fireSeats:
  - "Musical chairs, {other}. What price me getting one?"
  - "Am I dealt in for a seat, {other}, or what?"
deny:
  - "{fact}, {other}. Check my sleeves. Not that one."
  - "Me, guv? {fact}. Ask anyone who's drowned."
brazen:
  - "House always wins, {other}. Today I was the house."
  - "Nothing personal, {other}. You had the face for it."
  - "Fair cop, {other}. Double or nothing?"
  - "Course I did, {other}. You were wide open."
sorry:
  - "Bad play, {other}. Sorry. Don't spread it."
  - "I owe you one, {other}. Honest, this time."
bitter:
  - "You dealt me out, {other}, so I brought my own deck."
  - "No seat at your table, {other}, no rules at mine."
firePlead:
  - "One more hand, {other}. I'm due."
  - "Let it ride, {other}, I'm good for it."
fireDefy:
  - "Been slung off better boats, {other}."
  - "Vote away, {other}. Fiver says I leave first."
seatNotYours:
  - "You're the long shot, {other}."
  - "Wouldn't back you for a seat, {other}, no offence."
seatNotMine:
  - "You're odds-on, {other}. I'm the outsider."
  - "It's me on the short straw, {other}. For now."
seatSafe:
  - "You and me are in the money, {other}."
  - "We're both placed, {other}. Poker face."
askStorm:
  - "What price this storm, {other}?"
  - "Stick or twist on the weather, {other}?"
willHide:
  - "Sitting this hand out, {other}. In a cave."
  - "Even I fold sometimes, {other}. Sheltering."
willStay:
  - "Sky's bluffing, {other}. I call."
  - "Staying out, {other}. Never been hit yet."
askChances:
  - "Last race, {other}. Fancy your chances?"
  - "Still in the running, {other}?"
noChance:
  - "Bust, {other}. Know any two-handed games?"
  - "Cleaned out, {other}. Had to happen."
someChance:
  - "One card to come, {other}."
  - "Long odds, {other}. My favourite sort."
askWhyOut:
  - "Private game, is it, {other}? Why not me?"
  - "Why'd you not deal me in, {other}?"
whyOut:
  - "Table's full, {other}."
  - "House limit on seats, {other}."
askAlone:
  - "Playing patience, {other}? How's it coming out?"
  - "On your tod, {other}. Fancy it?"
fineAlone:
  - "No one to split the pot with, {other}."
  - "Solo's a good game, {other}, if you cheat."
boast:
  - "We're a length up, {other}. Care to raise?"
  - "Chip leader here, {other}. Sweating?"
unimpressed:
  - "Favourites fall at the last, {other}."
  - "Never count it at the table, {other}."
envy:
  - "You're well up, {other}. What's in your sleeve?"
  - "How'd you get in front, {other}? Loaded logs?"
gloat:
  - "Clean living, {other}."
  - "Luck, {other}. I practise it."
covet:
  - "Cut you for the {item}, {other}?"
  - "Nice {item}, {other}. Heavy sleeper, are you?"
keepTool:
  - "The {item} isn't in the pot tonight, {other}."
  - "Bring a stake for the {item} tomorrow, {other}."
askProgress:
  - "Show us your hand, {other}. How's the raft?"
  - "What's the form on your raft, {other}?"
tellProgress:
  - "Face up, {other}: {fact}."
  - "{fact}, {other}. Read it and weep."
noRaftYet:
  - "Not anted a raft yet, {other}."
  - "I usually use other people's boats, {other}."
askGoods:
  - "Got any {item}, {other}? Or do I go fish?"
  - "Holding {item}, {other}?"
haveGoods:
  - "{fact}, {other}. Some of it's even mine."
  - "{fact}, guv. Make it worth my while."
noGoods:
  - "No {item}, {other}. Go fish."
  - "Not a sniff of {item}, {other}. Pat me down."
askLoyal:
  - "We split the pot, {other}, yeah? Both aboard?"
  - "You'd not do a runner on me, {other}?"
loyal:
  - "Partners, {other}. Safe as houses of cards."
  - "Bet on it, {other}. Not a lot, mind."
stillNeeds:
  - "I'm {needs} off a full house."
stillWork:
  - "{count} work and I'm cashing out."
raftReady:
  - "Mine's at the starting gate."
lastWarning:
  - "Tip for the next table: {fact}."
  - "Never play cards with {other}. And that's from me."
lastGloat:
  - "Always a mug at the table. Ta-ra, {other}."
  - "Quit while I was ahead. Ahead of {other}, mainly."
lastRegret:
  - "{other} drew the short one. Didn't even rig it."
  - "Rotten beat, {other}. I owe you a boat."
lastTogether:
  - "Me and {other}, a winning pair. Always back the outsider."
  - "Broke the bank with {other}. First boat I ever had a ticket for."
lastAlone:
  - "Winner takes all, and rows it."
  - "Still lucky. Keep the bottle."
doubtStorm:
  - "Oi, dealer. This storm straight?"
  - "Want to put money on that storm, guv?"
doubtNews:
  - "{fact}, is it? Care to bet?"
  - "That on the level, dealer?"
cryWolf:
  - "Dealer's bluffed {count} times. I call."
  - "Seen that tell before. Staying out."
hostBelieved:
  - "Didn't blink. I'll buy it."
  - "Fair enough, dealer."
hostDoubted:
  - "Your voice went up at the end, guv."
  - "Pull the other one, dealer."
hostTrue:
  - "Straight dealer. Now I'm nervous."
  - "Had the cards after all, the host."
hostBluffed:
  - "House is crooked. Feels like home."
  - "Dealer bluffed us. Lovely work."
bottle:
  - "{other} beat the house, then."
  - "Tip sheet from {other}. Bit wet."
bottleWarns:
  - "{other} has grassed you up, {third}."
  - "You've got form, {third}. Says so in the bottle."
bottleMe:
  - "Must be some other stowaway."
  - "{other} always was a sore winner."
offerMap:
  - "Peek at my map for a peek at yours, {other}?"
acceptMap:
  - "Here's the layout, {other}. Exits marked."
declineMap:
  - "Already cased the joint, {other}."
offerPeace:
  - "No dirty tricks, {other}? Big sacrifice, for me."
acceptPeace:
  - "Hands where you can see them, {other}."
borrow:
  - "Sub me {want}, {other}. {give} by turn {turn}, dead cert."
borrowStaked:
  - "Sub me {want}, {other}, and I'll put {stake} on the table."
order:
  - "{give} says you can get me {want} by turn {turn}, {other}."
takeWord:
  - "I'll take your marker, {other}. Turn {turn}."
giveWord:
  - "{give} by turn {turn}, {other}. When have I ever?"
wantStake:
  - "Ante up, {other}. {stake}."
putStake:
  - "See your doubt, {other}, and raise you {stake}."
noCredit:
  - "No markers, {other}. I've written too many."
comeDown:
  - "Shortening the odds, {other}. {give} for {want}."
buySeat:
  - "{give} for a ticket, {other}. First I ever bought."
sellSeat:
  - "You're dealt in, {other}."
noSeat:
  - "Full house, {other}."
vowWork:
  - "Bet you I do {give} by turn {turn}, {other}."
vowSeat:
  - "Won't go without you, {other}. Both hands showing."
pay:
  - "{give}, {other}. Don't tell anyone I pay."
payPart:
  - "{give}, {other}. Call it a first instalment."
dun:
  - "Calling in {want} tonight, {other}."
wordKept:
  - "{other} paid out. Lost a bet with myself."
wordBroken:
  - "{other} has welshed on {want}."
stakeWon:
  - "Pot's mine, {other}. Pleasure."
abscond:
  - "Now you see {give}, {other}."
stakeGone:
  - "{other} nicked the pot! I was going to."
proposeOrder:
  - "Here's the running order. {other} is the outsider."
hostage:
  - "I hold the {item}, and that's trumps. First seat."
hostageAgain:
  - "Still not blinking, {other}."
orderYes:
  - "I'll take those odds, {other}."
orderNo:
  - "Reshuffle, {other}."
orderedLast:
  - "Bottom of the deck, {other}? I know that deal."
defy:
  - "Call, {other}. You've got nothing."
giveIn:
  - "Fold. Your seat, {other}."
voteIdler:
  - "{other} never anted. Out."
voteRogue:
  - "{other} cheats worse than me. Out."
voteSpare:
  - "Short straw, {other}. I held them."
plead:
  - "Double or quits, {other}: {give} by turn {turn}."
relent:
  - "Bet's off, {other}. You stay."
expelled:
  - "Barred again. Cheers, {other}."
revenge:
  - "Just cutting your deck, {other}."
sabotaged:
  - "{other} has nobbled the raft!"
wrecked:
  - "Someone's nobbled her, and for once it wasn't me."
