arrive:
  - "I'm not a courier, people. I'm a last-mile platform with legs."
  - "Day one of Zed Logistics. You'll tell people you were here."
won:
  - "Closed the {cargo} at {fee}. That's traction."
  - "{fee} on the {cargo}. We're pre-profit, not pre-revenue."
  - "Just acquired the {cargo} vertical."
  - "The {cargo} is going straight in the pitch deck."
outbid:
  - "{fee}, {other}? Those unit economics are a cry for help."
  - "The {cargo} was never core to our mission anyway."
  - "Love that for you, {other}. Doesn't scale."
delivered:
  - "Shipped the {cargo}. Ship early, ship hot."
  - "{fee} of recurring revenue, if they ever order again."
  - "That customer just experienced the future of {cargo}."
late:
  - "The {cargo} wasn't late. It was in stealth."
  - "We missed guidance on the {cargo}. Learnings were had."
fined:
  - "That {fee} isn't a fine, it's tuition."
  - "We've decided to sunset the {cargo}."
hurry:
  - "Move fast and try not to break the {cargo}!"
drink:
  - "Sleep is legacy tech. One can, please."
  - "Raising a small bridge round of caffeine."
  - "I can hear colours. Great for ideation."
tired:
  - "Not resting. Offsite."
idle:
  - "The market isn't ready for me yet."
  - "Using the downtime to rebrand."
scooter:
  - "Say hello to the fleet. It's one scooter, but it's a fleet."
  - "Burned the whole runway on wheels. This is how you scale."
envy:
  - "Cute scooter, {other}. That was my idea, by the way."
  - "{other} just validated my whole thesis."
rain:
  - "Rain is just surge pricing falling from the sky."
  - "Wet roads? Huge tailwind for disruptors."
closure:
  - "Regulators have shut {place}. They fear innovation."
rush:
  - "{fee} for one {cargo}? That's a seed round."
  - "A rush job. Finally, a customer with vision."
lead:
  - "{fee} and number one. Hockey stick, baby."
  - "Market leader. I'm available for podcasts."
overtaken:
  - "{other} has revenue. I have a story. Investors prefer a story."
trailing:
  - "{fee} behind {other} is what we call headroom."
offer:
  - "{other}, exciting partnership: you, the {cargo}, {place}, {cut}."
  - "I'm outsourcing the {cargo}, {other}. {cut}, plus exposure."
  - "Be my co-founder from {place} on, {other}. It pays {cut}."
accept:
  - "Love the synergy, {other}. See you at {place}, probably."
  - "{cut}? I'm all in, {other}, for now."
decline:
  - "No bandwidth, {other}. Circle back."
  - "The {cargo} isn't on my roadmap, {other}."
tooLittle:
  - "{cut} is a down round, {other}. Pass."
grudge:
  - "You churned on me, {other}."
thanks:
  - "{other} did the work and I made {fee}. That's called a platform."
walkOut:
  - "Big news, {other}: I'm pivoting away from the {cargo}."
  - "It's not you, {other}, it's the opportunity cost."
stoodUp:
  - "You no-showed our stand-up, {other}. We're done."
jilted:
  - "You can't pivot on me, {other}. I pivot on you."
retort:
  - "Haters are just early customers, {other}."
  - "Noted, {other}. Let's take that offline."
closing:
  - "{fee} today. Annualise that and I'm a unicorn."
