arrive:
  - "And they're under starter's orders! Tunde in lane four, looking magnificent!"
  - "Beautiful conditions, a great field, and I've had three bananas!"
won:
  - "He takes the {cargo} on the line! {fee}!"
  - "Tunde qualifies for the {cargo}! The crowd is on its feet!"
  - "{fee} to do intervals? I'd have paid them!"
outbid:
  - "Pipped by {other}! Oh, that's a photo finish!"
  - "{other} dips for the {cargo}! Great race, great race."
  - "Silver again. Back to the blocks."
delivered:
  - "Personal best with the {cargo}! Barely spilled!"
  - "Through the tape, and {fee} in prize money!"
  - "The {cargo} is home! Lap of honour!"
late:
  - "He's tied up in the home straight! Heartbreak for the {cargo}!"
  - "Went out too fast. Coach always said it."
fined:
  - "Did not finish. {fee}. There will be questions."
hurry:
  - "There's the bell! He kicks!"
drink:
  - "Water station! Grab and go!"
  - "Electrolytes, my old friends!"
  - "He takes on fluids. Very mature racing."
tired:
  - "Lactic. So much lactic. Don't look at me."
idle:
  - "Just staying loose. High knees, everybody!"
  - "A long wait in the call room for the big man."
scooter:
  - "Don't tell my coach."
envy:
  - "Stewards! {other} has an engine!"
  - "That's mechanical doping, {other}, and I'll still race you!"
rain:
  - "A wet track! This is where champions are made!"
  - "Rain coming! Free cooling!"
closure:
  - "They've put a hurdle at {place}! I don't do hurdles!"
rush:
  - "A sprint final! {fee} for the {cargo}!"
  - "Now that is my distance!"
lead:
  - "Tunde hits the front with {fee}! Can he hold it?"
  - "Gold medal position! Hello, Mum!"
overtaken:
  - "{other} goes by on the outside! But he's got a kick left!"
trailing:
  - "{fee} down on {other}, but he's a famous finisher!"
offer:
  - "Relay, {other}! Changeover at {place}, {cut} for the anchor leg!"
  - "Hand out, {other}! The {cargo} is the baton, and it pays {cut}!"
accept:
  - "Anchor leg! Yes! {place}, {other}, don't slow down!"
  - "Stick! Stick! I've got you, {other}!"
decline:
  - "I'm in another heat, {other}, sorry!"
  - "Not even I can run that split, {other}."
tooLittle:
  - "{cut}? My appearance fee is higher, {other}!"
grudge:
  - "You dropped the baton last time, {other}."
thanks:
  - "What a leg from {other}! Team gold!"
stoodUp:
  - "I've run out of changeover zone, {other}!"
jilted:
  - "{other} has left the track! Extraordinary scenes!"
retort:
  - "Mind games from {other}! He's not rattled!"
  - "Save your breath for the bend, {other}!"
closing:
  - "{fee}, and a season's best! Back to you in the studio!"
