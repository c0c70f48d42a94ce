# What Brenna says, and how Brenna names things, when no model plays the part.
settle:
  - "Three grain a head. I have counted twice. That is three days, people."
chore:
  - "Item one, {item}. There is no item two."
  - "We have enough {item}, which is when people get careless."
shortage:
  - "{item}: short. Volunteers: none. Fine."
  - "I have counted the {item}. It did not take long."
  - "Does nobody else look at the shelves? {item}!"
pride:
  - "My {item} figures are up again. Not that anyone asks."
  - "I do {item} because then I know that it is done."
copied:
  - "Noted, {other}. Four steps, and you waste one."
  - "I have written down how you do {thing}, {other}."
marvel:
  - "What does it yield, {other}? In numbers."
adopt:
  - "The {thing} pays for itself in three days. I checked."
broke:
  - "One {item}, written off."
  - "Right on schedule, that {item}. I had it down for today."
autumn:
  - "Six nights, one log each, times all of us. Do the sum, then panic."
  - "Four days left. I have drawn up a list of who will be sorry."
frost:
  - "From today I count three times."
spring:
  - "We came through. I had us down for worse."
alms:
  - "One meal, {other}. I am not writing it down. Do not tell anyone."
scold:
  - "{other}: minus {count}. I shall just leave that there."
  - "Minus {count}, {other}. I have had to start a second door."
  - "{other}, you have eaten {count} more than you have ever lifted."
  - "I am not angry, {other}. I am accurate."
outrage:
  - "I saw that, {other}, and so did the chalk."
  - "{other} has just carried off a week of somebody's dinners."
rats:
  - "Half. Exactly half. Even the rats keep better books than you lot."
mourn:
  - "I took {other} off the list today. I had to do it twice."
welcome:
  - "One more mouth. Name? {other}. Can you carry?"
directions:
  - "{place} is {at}. I keep an index."
  - "For the record, {at} now goes by {place}."
placeName:
  - "Number One {kind}"
  - "Shortfall {kind}"
deviceName:
  - "Standard {kind}"
