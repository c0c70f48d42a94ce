arrive:
  - "day one, guys. no signal, one {item}, literally shaking"
  - "so the ferry sank?? anyway, {item} unboxing"
explore:
  - "come find {item} with me, guys"
  - "literally no idea where {item} comes from"
gather:
  - "get ready with me to touch {item}"
  - "foraging my own {item}, so authentic, obsessed"
  - "not me doing actual labour for {item}"
  - "nobody tells you {item} is heavy. raising awareness"
deliver:
  - "haul video! {give}, dropping at {place}"
  - "carrying {give} and literally the whole team"
build:
  - "diy raft era. {count} to go, guys"
  - "i did a knot. like and subscribe"
hungry:
  - "what i eat in a day: literally nothing. getting {item}"
  - "guys i need {item} or i will pass away"
hunt:
  - "hidden gem alert: {place}"
  - "cave tour at {place}, manifesting pearls"
salvage:
  - "free {item}?? gifted, not sponsored"
idle:
  - "rest is productive, guys"
  - "love this journey for them. watching it from here"
  - "supervising is literally a skill"
  - "holding space for the people doing the raft"
  - "taking a mental health day from the shipwreck"
shelter:
  - "cosy storm vlog from {place}"
  - "my hair cannot do this. hiding in {place}"
  - "checking in at {place}. one star, has bats"
brave:
  - "storm content is going to do numbers"
launch:
  - "boat day with {other}!! obsessed"
  - "{other} get in, the light is perfect"
  - "{other} sit on the left, that's my side"
launchShort:
  - "so {other} it's one seat rn and i can't move the date"
launchAlone:
  - "solo travel is so empowering, bye"
beg:
  - "{other} bestie, one seat, i will tag you in everything"
invite:
  - "{other} collab?? collab."
  - "obsessed with your {item}, {other}. raft together?"
  - "{other} our audiences would overlap so well"
  - "{other} you build, i do the vibes. thoughts"
  - "ok {other} hear me out. content house, but it floats"
  - "manifesting {other}. out loud. at {other}"
join:
  - "{other} yes!! literally my favourite person"
  - "soft launching my alliance with {other}"
  - "{other} i can't pay you but the exposure is insane"
  - "hard launch!! me and {other}!!"
refuseAlly:
  - "aw {other}, i'm booked, but love that for you"
  - "{other} let me check with my manager. she says no"
  - "protecting my peace rn, {other}"
crewFull:
  - "{other} the guest list is literally full"
  - "{other} i don't do group trips, someone always gets cropped"
distrust:
  - "{other} you are literally cancelled"
  - "{other} i've seen the comments about you"
  - "blocked, {other}. with love"
offer:
  - "{other} my {give} for your {want}? use code juno"
  - "giveaway!! {other} gets {give} for just {want}"
  - "{other} i need {want}, i have {give}, it's fate"
  - "{other} decluttering!! {give} could be yours for {want}"
  - "so many of you have asked about my {give}. {other}, it's {want}"
  - "{other} paid partnership? you pay {want}"
  - "not an ad, {other}, i just genuinely love your {want}"
  - "{other} this offer disappears in 24 hours like my stories"
  - "{other} be honest, does {give} for {want} make me look desperate"
counter:
  - "{other} my rate is {want} for {give}"
  - "cute, {other}, but {give} for {want}"
  - "{other} love the energy, hate the number"
  - "circling back, {other}!! {give} for {want} xx"
meet:
  - "ok {other}, halfsies: {give} for {want}"
accept:
  - "{other} yes. adding to cart"
  - "obsessed, {other}. done"
  - "{other} shut up. yes"
  - "screaming, {other}. send it"
  - "{other} five stars, would shipwreck again"
decline:
  - "{other} that's so off brand for me"
  - "leaving you on read, {other}"
  - "ew, {other}, no"
  - "{other} it's giving scam"
  - "{other} i say this with love: unsubscribe"
cannot:
  - "{other} i literally can't spare {give}"
  - "sold out, {other}, sorry babe"
askFood:
  - "{other} bestie is that {item} spare"
feed:
  - "{other} take it, i'm such a giver"
thanks:
  - "{other} stop, i'm crying"
accuse:
  - "storytime: {other} went for my {item}"
  - "{other} touched my {item}, guys, go report"
  - "{other} going for my {item} was not on my vision board"
witness:
  - "why is nobody talking about {other} and the {item}"
battered:
  - "the wind literally took {item}"
  - "soaked. not in a cute way"
falseAlarm:
  - "the storm was clickbait"
abandoned:
  - "{other} literally ghosted me by boat"
capsized:
  - "deleting that. nobody saw that"
betrayed:
  - "{other} tried to leave without me?? receipts, guys"
deserted:
  - "{other} unfollowed us"
letDown:
  - "{other} my order never shipped. one star"
rival:
  - "the raft at {place} is trending and i hate it"
  - "comparison is toxic but why is {place} doing better than me"
lastCall:
  - "{count} left, guys, this is not a drill"
  - "{count}?? i haven't even packed"
stranded:
  - "so, big news, i'm moving here"
  - "digital detox, day one of for ever"
answer:
  - "omg hi {other}, i'm literally {doing}"
  - "{other} one sec, i'm {doing}"
answerDeal:
  - "dm me an offer, {other}. i'm into {item} rn"
  - "{other} send rates"
answerRoom:
  - "{other} invite me, i'm so available"
answerFull:
  - "{other} not taking collabs rn"
answerSpare:
  - "you're on standby {other}, come help and we'll see"
answerAlly:
  - "{other} we're literally family. i'm {doing}"
host:
  - "wait, is that a follower?? hi, i'm {doing}"
  - "guys the sky is talking and i'm just {doing}"
plan:
  - "i'll do {item}, you do {want}, so fun"
tip:
  - "not posting this but the cache is at {place}"
  - "gatekeeping this from everyone but you: cache, {place}"
plot:
  - "no shade but {other} doesn't fit the raft aesthetic"
nudge:
  - "even i did something. we need {needs}"
retort:
  - "{other} thanks for engaging"
  - "not {other} mentioning me"
  - "{other} i feel so seen rn"
answerPlot:
  - "wait is this about {third}. keep going"
jilted:
  - "{other} said no and honestly? great for my arc"
  - "rejected by {other}. apology video when"
snubbed:
  - "{other} that was literally my friends rate"
  - "the algorithm buried my offer to {other}"
pleased:
  - "unboxing from {other}!! there's no box"
leftOut:
  - "{other} and {third}?? i ship it. i need a ship"
stocked:
  - "we got all the stuff!! saying we, loosely"
firstSeat:
  - "one seat, guys. limited drop"
weathered:
  - "survived a storm, still dewy"
sawCapsize:
  - "{other} flipped and i wasn't FILMING"
sawSail:
  - "{other} is on a boat and i have never had fomo like this"
tipAll:
  - "ok hidden gem alert, the cache is at {place}, tag me"
  - "location reveal!! cache, {place}"
tipField:
  - "dropping a pin, {item} at {place}, you're so much better at carrying"
  - "{place} has the cutest {item}, go go go"
falseTip:
  - "{other} babe the cache is at {place}, not even sponsored"
  - "you NEED to do {place}, the cache is there, life changing"
passTip:
  - "reposting from {third}: cache at {place}"
  - "{third} says the cache is at {place}, haven't been, five stars"
slander:
  - "not to start drama {other} but {fact}"
  - "i've been silent long enough, {fact}"
tellTale:
  - "storytime, i literally watched it, {fact}"
  - "{other} i have receipts, {fact}"
gossip:
  - "ok so {third} told me {fact} and i'm SHAKING"
  - "tea, credit to {third}: {fact}"
confront:
  - "{other} are you aware {third} is posting that {fact}"
  - "babe {third} says {fact}, do you have a statement"
bareCave:
  - "{place} was NOTHING like {other} described, zero cache, one star, liar"
  - "i hiked to {place} for {other}'s lie. hiked."
slandered:
  - "addressing the rumours: {other} says {fact} and it's literally a lie"
  - "{other} is lying about me for engagement"
callOut:
  - '"{fact}" ok {other}, community note, you lied'
  - "exposing {other} as a liar, a thread"
denounce:
  - "going live to say {other}, {fact}"
  - "i wasn't going to name names but {other}, {fact}"
fireLie:
  - "you literally said {fact}, {other}, like why"
  - "{other} why would you lie, and unfiltered"
fireCave:
  - "{other} why did you send me to {place}, it didn't even have light"
  - "eleven thousand steps to {place}, {other}, explain"
firePromise:
  - "you promised {want}, {other}, and then ghosted??"
  - "{other} we had a contract, where are my deliverables"
fireStake:
  - "{other} did you just rug pull {want}"
  - "that stake was not gifted, {other}, explain"
fireWalkOut:
  - "you unfollowed me in real life, {other}, why"
  - "{other} you left the group chat and i need closure"
fireLaunch:
  - "you cropped me out of the raft, {other}, why"
  - "a soft launch without me, {other}??"
fireCharge:
  - "saying it with my whole chest {other}, {fact}, respond"
  - "{other} your silence on my accusation is so loud"
fireIdler:
  - "{other} you do even less than me, that's why i voted"
  - "voted because you're not posting any work, {other}"
fireRogue:
  - "voted you out {other}, you're a brand risk"
  - "{other} my vote is me protecting my peace"
fireSpare:
  - "{other} i'm decluttering and you didn't spark a seat"
  - "the vote isn't personal {other}, it's the algorithm"
fireSeats:
  - "{other} i'm on the list right, check again"
  - "quick q {other}, is my seat confirmed or like waitlisted"
deny:
  - "{fact}, {other}, that's so out of context"
  - "um {fact}?? {other} this is harassment"
brazen:
  - "it was a social experiment {other}"
  - "and the engagement was incredible {other}"
  - "not me being the villain this season {other}"
  - "i'm sorry you felt that happen, {other}"
  - "yes {other} and anyway can we talk about your knots"
sorry:
  - "*sigh* i never thought i'd be making this apology, {other}"
  - "taking accountability {other}, listening and learning"
bitter:
  - "you left me on read {other}, so this is my villain era"
  - "you didn't want me in the crew {other}, hurt people hurt people"
firePlead:
  - "{other} don't cancel me, i'm about to rebrand"
  - "please {other} i'll do a whole work"
fireDefy:
  - "vote then {other}, hate is still reach"
  - "fine {other}, i was going solo anyway"
seatNotYours:
  - "so {other} you're kind of on the waitlist"
  - "{other} it's giving beach, for you"
seatNotMine:
  - "you're fine {other}, i'm the one getting shadowbanned"
  - "it's me who's last {other} and i'm being so brave"
seatSafe:
  - "{other} we're both vip, for now"
  - "you and me are on the list {other}, act natural"
askStorm:
  - "{other} are we doing the storm or skipping it"
  - "is the storm real {other} or just a trend"
willHide:
  - "cave day {other}, this hair can't get wet"
  - "hiding, {other}, it's called self care"
willStay:
  - "staying out {other}, storm light is insane"
  - "that warning is clickbait {other}"
askChances:
  - "{other} be real, are you getting off this island"
  - "so {other} is your raft like happening"
noChance:
  - "no {other}, i'm pivoting to expat content"
  - "i live here now {other}, house tour soon"
someChance:
  - "manifesting it so hard {other}"
  - "i've made flights later than this {other}"
askWhyOut:
  - "{other} why am i not in the collab"
  - "did my invite go to spam {other}"
whyOut:
  - "it's a super intimate raft {other}"
  - "limited drop {other}, seats sold out"
askAlone:
  - "{other} how's the solo trip, are you finding yourself"
  - "no crew {other}? who takes your pictures"
fineAlone:
  - "in my independent era {other}"
  - "solo travel is so healing {other}, i've only cried twice"
boast:
  - "{other} we're trending and you're not, thoughts"
  - "not us being ahead of you {other}, you ok"
unimpressed:
  - "going viral isn't a career {other}"
  - "peaking early is so sad {other}"
envy:
  - "{other} how are you ahead, drop the routine"
  - "obsessed with your lead {other}, how"
gloat:
  - "consistency {other}, other people's mostly"
  - "woke up ahead {other}"
covet:
  - "{other} where's the {item} from, can i have it"
  - "would you gift the {item} for exposure {other}"
keepTool:
  - "the {item} is part of the outfit {other}"
  - "dm me about the {item} tomorrow {other}"
askProgress:
  - "raft update {other}??"
  - "{other} give us a raft tour"
tellProgress:
  - "so {fact}, {other}, no filter"
  - "life update {other}, {fact}"
noRaftYet:
  - "the raft is a moodboard right now {other}"
  - "big raft news coming soon {other}, can't say more"
askGoods:
  - "what's in your bag {other}, any {item}"
  - "{other} do you have {item}, asking for a raft"
haveGoods:
  - "haul time {other}, {fact}"
  - "{fact}, {other}, and i carried it myself"
noGoods:
  - "zero {item} {other}, i'm a minimalist"
  - "no {item}, {other}, it didn't go with anything"
askLoyal:
  - "{other} you'd never leave without me right, right"
  - "we're leaving together {other}, pinky swear"
loyal:
  - "{other} you're literally my ride"
  - "obviously together {other}, i can't row"
stillNeeds:
  - "wishlist is {needs} btw"
  - "just {needs} to go, link in bio"
stillWork:
  - "{count} more work till launch day"
raftReady:
  - "raft's done, reveal soon"
lastWarning:
  - "hi next people, psa, {fact}, block and report"
  - "made it!! unfollow {other}"
lastGloat:
  - "had to leave {other} behind, growth is hard"
  - "bye {other}, some people are only for a season"
lastRegret:
  - "no seat for {other}, posting a black square"
  - "crying, throwing up, {other} didn't fit"
lastTogether:
  - "escaped with {other}, use my code for ten percent off rafts"
  - "couldn't have done it without {other}, like at all"
lastAlone:
  - "main character exit, like and subscribe"
  - "left solo, nobody filmed it"
doubtStorm:
  - "hi is this storm verified"
  - "is the storm real or an ad"
doubtNews:
  - "wait {fact}?? source"
  - "is that true or are you farming"
cryWolf:
  - "fake {count} times, muting the sky"
  - "not falling for storm bait again"
hostBelieved:
  - "omg the host replied to me"
  - "noticed by the host, believing it"
hostDoubted:
  - "that's such a pr answer"
  - "ok bot"
hostTrue:
  - "the host was being authentic??"
  - "fact checked and it's real, wow"
hostBluffed:
  - "the host LIED, parasocial relationship over"
  - "catfished by the sky"
bottle:
  - "{other} left a review, in a bottle, so analogue"
  - "a dm from {other}, took ages to load"
bottleWarns:
  - "{third} you're getting dragged by {other} in a bottle"
  - "not {other} exposing {third} on day one"
bottleMe:
  - "{other} is obsessed with me"
  - "that bottle is from like a whole game ago, i've grown"
offerMap:
  - "{other} share your location and i'll share mine"
acceptMap:
  - "sending you all my pins {other}"
declineMap:
  - "i don't do guidebooks {other}"
offerPeace:
  - "{other} can this beach be a no drama zone"
acceptPeace:
  - "good vibes only {other}, promise"
borrow:
  - "{other} can i get {want} now and pay {give} by like turn {turn}"
borrowStaked:
  - "{want} now {other}, pay later, you can hold my {stake}"
order:
  - "preordering {want} {other}, here's {give}"
takeWord:
  - "ok {other}, tracking my parcel till turn {turn}"
giveWord:
  - "{give} dropping by turn {turn} {other}, stay tuned"
wantStake:
  - "love you {other} but i need {stake} up front"
putStake:
  - "fine {other}, {stake}, this is so transactional"
noCredit:
  - "i don't take exposure {other}, i give it"
comeDown:
  - "flash sale {other}, {give} for {want}"
buySeat:
  - "{other} can i upgrade to a seat for {give}"
sellSeat:
  - "you're my plus one {other}"
noSeat:
  - "guest list is closed {other}"
vowWork:
  - "accountability post {other}: {give} by turn {turn}"
vowSeat:
  - "never leaving without you {other}, screenshot this"
pay:
  - "{give} for you {other}, look at me adulting"
payPart:
  - "{give} for now {other}, think of it as a teaser"
dun:
  - "hiii {other} just circling back on {want}"
wordKept:
  - "{other} delivered, five stars, would trust again"
wordBroken:
  - "{other} flaked on {want} and i'm telling everyone"
stakeWon:
  - "keeping {want} {other}, cancellation fee"
abscond:
  - "i thought {give} was gifted {other}"
stakeGone:
  - "{other} literally scammed us out of {want}"
proposeOrder:
  - "ranking my crewmates, {other} don't look"
hostage:
  - "me and the {item} are quiet quitting till i get first seat"
hostageAgain:
  - "still on my break {other}"
orderYes:
  - "love that order for us {other}"
orderNo:
  - "that's not my angle {other}, redo it"
orderedLast:
  - "last?? {other} do you know who i am"
defy:
  - "not feeding the troll, {other}"
giveIn:
  - "ugh fine {other}, take the front"
voteIdler:
  - "{other} does nothing and that's my niche, out"
voteRogue:
  - "voting out {other}, red flags everywhere"
voteSpare:
  - "{other} we're going in a different direction, the sea"
plead:
  - "wait {other} i'll do {give}, like actually"
relent:
  - "deleting my vote {other}, it never happened"
expelled:
  - "deplatformed by {other}, wow"
revenge:
  - "giving your raft a makeover {other}"
sabotaged:
  - "{other} trashed our raft, who does that"
wrecked:
  - "who touched the raft, it looks like a before photo"
