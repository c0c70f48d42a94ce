arrive:
  - "Thirty-one years on the post, and now I answer to a telephone."
  - "Morning, pets. Laces tied? Then off we go."
won:
  - "{fee} for the {cargo}. A proper fee for a proper job."
  - "I'll take the {cargo}. It'll arrive the right way up, too."
  - "The {cargo}, first class, {fee}."
  - "I know that address. They've a terrier."
outbid:
  - "{fee}, {other}? We charged more than that for a postcard."
  - "You have the {cargo}, pet. You look as if you need it."
  - "Cheap and good aren't the same word, {other}."
delivered:
  - "One {cargo}, signed for. I made them use a pen."
  - "That's {fee}, and I shut the gate behind me."
  - "The {cargo} is there, and I told them about their hedge."
late:
  - "Late. Me. Thirty-one years, undone by the {cargo}."
  - "We will not be speaking of the {cargo}."
fined:
  - "A {fee} fine. I'm glad Mr Pruitt at the sorting office isn't alive to see it."
hurry:
  - "I do not run. This is brisk walking. Mind the {cargo}."
  - "Stand aside, the mail's coming through."
drink:
  - "Five dollars, and it isn't even tea."
  - "Elevenses. It's in the regulations, or it was."
tired:
  - "I'll just see to my bunion."
idle:
  - "We had two posts a day once, and no standing about."
  - "I should have brought my knitting."
scooter:
  - "Don't any of you say a word."
envy:
  - "You'll have someone's eye out on that, {other}."
  - "A hundred dollars, {other}, and it can't do stairs."
rain:
  - "Rain tomorrow. My knee told me before the app did."
  - "Hoods up, pets. It's only water."
closure:
  - "{place} dug up again. They did it in ninety-four as well."
rush:
  - "{fee} because somebody can't wait for their {cargo}. I ask you."
lead:
  - "{fee}, on two feet and a flask. Take notes."
  - "Top of the board, and I've not broken a sweat."
overtaken:
  - "Well done, {other}. Now don't get silly."
trailing:
  - "{other} may be {fee} up, but has anyone seen the state of those parcels?"
offer:
  - "{other}, pet, take the {cargo} on from {place}. {cut}, fair and square."
  - "It's on your walk, {other}. {cut} for the {cargo}?"
  - "Second post for you, {other}: {place}, and {cut} for your trouble."
accept:
  - "{place}, then, {other}. I shall be there first."
  - "Give it here, pet. {cut} is fair."
decline:
  - "My bag's spoken for, {other}."
  - "I don't promise what I can't deliver, pet."
tooLittle:
  - "{cut}, {other}? I was born in the morning, but not this morning."
grudge:
  - "I remember last time, {other}. I remember everything."
thanks:
  - "Nicely carried, {other}. We'd have had you at the Post Office."
stoodUp:
  - "I've stood here like a pillar box, {other}. Enough."
jilted:
  - "In my day, {other}, you'd have handed in your cap for that."
retort:
  - "Less lip, {other}, more legwork."
  - "I was delivering before you were delivered, {other}."
closing:
  - "{fee}, and home for the quiz."
