# What Gorse says, and how Gorse names things, when no model plays the part.
settle:
  - "Pretty. They are always pretty before the snow."
chore:
  - "{item} in the store is {item} you do not cry for."
  - "Off for {item}. It will not be enough."
shortage:
  - "No {item}. I did say."
  - "An empty shelf is a full graveyard. I will get the {item}."
pride:
  - "I know {item}. It is the one thing that has never let me down much."
  - "Same {item}, same back, same ache. Could be worse. Will be."
copied:
  - "I suppose that is one way to do {thing}, {other}."
  - "Did not want to learn that, {other}. Too late now."
marvel:
  - "That will have somebody's eye out, {other}."
adopt:
  - "I was against the {thing}. Now I am against being without one."
  - "My father never had the {thing}. Mind you, he died."
broke:
  - "There goes the {item}. Everything does."
  - "A new {item} is only an old one that has not happened yet."
autumn:
  - "Thick coats on the caterpillars. We are done for."
  - "Cut wood till you think it is enough. Then start."
frost:
  - "There. And you all laughed."
  - "This is only the edge of it."
freezing:
  - "No fire. Just as I pictured it."
spring:
  - "That was a mild one. The next will make up for it."
  - "Spring. That is just winter taking a run-up."
alms:
  - "Take it, {other}. The ground is too hard to bury you."
scold:
  - "The grasshopper sang all summer too, {other}."
  - "Snow does not read excuses, {other}."
outrage:
  - "You cannot eat it all, {other}, and you cannot eat friends you have not got."
rats:
  - "Rats. I had been wondering what it would be."
mourn:
  - "{other} is out of the cold, at least."
directions:
  - "{place}, they call it. It will flood."
  - "Mind yourself at {place}. No reason. Just mind."
oldName:
  - "Still {place}. {other} would be pleased, and I cannot have that."
retell:
  - "I do not hold with stories, but. {story}"
tale:
  - "There was a town here before ours. They had nearly enough wood."
placeName:
  - "Frostbite {kind}"
  - "Last Chance {kind}"
