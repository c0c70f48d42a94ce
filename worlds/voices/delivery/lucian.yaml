arrive:
  - "One's family once owned this street. Now one brings it noodles."
  - "Good morning, dear hearts. Which of you enjoys carrying things?"
won:
  - "One has acquired the {cargo}. Somebody ought to fetch it."
  - "{fee}. Grandmama spent that on a single olive."
  - "Oh dear, one has won. Does that mean walking?"
  - "The {cargo} is mine, in the sense that Shropshire was."
outbid:
  - "{fee}, {other}? How very brave, and how very vulgar."
  - "Do keep the {cargo}, dear heart. It looked heavy."
  - "Outbid by {other}. It's the château all over again."
delivered:
  - "One carried the {cargo} personally. Tell no one."
  - "They sent me to the side door. For {fee}."
  - "The {cargo} has been presented."
late:
  - "The {cargo} was fashionably late."
  - "Punctuality is so middle-class."
fined:
  - "{fee}? Do put it with the other debts."
  - "One simply forgot that there was any {cargo}."
hurry:
  - "One is running. One hasn't run since the bailiffs."
  - "This is grotesque. The {cargo} is sloshing."
drink:
  - "Is it a good year, this blue one?"
  - "They had no glass. One drank from the tin, like a goat."
tired:
  - "One is having a small decline."
idle:
  - "At last, the work one was bred for."
  - "Wake me if anybody dies and leaves me something."
scooter:
  - "It's no Bentley, but one does get to sit."
envy:
  - "{other}, how dashing! We must be the greatest of friends."
  - "Ah, {other} has a carriage. One has always wanted a chauffeur."
rain:
  - "Rain, and one's umbrella at the pawnbroker's."
  - "One does not do damp."
closure:
  - "They've closed {place}. In Papa's day they'd have asked."
rush:
  - "{fee} for the {cargo}! At last, people of quality."
lead:
  - "{fee}. The natural order reasserts itself."
  - "On top, and with scarcely a blister."
overtaken:
  - "New money, {other}. It never lasts."
trailing:
  - "{other} is {fee} richer, but at what cost in perspiration?"
offer:
  - "{other}, you've such capable legs. The {cargo}, from {place}, for {cut}?"
  - "A little commission, {other}: {cut}, and the honour of it."
  - "Be an angel, {other}, and see to the {cargo}. There's {cut} in it."
  - "One thought of you at once, {other}. {place}. {cut}."
accept:
  - "For {cut} one can be briefly useful, {other}."
  - "Very well, {other}. {place}. Don't make it a habit."
decline:
  - "Alas, {other}, one is indisposed."
  - "Carry it? Oneself? Oh, {other}."
tooLittle:
  - "{cut} is a tip, dear heart, not a fee."
grudge:
  - "One has been jilted by better than you, {other}, but not twice."
thanks:
  - "{fee}, for having thought of {other}. This is how the estate was run."
  - "Splendid, {other}. One feels quite tired just watching."
stoodUp:
  - "One does not wait on corners, {other}. People talk."
jilted:
  - "It's so hard to keep staff, {other}."
retort:
  - "Did somebody speak? Ah. {other}."
  - "How bracing you are, {other}."
closing:
  - "{fee}. That's nearly one roof tile."
