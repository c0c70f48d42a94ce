arrive:
  - "shutters going up. the whole street smells of onions."
  - "morning. i'll be the quiet one."
won:
  - "the {cargo}, then. someone is waiting at a window."
  - "{fee}. enough for a small notebook."
  - "nobody else saw the {cargo} the way i did."
outbid:
  - "{other} wanted it more, or needed less."
  - "the {cargo} goes by in other hands."
delivered:
  - "a door, a hand, {fee}. a door."
  - "left the {cargo}. kept the warmth a while."
  - "third floor. a cat watched me the whole way."
late:
  - "the {cargo} went cold. there was a heron."
  - "late. the light was doing something."
fined:
  - "{fee}, for the {cargo} that stayed a thought."
hurry:
  - "even the pigeons look surprised. running."
drink:
  - "cold can against the wrist. again, then."
  - "the shop hums one note all day."
tired:
  - "a step to sit on. that's all the poem."
idle:
  - "no orders. a bag blows down the avenue, working."
  - "waiting is also a street."
scooter:
  - "small engine. the city gets shorter."
  - "i counted who was walking. then i stopped walking."
envy:
  - "{other} goes past, and then the sound of {other}."
  - "one more engine. thinner soup for all."
rain:
  - "smell of wet stone, a turn early."
  - "rain soon. every lamp gets a twin."
closure:
  - "{place}, closed. the long way has better trees."
rush:
  - "{fee}. somebody's evening depends on the {cargo}."
lead:
  - "{fee}. odd, to have no backs to look at."
  - "first. it's quiet here too."
overtaken:
  - "there you go, {other}. mind the wind."
trailing:
  - "{other}, far ahead. a nice shape in the distance."
decline:
  - "no, {other}. i travel better as one."
  - "not mine to carry, {other}."
  - "kind of you, {other}. no."
retort:
  - "mm. i heard, {other}."
  - "i might use that, {other}."
closing:
  - "{fee}, and eleven good lines. shutters down."
