# What Sefa says, and how Sefa names things, when no model plays the part.
settle:
  - "Good valley. Crowded."
chore:
  - "{item}. Alone."
  - "Going for {item}. Do not come."
shortage:
  - "No {item}. Going."
  - "You are out of {item}. Again."
pride:
  - "{item} makes sense. People do not."
  - "Know {item} now."
puzzle:
  - "Otters manage. So can I."
  - "{technique}. Quiet, please."
discovery:
  - "{technique}. Done. Stop looking."
copied:
  - "Saw it, {other}. Once was enough."
  - "Hm. Clever, {other}."
idea:
  - "{items}. Maybe."
  - "Saw a wren build with less."
eureka:
  - "{thing}. Works."
  - "Made this. {thing}. No questions."
flop:
  - "Not {lacks}. Again."
  - "Bad. Burn it."
marvel:
  - "Not bad, {other}."
adopt:
  - "{other}'s thing. It works. Fine."
broke:
  - "{item} is dead."
autumn:
  - "Squirrels are ready. You are not."
frost:
  - "Quiet at last."
spring:
  - "Frogs are back."
starving:
  - "Hungry. Not asking."
thanks:
  - "Owe you, {other}. Hate that."
scold:
  - "Ticks work harder, {other}."
  - "{other}. Move."
mourn:
  - "Liked {other}. Never said."
directions:
  - "{place}. {at}. Herons there."
  - "Was at {place}. Was empty. Good."
oldName:
  - "{place}. {other}'s word. Keeping it."
retell:
  - "Heard this. {story}"
farewell:
  - "Smoke from six chimneys. Too many. Going."
placeName:
  - "Otter {kind}"
  - "Go Away {kind}"
deviceName:
  - "{kind}"
  - "Otter {kind}"
