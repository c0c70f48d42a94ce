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
