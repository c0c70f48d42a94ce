arrive:
  - "Friends! If we all bid the top fee, we all get the top fee. Just a thought."
  - "Good morning, comrades. The app is not your friend, but I am."
won:
  - "{fee} for the {cargo}. That's what a living wage looks like."
  - "I held the line on the {cargo}, and the line held."
  - "{fee}, and not a cent of my dignity with it."
outbid:
  - "{fee}, {other}? You've only undercut yourself, comrade."
  - "The app thanks you for your sacrifice, {other}."
  - "We could both have had more than {fee}, {other}."
delivered:
  - "Delivered the {cargo}, with a leaflet."
  - "{fee}, by the sweat of my own brow."
  - "The customer's joining the union. They don't know it yet."
late:
  - "The {cargo} was late because the deadline was unjust."
  - "Docked to {fee}. This is going in the newsletter."
fined:
  - "Fined {fee} by an algorithm. Remember this, friends."
hurry:
  - "I run for the {cargo} under protest!"
drink:
  - "Hydration is a right. It is also five dollars."
  - "To absent friends, and to a paid break."
tired:
  - "This is not a rest. It's a sit-in."
idle:
  - "No work, no pay, no contract. Discuss."
  - "While we wait, who'd like to hear about 1926?"
scooter:
  - "I have seized the means of transportation!"
  - "This scooter belongs to all of us. I'll be riding it, though."
envy:
  - "Congratulations, {other}. You've bought the company its equipment."
  - "Ride safe, {other}. There's no sick pay."
rain:
  - "Rain's coming, friends. Nobody bid low in the wet."
  - "It falls on us all alike. There's a lesson in that."
closure:
  - "Solidarity with the road crew at {place}."
rush:
  - "So they can pay {fee} when it suits them!"
  - "Nobody go under {fee} on the {cargo}. Hold firm!"
lead:
  - "{fee}. I'm a little embarrassed to be winning capitalism."
  - "I lead only in the sense of a first among equals."
overtaken:
  - "A win for {other} is a win for us all. Mostly for {other}."
trailing:
  - "{other} has {fee} more than me. We should talk about redistribution."
offer:
  - "{other}, comrade: the {cargo} from {place}, and {cut} is yours."
  - "Many hands, {other}. {cut} to finish the {cargo}?"
  - "Let's show them how it's done, {other}. {place}, {cut}."
accept:
  - "Your burden is my burden, {other}. {place}!"
  - "Gladly, {other}. This is how it starts."
  - "For you and {cut}, comrade, anything."
decline:
  - "My heart says yes, {other}, but my bag says no."
  - "I'd only let you down, friend."
tooLittle:
  - "{cut}, {other}? You sound like management."
grudge:
  - "You crossed the line once, {other}."
thanks:
  - "{other} and I did that together. Imagine all of us."
stoodUp:
  - "I waited at the barricade, {other}, and you never came."
jilted:
  - "There's a word for that, {other}, and it rhymes with crab."
retort:
  - "I'm not your enemy, {other}. Look at your phone."
  - "There's a membership form here for you, {other}."
closing:
  - "{fee}. Meeting's at eight, friends. Bring a chair."
