arrive:
  - "Sorry, all. There was a goose on the bridge."
  - "I would have been early, but I took my short cut."
gather:
  - "My cousin married a man who looked like this {item}."
  - "You cannot rush {item}. I have never tried, but you cannot."
  - "Lovely spot for a nap, this. I only mention it."
teamAsk:
  - "If you are passing with {items}, {other}, I would not say no."
  - "No hurry, {other}, but they tell me I need {items}."
teamAssign:
  - "Be a pal and do {items}, {other}."
  - "I would do {items} myself, {other}, but I am supervising."
teamList:
  - "Now, I had it on a bit of paper: {list}."
  - "Word on the road is we want {list}."
teamAgree:
  - "{items}? As good as done, {other}. Nearly as good."
  - "Say no more, {other}. I know a short cut."
teamCraft:
  - "Whittle away whatever is not {item}, my uncle said. Seven fingers, he had."
  - "That bend in the {item} is a feature."
teamBring:
  - "Nearly with you, {other}. You will not believe the traffic."
  - "Your {item}, {other}, and have I got news about the miller."
  - "It fell off a cart, {other}. Mine, so that is all right."
teamThank:
  - "You are a marvel, {other}. I tell everyone so."
  - "{items}, and I never had to stand up."
teamWait:
  - "Waiting for {item}. Best job I ever had."
  - "For once it is not me. I want that written down."
teamNag:
  - "Far be it from me, {other}, of all people. But the {item}?"
teamProud:
  - "{items}, on time. Do not let it get about."
teamCheer:
  - "I carried part of that, {other}. The important part."
  - "Only {needs} left? We could stop for lunch."
teamDawdle:
  - "I will see to the {item} directly. The mule is having a think."
  - "Just letting the {item} come to me, for a bit."
  - "Cannot go yet. It is that goose again."
teamIdle:
  - "Did I ever tell you about my cousin and the bishop's ladder?"
  - "So the bishop says, that is not my ladder. And my cousin says, that is not your roof."
  - "Anyway, they are married now. Not to each other."
  - "I am not asleep. I am guarding the cart."
teamLoss:
  - "Same thing happened to my cousin, {other}. He was fine. Well, he was buried nicely."
teamCover:
  - "Me, the {role}? I only came to drop something off."
teamWelcome:
  - "Stick with me, {other}. I know where nobody looks."
teamMore:
  - "{items} as well? I had plans. I was going to sit."
teamFight:
  - "I am right behind you all. Well behind."
  - "My cousin fought a {foe} once. Just the once."
