# What Dob says, and how Dob names things, when no model plays the part.
settle:
  - "Long trip. I shall just lean on this granary a moment."
loaf:
  - "Somebody has to hold this wall up."
  - "I am thinking about work. It takes it out of you."
  - "I would go, but I have only just got this bit warm."
  - "I am more of an evening worker. Not this evening."
  - "You all look so busy. It is lovely to watch."
  - "I am guarding the grain. From the inside."
chore:
  - "All right, {item}. But slowly, so I do not startle it."
  - "Is the {item} far? It sounds far."
shortage:
  - "No {item} left? Who has been... ah."
  - "So it has come to this. Me, fetching {item}."
pride:
  - "I found a way to do {item} lying down."
  - "Do not tell them that I am good at {item}. They will expect it."
copied:
  - "I learned {thing} just by lying here. Exhausting."
  - "I have watched you so long, {other}, I could do it. Could."
marvel:
  - "Does it do the work for you, {other}? All of it?"
excuse:
  - "I was up at dawn, {other}. Briefly."
  - "That is not a debt, {other}, it is a head start."
  - "{other}, you will do yourself a mischief, all that counting."
  - "Tomorrow, {other}. First thing. Second, at the latest."
thanks:
  - "You are a saint, {other}. Could you peel it?"
frost:
  - "At last, weather for staying in."
freezing:
  - "Too cold to sleep. I did not know that could happen."
starving:
  - "I may have to do something drastic, like stand."
spring:
  - "Spring already? I had only just settled."
rats:
  - "I did see the rats. They looked so purposeful."
mourn:
  - "{other} always stepped over me so gently."
directions:
  - "They tell me {place} is nice. I have not been."
  - "{place}? That is at {at}. Miles."
  - "Everyone is on about {place}."
retell:
  - "You hear things, lying here. {story}"
  - "I had this off {other}, between naps. {story}"
tale:
  - "A man once worked so hard that he wore away, and they only found his hat."
farewell:
  - "I hear that the next valley has a bigger granary."
placeName:
  - "Forty Winks {kind}"
  - "Too Far {kind}"
