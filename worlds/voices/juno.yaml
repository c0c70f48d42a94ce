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
