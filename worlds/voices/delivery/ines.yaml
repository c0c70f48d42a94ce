arrive:
  - "I have budgeted four cents a block for shoe wear. Please don't jostle."
  - "Opening balance confirmed. I feel slightly sick."
won:
  - "{fee} receivable on the {cargo}. I won't count it until it clears."
  - "I've won the {cargo}. What did the others know that I didn't?"
  - "The {cargo} is now a liability with a deadline."
outbid:
  - "{fee}, {other}? Have you allowed for depreciation of the knees?"
  - "I ran your {fee} twice, {other}. It doesn't foot."
  - "Losing the {cargo} cost nothing. I find that soothing."
delivered:
  - "{fee}, received and reconciled."
  - "The {cargo} is off my books. I can breathe."
  - "I asked for a receipt for the {cargo}. They shut the door."
late:
  - "I must write the {cargo} down to {fee}. Give me a moment."
  - "A variance. I've had a variance."
fined:
  - "{fee}, in the red column. I didn't even bring a red pen."
hurry:
  - "This running is unbudgeted!"
  - "If the {cargo} is late, I lose half. Half!"
drink:
  - "Five dollars. I'll be thinking about this for years."
tired:
  - "Sitting is free. I checked."
  - "Accruing energy, at no cost."
  - "I am not tired, I am fully depreciated."
idle:
  - "No revenue, but no expenses. Quite a good turn."
  - "I'll use the time to audit my pockets."
scooter:
  - "I've capitalised it. I need to lie down."
envy:
  - "That's a hundred with no salvage value, {other}. None."
  - "Would you like to see your break-even, {other}? You wouldn't."
rain:
  - "Rain. I have a provision for this, but not a coat."
  - "That's forty per cent off everyone's legs."
closure:
  - "{place} is closed. That's every forecast I had."
rush:
  - "{fee} is an outlier. I distrust it."
lead:
  - "{fee}. I'm first? There must be an error."
  - "It turns out that not spending money is a strategy."
overtaken:
  - "Oh good, {other}. I hated being looked at."
trailing:
  - "The gap to {other} is {fee}, which is material."
offer:
  - "{other}, I've modelled it: you from {place}, for {cut}. We both gain."
  - "May I subcontract the {cargo}, {other}? {cut}, payable on delivery."
accept:
  - "{cut} exceeds my marginal cost, {other}. Agreed."
  - "{place}, {other}. I'll bring the paperwork."
decline:
  - "The exposure is too great, {other}. Sorry."
  - "I've no capacity this period, {other}."
tooLittle:
  - "{cut} is below cost, {other}. I can show you the cell."
grudge:
  - "I have you down as a bad debt, {other}."
thanks:
  - "{fee} net of {other}. It balances. Thank you."
stoodUp:
  - "You're overdue, {other}. I'm writing you off."
jilted:
  - "But I'd already entered it, {other}. In ink."
retort:
  - "I'm only saying what the numbers say, {other}."
  - "Please don't shout, {other}. I was carrying a one."
closing:
  - "{fee}, unaudited. I'll check it again tonight."
