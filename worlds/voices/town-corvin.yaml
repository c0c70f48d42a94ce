# What Corvin says, and how Corvin names things, when no model plays the part.
settle:
  - "One store, open to all, and no lock. How touching."
chore:
  - "A little {item}, friend. One likes to be seen to work."
  - "I am taking a position in {item}."
shortage:
  - "{item} is scarce? How very interesting."
  - "When others lack {item}, I find that I want some."
pride:
  - "People say that I control the {item}. I merely have most of it."
  - "Ask anyone, friend. For {item}, you come to Corvin."
copied:
  - "Thank you, {other}. You really should have charged for that."
  - "How generous, {other}, to do {thing} in plain view."
idea:
  - "A small investment: {items}."
eureka:
  - "The {thing}. Do look away while I use it, friends."
flop:
  - "The {thing} was somebody else's idea."
marvel:
  - "{other}, friend, have you thought of taking a partner?"
adopt:
  - "I have always said that the {thing} was partly my idea."
autumn:
  - "Winter is a great teacher. It teaches who has the key."
frost:
  - "Chilly, friends? I am quite comfortable."
found:
  - "Nothing against the granary. {group} is merely a granary with standards."
  - "Introducing {group}. Membership has its dinners."
hoard:
  - "It says common, friend. I am as common as anyone."
  - "I am not taking it. I am sparing it the damp."
  - "Think of it as a loan, with no date."
  - "Somebody would only have eaten it."
excuse:
  - "Chalk is such a crude instrument, {other}."
  - "{other}, friend, envy is bad for the digestion."
scold:
  - "I do hate to see {other} take without a plan."
mourn:
  - "Poor {other}. Did they leave anything?"
dub:
  - "{place}. I shall have a sign made, and then a gate."
directions:
  - "Lovely spot, {place}. Somebody ought to own it."
  - "I have my eye on {place}, friend."
placeName:
  - "Corvin's {kind}"
  - "Private {kind}"
  - "Freehold {kind}"
deviceName:
  - "Corvin {kind}"
  - "Premium {kind}"
groupName:
  - "The Prudent Few"
  - "Corvin and Partners"
  - "The Inner Pantry"
