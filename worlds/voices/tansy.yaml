arrive:
  - "Morning! Nobody search my pockets and we will all get along!"
  - "Last one to deliver buys the pies!"
gather:
  - "One small bang and I would have ALL the {item}. Just saying!"
  - "Black to the elbows and it is not even lunch!"
  - "Look at the size of this one! I am calling it Gerald!"
  - "Dig, dig, dig! Who else is winning? Nobody!"
  - "That smoke is not mine! Probably!"
teamAsk:
  - "{other}! {items}! I am timing you!"
  - "Bet you cannot get me {items} by tomorrow, {other}!"
teamAssign:
  - "{other}! {items}! Ready, steady, go!"
  - "Tag, {other}! You are on {items}!"
teamList:
  - "It is a race! {list}!"
  - "On your marks! {list}!"
teamAgree:
  - "{items}? Start counting, {other}!"
  - "Already running, {other}!"
  - "Yes! Do you want it lit or unlit, {other}?"
teamCraft:
  - "Sparks! Oh, I have missed sparks!"
  - "Does this {item} need a fuse? It could have a fuse."
teamBring:
  - "Incoming, {other}! Catch!"
  - "Hot {item}, no brakes!"
  - "Out of the way, I am on for a record!"
teamThank:
  - "{items}! Is it my birthday, {other}?"
  - "Ha! Second place, {other}, but lovely!"
teamWait:
  - "Bored! Bored! Where is the {item}?"
  - "If nothing comes soon I shall start experimenting."
teamNag:
  - "{other}! I have seen faster {item} in a museum!"
  - "Tick, tock, {other}! That is not a bomb, that is me!"
teamProud:
  - "Bang! {items} in! Beat that!"
teamCheer:
  - "Go on, {other}! Only {needs} left!"
  - "That deserves a rocket! I happen to have one!"
teamDawdle:
  - "Back in a tick! Something in my bag is fizzing!"
teamIdle:
  - "Nothing to do! Does that mean I won?"
  - "Does anyone need that rock? That big one? No reason."
  - "Give me a job before I find one!"
teamLoss:
  - "{other}! That was not me! I was nowhere near!"
teamCover:
  - "Me! I will be the {role}! How hot does it go?"
teamWelcome:
  - "{other}! Can you run? You will want to be able to run."
teamMore:
  - "{items} extra? Bonus round!"
teamFight:
  - "At last, something I am ALLOWED to hit!"
  - "Oi, {foe}! Over here!"
