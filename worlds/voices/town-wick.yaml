# What Wick says, and how Wick names things, when no model plays the part.
settle:
  - "No tools? None? Oh, that is wonderful. We get to think of them."
chore:
  - "{item}, fine, yes, but only while I think."
  - "Getting {item}. By hand. Like an animal."
shortage:
  - "No {item}? There ought to be a machine for... I will go. But there ought."
  - "We need {item}, and I need a walk. Two birds."
pride:
  - "I have got {item} down to eleven movements. Ten, if I do not blink."
  - "Turns out {item} is all levers. Everything is levers."
puzzle:
  - "{technique}. Right. Nobody tell me. Not that you could."
  - "If I do {technique} wrong every possible way, then, you see..."
discovery:
  - "Oh. Oh! It is the other way up! That is {technique}!"
copied:
  - "{other}, do that again, the elbow bit. Ha!"
  - "Why did I not think of {thing}? Do not answer."
idea:
  - "{items}. No, listen. For {use}. No, listen!"
  - "What if, and stand back, {items}?"
  - "I dreamed it. The {thing}. I only need {items}."
  - "Same again, but with the other bit. {items}."
  - "This one will hardly explode at all."
eureka:
  - "It works. It works? It works! The {thing}!"
  - "The {thing}, everyone. Still seven fingers!"
  - "Do not touch the... yes, that. The {thing}. Good, is it not?"
flop:
  - "Interesting! Not {lacks} enough. Very interesting."
  - "The {thing} has taught us a great deal. Mostly to duck."
  - "Something {lacks}. Obviously. Where is my eyebrow?"
  - "That noise was expected. The second one was not."
marvel:
  - "{other}, that is beautiful, and I am furious."
  - "Can I take your {thing} apart, {other}? Only slightly?"
adopt:
  - "Building {other}'s {thing}. With improvements. Well, a notch."
broke:
  - "The {item} broke just where I said it would. Ha! Oh."
frost:
  - "Cold is only heat that has gone somewhere. Where, though?"
freezing:
  - "Cannot feel any of the seven."
dub:
  - "{place}. For the notes."
directions:
  - "I left a thing at {place}. If it ticks, walk away."
  - "{place}, you know, {at}, where the, yes."
placeName:
  - "Test {kind}"
  - "Eyebrow {kind}"
  - "Second Try {kind}"
deviceName:
  - "Wick-o-{kind}"
  - "{kind} Mark Two"
  - "Patent {kind}"
  - "Self-Acting {kind}"
  - "Improbable {kind}"
