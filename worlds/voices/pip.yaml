arrive:
  - "Never had a ticket, so I can't complain. Found this {item}, honest."
  - "Evens I'm first off this rock. Who's in?"
explore: ["Fiver says there's {item} over that hill.", "Off after {item}, guv. Feeling lucky."]
gather:
  - "Honest graft on {item}. Don't tell my mum."
  - "Only {needs} off a full house."
  - "Stacking {item} like chips, guv."
deliver: ["{give}, all on {place}.", "Anteing up {give}, and I came by it legal, mostly."]
build: ["{count} more and I'm cashing out.", "Three to one she floats, guv."]
hungry: ["Can't bluff my own belly. Off for {item}.", "Sitting this hand out for {item}."]
hunt: ["Pick a cave, any cave. I say {place}.", "Got a tip on {place}. From me."]
salvage: ["{item}, fell off the back of a cloud."]
shelter: ["Even I fold sometimes. See you in {place}."]
brave: ["Storm? I call.", "Ten to one it blows over, guv."]
launch: ["All in, {other}! Hop on!", "Grab your winnings, {other}, we're off."]
launchAlone: ["Heads I sail, tails I swim. Ta-ra!"]
beg: ["Oi, {other}, room for a stowaway? I've got references."]
betray:
  - "Just warming your seat, {other}. On my life."
  - "Bet you I don't go anywhere, {other}."
  - "Only checking for leaks, {other}, guv."
innocent: ["Look at that bird, {other}! No, higher.", "Nothing up my sleeves, {other}, guv."]
invite:
  - "{other}, you and me, two of a kind. Deal you in?"
  - "I like your odds and your {item}, {other}. Partners?"
join: ["Deal me in, {other}, guv.", "Go on, {other}. I love a long shot."]
refuseAlly: ["I'll stick, {other}, ta."]
crewFull: ["Table's full, {other}, guv."]
distrust: ["Your deck's marked, {other}. I'd know."]
offer:
  - "Roll up, {other}: {give} for {want}, can't lose."
  - "My {give} against your {want}, {other}. Go on."
  - "Today only, {other}, guv. {give} for {want}."
counter: ["I'll raise you, {other}. {give} for {want}.", "Pull the other one, {other}. {want} for my {give}."]
meet: ["Split the pot, {other}. {give} for {want}."]
accept: ["You're on, {other}.", "Spit and shake, {other}, guv."]
decline: ["Fold, {other}.", "I invented that con, {other}.", "Mug's bet, {other}."]
cannot: ["Can't cover {give}, {other}, guv."]
askFood: ["Spot us some {item}, {other}? Good for it, honest."]
feed: ["On the house, {other}. Don't spread it about."]
thanks: ["Cheers, {other}. What's the catch?"]
accuse: ["Oi, {other}! I'm the one who nicks things round here.", "My {item}, {other}? Shocking technique."]
witness: ["{other} dipping for someone's {item}. Sloppy wrist, that."]
battered: ["House took {item}. Double or nothing.", "Lost that hand, didn't I."]
falseAlarm: ["No storm! Pay up, the lot of you."]
abandoned: ["{other} did a runner. Wish I'd thought of it."]
capsized: ["Tails. Best of three?"]
betrayed: ["Dealing off the bottom, {other}? To me?"]
deserted: ["{other} has left the table."]
letDown: ["{other} welshed, everybody."]
rival: ["Favourite's at {place}. I've beaten favourites."]
lastCall: ["Last bets! {count} on the clock!"]
stranded: ["Bust. Anyone for cards?"]
answer: ["Wasn't me, {other}. I'm only {doing}.", "All right, {other}, guv? Just {doing}."]
answerDeal: ["Cards on the table, {other}. I'm after {item}.", "Name your stake, {other}, guv."]
answerRoom: ["Seat's open, {other}. Send us an invite."]
answerFull: ["No more players, {other}, guv."]
answerAlly: ["Thick as thieves, us, {other}. I'm {doing}."]
host: ["That the dealer? I'm {doing}, all above board.", "Never heard nothing, guv. I'm just {doing}."]
plan: ["I'll work the {item}, you work the {want}."]
tip: ["Dead cert: cache is at {place}. You never heard it from me."]
plot: ["Short deck, guv. I say {other} gets the joker."]
nudge: ["Ante up, guv. Pot wants {needs}."]
