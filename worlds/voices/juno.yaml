arrive: ["day one, guys. no signal, one {item}, literally shaking", "so the ferry sank?? anyway, {item} unboxing"]
explore: ["come find {item} with me, guys", "literally no idea where {item} comes from"]
gather:
  - "get ready with me to touch {item}"
  - "foraging my own {item}, so authentic, obsessed"
  - "not me doing actual labour for {item}"
deliver: ["haul video! {give}, dropping at {place}", "carrying {give} and literally the whole team"]
build: ["diy raft era. {count} to go, guys", "i did a knot. like and subscribe"]
hungry: ["what i eat in a day: literally nothing. getting {item}", "guys i need {item} or i will pass away"]
hunt: ["hidden gem alert: {place}", "cave tour at {place}, manifesting pearls"]
salvage: ["free {item}?? gifted, not sponsored"]
idle:
  - "rest is productive, guys"
  - "love this journey for them. watching it from here"
  - "supervising is literally a skill"
shelter: ["cosy storm vlog from {place}", "my hair cannot do this. hiding in {place}"]
brave: ["storm content is going to do numbers"]
launch: ["boat day with {other}!! obsessed", "{other} get in, the light is perfect"]
launchAlone: ["solo travel is so empowering, bye"]
beg: ["{other} bestie, one seat, i will tag you in everything"]
invite: ["{other} collab?? collab.", "obsessed with your {item}, {other}. raft together?"]
join: ["{other} yes!! literally my favourite person", "soft launching my alliance with {other}"]
refuseAlly: ["aw {other}, i'm booked, but love that for you"]
crewFull: ["{other} the guest list is literally full"]
distrust: ["{other} you are literally cancelled"]
offer:
  - "{other} my {give} for your {want}? use code juno"
  - "giveaway!! {other} gets {give} for just {want}"
  - "{other} i need {want}, i have {give}, it's fate"
counter: ["{other} my rate is {want} for {give}", "cute, {other}, but {give} for {want}"]
meet: ["ok {other}, halfsies: {give} for {want}"]
accept: ["{other} yes. adding to cart", "obsessed, {other}. done"]
decline: ["{other} that's so off brand for me", "leaving you on read, {other}", "ew, {other}, no"]
cannot: ["{other} i literally can't spare {give}"]
askFood: ["{other} bestie is that {item} spare"]
feed: ["{other} take it, i'm such a giver"]
thanks: ["{other} stop, i'm crying"]
accuse: ["storytime: {other} went for my {item}", "{other} touched my {item}, guys, go report"]
witness: ["why is nobody talking about {other} and the {item}"]
battered: ["the wind literally took {item}", "soaked. not in a cute way"]
falseAlarm: ["the storm was clickbait"]
abandoned: ["{other} literally ghosted me by boat"]
capsized: ["deleting that. nobody saw that"]
betrayed: ["{other} tried to leave without me?? receipts, guys"]
deserted: ["{other} unfollowed us"]
letDown: ["{other} my order never shipped. one star"]
rival: ["the raft at {place} is trending and i hate it"]
lastCall: ["{count} left, guys, this is not a drill"]
stranded: ["so, big news, i'm moving here"]
answer: ["omg hi {other}, i'm literally {doing}", "{other} one sec, i'm {doing}"]
answerDeal: ["dm me an offer, {other}. i'm into {item} rn", "{other} send rates"]
answerRoom: ["{other} invite me, i'm so available"]
answerFull: ["{other} not taking collabs rn"]
answerAlly: ["{other} we're literally a duo. i'm {doing}"]
host: ["wait, is that a follower?? hi, i'm {doing}", "guys the sky is talking and i'm just {doing}"]
plan: ["i'll do {item}, you do {want}, so fun"]
tip: ["not posting this but the cache is at {place}"]
plot: ["no shade but {other} doesn't fit the raft aesthetic"]
nudge: ["even i did something. we need {needs}"]
