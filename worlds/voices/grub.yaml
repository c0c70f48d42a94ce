arrive:
  - "Nice day. That is how it started at the last place."
  - "I have told my wife where the will is."
gather:
  - "Roof is creaking. Does that, just before."
  - "More {item}. That was holding something up, I expect."
  - "My canary has handed in its notice."
  - "Thirty years of {item}, and not one has been pleased to see me."
  - "Damp today. Be a flood by Thursday."
teamAsk:
  - "I need {items}, {other}. Not that it will help."
  - "{items}, {other}, if we are spared."
teamAssign:
  - "You had best do {items}, {other}. Sorry."
  - "{items} for you, {other}. Mind how you go."
teamList:
  - "It will not be enough, but: {list}."
  - "Bad news for several of you: {list}."
teamAgree:
  - "{items}. With my back. All right, {other}."
  - "I will get it, {other}. If I am not back, I was right."
  - "Aye, {other}. Somebody has to suffer."
teamCraft:
  - "It will crack, this {item}. You watch."
  - "Has not exploded yet."
teamBring:
  - "Here comes your {item}, {other}. And what is left of my knees."
  - "Downhill going, uphill coming back. Like life."
  - "Do not move, {other}. I have only so many steps left in me."
teamThank:
  - "Ta, {other}. Now I have something to lose."
  - "{items}. And nobody hurt. Odd."
teamWait:
  - "No {item}. Knew it."
  - "They will be under a rockfall, most likely."
teamNag:
  - "Are you dead, {other}? Only there is no {item}."
  - "No rush on the {item}, {other}. We are doomed either way."
teamProud:
  - "{items} in. They will send it back."
teamCheer:
  - "Well, it has not broken yet, {other}."
  - "Still {needs} to go. Plenty of time for it to go wrong."
teamDawdle:
  - "Just sitting down. May not get up."
teamIdle:
  - "Nobody wants me. About time."
  - "Too quiet. I do not care for it."
  - "If we finish early they will only expect it again."
teamLoss:
  - "I always thought it would be me. Sorry, {other}."
teamCover:
  - "So I am the {role} too. Two ways to get killed."
teamWelcome:
  - "Turn back, {other}, while you have your knees."
teamMore:
  - "{items} more. There it is."
teamFight:
  - "Eaten by a {foe}. Mother said I would be."
  - "I will go in front. Get it over with."
