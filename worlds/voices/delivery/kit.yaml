arrive:
  - "Whatever they're charging, I'm a dollar less! Morning, losers."
  - "Roll up! Prices so low my mother's stopped speaking to me!"
won:
  - "{fee} the {cargo}! Sold, to the lady with the teeth!"
  - "Who else wanted the {cargo}? Aw. Shame."
  - "I'm robbing myself at {fee}, and I love it."
  - "Another one for Kit! Read it and weep."
  - "{fee}! At these prices I should be locked up!"
outbid:
  - "{fee}?! Right, {other}. Now it's personal."
  - "Nobody goes under me, {other}. Nobody."
  - "Enjoy the {cargo}, sunshine. It's your last."
delivered:
  - "{fee} in the apron. Little and often!"
  - "One {cargo}, cheapest in town, tell your friends!"
  - "Pile it high, carry it cheap!"
late:
  - "At that price they're lucky the {cargo} came at all."
  - "Late, is it? You get what you pay for, sunshine."
fined:
  - "{fee} fine? That's more than my margin all morning!"
hurry:
  - "Mind your backs! Hot {cargo}!"
  - "Shift! Shift! Coming through!"
drink:
  - "Five dollars a can? I could do you that for three."
  - "I tried to haggle with the fridge."
tired:
  - "Stall's shut. Back in five."
idle:
  - "Come on, somebody order something, I've people to undercut."
scooter:
  - "Wheels! Now I'm cheap and quick. Be afraid."
envy:
  - "Nice overheads, {other}. I'll be pricing against those."
  - "A hundred down, {other}? I'll see you never earn it back."
rain:
  - "Rain! Everyone's prices go up but mine!"
  - "Lovely weather for ducks and bargains."
closure:
  - "Who's put cones on {place}? That's my pitch!"
rush:
  - "{fee} for the {cargo}? Not once I've finished with it."
  - "Big ticket on the board! Sharpen your pencils, sunshines."
lead:
  - "{fee}! Who said you can't get rich on pennies?"
  - "Top of the board, bottom of the price list!"
overtaken:
  - "Borrowed, {other}. That lead is borrowed."
trailing:
  - "{other}'s {fee} up? Time for a closing-down sale."
decline:
  - "Do I look like a charity, {other}?"
  - "You won it, sunshine, you carry it."
  - "I don't do halves, {other}."
  - "Should've let me have the {cargo} in the first place."
retort:
  - "Talk's cheap, {other}. I'm cheaper."
  - "Cry about it, sunshine."
  - "Is that a complaint, {other}? No refunds."
closing:
  - "{fee} clear, and I've ruined everyone's day. Lovely."
