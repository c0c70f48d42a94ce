arrive:
  - "Alive. Got the {item}."
  - "Had worse landings."
explore:
  - "Tracking {item}."
  - "No {item} here. Moving."
gather:
  - "{item}. Then more {item}."
  - "Working. Birds are quiet."
  - "Good {item}. Doesn't talk."
  - "Nice island. Crowded."
deliver:
  - "Mule work. Like mules."
build:
  - "Beaver could do better. It'll hold."
  - "Knots hold. People don't."
hungry:
  - "Belly's empty. {item}."
  - "Even wolves stop to eat."
hunt:
  - "Den at {place}. Looking."
salvage:
  - "Carrion at {place}. Mine."
shelter:
  - "Gulls went inland. Doing likewise."
  - "Wind's turned. Denning up."
brave:
  - "Been wet before."
  - "Doesn't smell like rain."
launch:
  - "In, {other}. No talking."
launchShort:
  - "One seat, {other}. Going tonight."
launchAlone:
  - "Wind's right. Gone."
  - "Came alone. Leaving alone."
beg:
  - "{other}. Spare seat. Can paddle."
invite:
  - "{other}. Winter's close. Pack up?"
  - "Can't finish alone, {other}. You in?"
  - "Hate asking, {other}. Asking."
join:
  - "Fine, {other}. Till the shore."
  - "All right, {other}. No songs."
refuseAlly:
  - "No pack, {other}."
  - "Hunt alone, {other}."
  - "Not a herd animal, {other}."
  - "Had a partner once, {other}. Dog. Better."
  - "Took the ferry to get away from this, {other}."
  - "Geese flock, {other}. Geese get shot."
  - "You'd talk, {other}."
  - "Ask a sheep, {other}."
  - "Bears manage, {other}."
  - "Like you fine, {other}. From here."
  - "Still got both legs, {other}. No."
crewFull:
  - "Too many for one log, {other}."
  - "Crowded den, {other}. Something gets eaten."
distrust:
  - "Know a weasel, {other}."
  - "Smelled you upwind, {other}."
  - "Snake's a snake, {other}."
offer:
  - "{other}. {give} for {want}."
  - "Got {give}. Need {want}. {other}?"
  - "Swap, {other}. Then go away."
  - "{other}. Trade. Used up my words now."
  - "Crow trades fair, {other}. So do I."
  - "Your {want}, {other}. Been watching it."
counter:
  - "Thin pelt, {other}. {give} for {want}."
  - "More meat on it, {other}."
  - "Not born in spring, {other}. {want} for {give}."
meet:
  - "Halfway, {other}. {give}, {want}."
accept:
  - "Done, {other}."
  - "Saves a walk, {other}. Yes."
  - "Hm. Good, {other}."
  - "Take it, {other}. Don't hug."
  - "Fair, {other}. Rare bird."
decline:
  - "Bad bait, {other}."
  - "Keep it, {other}."
  - "Seen that snare before, {other}."
  - "Wouldn't feed that to a dog, {other}."
  - "Not biting, {other}."
  - "Long speech, {other}. Short no."
  - "Rather chew the leg off, {other}."
  - "Wind's making more sense, {other}."
  - "Try the gulls, {other}."
  - "Ha, {other}."
cannot:
  - "Can't spare {give}, {other}."
  - "Wrong burrow, {other}."
  - "Winter stores, {other}. Stay put."
askFood:
  - "{other}. Any {item}?"
feed:
  - "Eat, {other}."
thanks:
  - "Hm. Obliged, {other}."
accuse:
  - "My {item}, {other}. Know your tracks now."
  - "Skinned things for less, {other}."
witness:
  - "Magpie about. Name of {other}."
battered:
  - "Wind took {item}."
  - "Soaked. Still standing."
falseAlarm:
  - "Dry. All bark."
abandoned:
  - "{other} ran. Figures."
capsized:
  - "Cold water. Again tomorrow."
betrayed:
  - "Saw that, {other}."
deserted:
  - "{other} strayed."
letDown:
  - "Empty trap, {other}."
rival:
  - "Herd's moving at {place}."
  - "Busy beavers at {place}. Hm."
lastCall:
  - "{count}. Light's going."
  - "Ice closing. {count}."
stranded:
  - "Staying. Quieter now."
  - "Wanted solitude. Got it."
answer:
  - "Heard, {other}. Busy {doing}."
  - "{doing}, {other}. That's all."
answerDeal:
  - "Show goods, {other}. Need {item}."
  - "Offer or don't, {other}."
answerRoom:
  - "Might, {other}. Ask proper."
answerFull:
  - "No room, {other}."
answerSpare:
  - "Build, {other}. Then maybe."
answerAlly:
  - "Same log, {other}. {doing}."
host:
  - "Sky talks. Still {doing}."
  - "Heard. {doing}."
plan:
  - "Me, {item}. You, {want}."
tip:
  - "Cache. {place}. Quiet."
plot:
  - "Slowest deer stays. {other}."
nudge:
  - "No work, no seat. Need {needs}."
retort:
  - "Got ears, {other}."
  - "Noisy bird, {other}."
  - "Mm, {other}."
answerPlot:
  - "Say it to {third}."
jilted:
  - "Asked once, {other}. That's the year's lot."
snubbed:
  - "Fish didn't bite. Fine, {other}."
pleased:
  - "Clean trade, {other}."
leftOut:
  - "Mating season. Good luck, {other}."
stocked:
  - "Nest's gathered. Now weave."
firstSeat:
  - "One bone. Several dogs."
weathered:
  - "Good storm. Nobody talked."
sawCapsize:
  - "Otter does it on purpose, {other}."
sawSail:
  - "{other} migrated."
tipAll:
  - "Cache. {place}. Help yourselves."
tipField:
  - "{item}. {place}. Go."
  - "Saw {item} at {place}."
falseTip:
  - "Cache at {place}. Good trail."
  - "Try {place}, {other}. Cache. No hurry back."
passTip:
  - "{third} says cache. {place}. Maybe."
slander:
  - "Watch your snares. {fact}."
tellTale:
  - "Saw it. {fact}."
  - "Tracks are plain. {fact}."
gossip:
  - "{third} crows that {fact}."
  - "Wind from {third}: {fact}."
confront:
  - "{third} says {fact}. True?"
bareCave:
  - "{place}. Empty. {other} lied."
  - "False trail to {place}, {other}. Won't forget."
slandered:
  - "{other} says {fact}. Lie."
  - "Keep my name out, {other}. Liar."
callOut:
  - "Said {fact}, {other}. Lie."
  - "Forked tongue, {other}."
denounce:
  - "Hear this, {other}. {fact}."
fireLie:
  - "Lied, {other}. Why."
  - "Said {fact}, {other}. Talk."
fireCave:
  - "{place}, {other}. Long walk. Why."
firePromise:
  - "Promised {want}, {other}. Where."
  - "Word's broke, {other}. Why."
fireStake:
  - "Raided the stash, {other}. Talk."
fireWalkOut:
  - "Left the pack, {other}. Why."
fireLaunch:
  - "Bolted, {other}. Without me. Why."
fireCharge:
  - "Said it. {fact}. Answer, {other}."
  - "Your turn, {other}. Answer it."
fireIdler:
  - "Don't hunt, don't eat, {other}. Voted."
fireRogue:
  - "Dog bites once, {other}. Voted."
fireSpare:
  - "Hard winter, {other}. Voted to cull."
fireSeats:
  - "Small den, {other}. Room for me?"
  - "Who stays, {other}. Me?"
deny:
  - "Wrong tracks, {other}. {fact}."
  - "{fact}. Drop it, {other}."
brazen:
  - "Wolf doesn't explain, {other}."
  - "Did. Would again, {other}."
  - "Fox eats hens, {other}."
sorry:
  - "Bad shot, {other}. Sorry."
bitter:
  - "Ran me off, {other}. Strays bite."
firePlead:
  - "Still got teeth, {other}. Keep me."
fireDefy:
  - "Vote, {other}. Sleep light."
seatNotYours:
  - "You're hindmost, {other}."
seatNotMine:
  - "Not you, {other}. Me."
seatSafe:
  - "You're in, {other}. Me too."
askStorm:
  - "Smell rain, {other}?"
  - "Denning tomorrow, {other}?"
willHide:
  - "Gulls went inland, {other}. So will I."
  - "Denning, {other}."
willStay:
  - "Ants aren't worried, {other}."
  - "Only water, {other}. Staying out."
askChances:
  - "Geese are gone, {other}. You?"
noChance:
  - "No, {other}. Wintering here."
someChance:
  - "Might, {other}. Thin ice."
askWhyOut:
  - "No room in your pack, {other}?"
whyOut:
  - "Den's full, {other}."
askAlone:
  - "Alone, {other}. Like it?"
  - "No pack, {other}. Coping?"
fineAlone:
  - "Was, {other}. Till you spoke."
  - "Suits me, {other}."
boast:
  - "Trailing, {other}. Tired?"
  - "You're downwind, {other}. Worried?"
unimpressed:
  - "Hare was ahead, {other}."
  - "First deer finds the trap, {other}."
envy:
  - "Out front, {other}. How."
gloat:
  - "Up early, {other}."
  - "Mouth shut, {other}. Helps."
covet:
  - "Good {item}, {other}. Trade?"
  - "That {item}. Using it, {other}?"
keepTool:
  - "My {item}, {other}. Ask at sunup."
  - "The {item} stays, {other}."
askProgress:
  - "Raft, {other}. How far."
  - "Float yet, {other}?"
tellProgress:
  - "{fact}. Enough, {other}?"
noRaftYet:
  - "Raft's still trees, {other}."
askGoods:
  - "Got {item}, {other}?"
haveGoods:
  - "{fact}. Mine, {other}."
noGoods:
  - "No {item}, {other}. Lean week."
askLoyal:
  - "Leave together, {other}. Yes?"
loyal:
  - "Wolves wait, {other}."
stillNeeds:
  - "Still want {needs}."
stillWork:
  - "{count} work. Then gone."
raftReady:
  - "Raft's done."
lastWarning:
  - "{fact}. Set traps."
  - "Snake here. Name of {other}."
lastGloat:
  - "{other} was slow."
lastRegret:
  - "No room for {other}. Sits badly."
lastTogether:
  - "Gone. {other} pulled well."
  - "{other} talks. Good otherwise."
lastAlone:
  - "Gone. Quiet at last."
doubtStorm:
  - "Birds say no. Storm real?"
doubtNews:
  - "That true?"
cryWolf:
  - "Cried wolf. Know wolves. Staying out."
hostBelieved:
  - "Hm. Fair."
hostDoubted:
  - "Decoy call."
hostTrue:
  - "Sky told true."
hostBluffed:
  - "Sky lies. Noted."
bottle:
  - "{other} got out. Littered."
bottleWarns:
  - "{other} marked you, {third}."
bottleMe:
  - "Old tracks."
offerMap:
  - "Trade trails, {other}?"
acceptMap:
  - "Scratch it in the dirt, {other}."
declineMap:
  - "Know the ground, {other}."
offerPeace:
  - "Same waterhole, {other}. No biting?"
acceptPeace:
  - "No teeth, {other}."
borrow:
  - "{want} now, {other}. {give} by turn {turn}."
borrowStaked:
  - "Need {want}, {other}. Hold {stake}."
order:
  - "Take {give}, {other}. Fetch {want}."
takeWord:
  - "Turn {turn}, {other}. Can track."
giveWord:
  - "{give}. Said so, {other}."
wantStake:
  - "{stake} down, {other}."
putStake:
  - "{stake}. There, {other}."
noCredit:
  - "Can't eat words, {other}."
comeDown:
  - "Less, then. {give} for {want}, {other}."
buySeat:
  - "{give}. One seat, {other}. Won't talk."
sellSeat:
  - "Seat's yours, {other}. No chatter."
noSeat:
  - "Nest's full, {other}."
vowWork:
  - "{give} by turn {turn}. Count on it, {other}."
vowSeat:
  - "Won't leave you, {other}."
pay:
  - "{give}. Square, {other}."
payPart:
  - "{give}, {other}. Rest got away."
dun:
  - "{want}, {other}. By dark."
wordKept:
  - "{other} runs true."
wordBroken:
  - "Empty snare, {other}."
stakeWon:
  - "Trap sprung, {other}. Keeping {want}."
abscond:
  - "Finders, {other}."
stakeGone:
  - "{other}. Weasel."
proposeOrder:
  - "Hunters eat first. {other} last."
hostage:
  - "First seat. Or {item} sleeps."
hostageAgain:
  - "Herons wait, {other}."
orderYes:
  - "Fair pecking, {other}."
orderNo:
  - "Wrong order, {other}."
orderedLast:
  - "Not the runt, {other}."
defy:
  - "Growl away, {other}."
giveIn:
  - "Have it, {other}. Dig."
voteIdler:
  - "{other}. Tick. Out."
voteRogue:
  - "{other} bites. Out."
voteSpare:
  - "Herd's too big, {other}."
plead:
  - "Wait, {other}. Will bring {give}."
relent:
  - "Off the hook, {other}."
expelled:
  - "Got your scent, {other}."
revenge:
  - "Beaver's come, {other}."
sabotaged:
  - "{other} gnawed the raft."
wrecked:
  - "Something's been at it. Two legs."
