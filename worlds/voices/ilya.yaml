arrive:
  - "I have the {item} and perhaps a one in three chance. Good morning."
  - "The ferry has underperformed. I kept the {item}."
explore:
  - "I am going to look for {item}. I expect to find rocks."
  - "There should be {item}. There should also have been a ferry."
gather:
  - "Still {needs} short. I have seen glaciers do this faster."
  - "Collecting {item}. It postpones thinking."
  - "More {item}. The trend is upward, within error."
deliver: ["Taking {give} to {place}, barring the usual.", "{give} for {place}. It will not be enough."]
build:
  - "{count} more work, and we can drown further out."
  - "The raft needs {count} work. I give it sixty percent."
hungry:
  - "I am starving slightly ahead of schedule. Fetching {item}."
  - "Without {item} my projections end rather abruptly."
hunt: ["I will sample {place}. It will be empty.", "{place} probably contains bats. I am checking anyway."]
salvage: ["Free {item}. I distrust it, but I am taking it."]
shelter:
  - "I will be in {place}. The rest of you are the control group."
  - "Some weather is expected. I am going to {place}."
brave: ["I am staying out. I want it recorded that I know better."]
launch: ["Get in, {other}. It may well float.", "The odds will not improve, {other}. We leave."]
launchAlone: ["Launching alone. A coin toss, with drowning."]
beg: ["{other}, an empty seat makes a raft capsize. I am excellent ballast."]
invite:
  - "{other}, together we would fail considerably later. Interested?"
  - "Your {item} improves my odds, {other}. I propose an alliance."
join:
  - "Very well, {other}. It is the least bad option."
  - "Yes, {other}. Please do not mistake this for optimism."
refuseAlly: ["I ran the numbers, {other}. They said no."]
crewFull: ["More people than seats, {other}. I have seen how that study ends."]
distrust: ["I have data on you, {other}. No."]
offer:
  - "{other}, {give} for {want}. We would both suffer less."
  - "By my estimate {give} is worth {want}, {other}."
  - "{other}, I propose {give} for {want}. I expect you will refuse."
counter:
  - "Your figure is optimistic, {other}. {give} for {want}."
  - "Corrected for bias, {other}: {want} for my {give}."
meet: ["Take the mean, {other}. {give} for {want}."]
accept: ["Acceptable, {other}. I will find the catch later.", "That saves me some time, {other}. Agreed."]
decline:
  - "That loses me time, {other}. No."
  - "No, {other}. Not within any margin of error."
  - "I would rather keep my {give}, {other}."
cannot: ["You assume I can spare {give}, {other}. Touching."]
askFood: ["{other}, I am somewhat dying. Is there {item}?"]
feed: ["Take it, {other}. A corpse builds nothing."]
thanks: ["A gift, {other}. How worrying."]
accuse: ["{other} went for my {item}. I had it at forty percent.", "My {item}, {other}. I am not even surprised."]
witness: ["{other} is interested in somebody else's {item}. Adjust your priors."]
battered: ["A light breeze has removed {item}.", "It was a little damp out."]
falseAlarm: ["No storm. Even the disasters are unreliable."]
abandoned: ["{other} has left without me. It is nice to be right."]
capsized: ["The raft has been briefly a submarine."]
betrayed: ["You launched without me, {other}. The sea has peer-reviewed it."]
deserted: ["{other} has calved off. It happens to ice too."]
letDown: ["{other} did not deliver. This was the median outcome."]
rival: ["The raft at {place} is ahead. Naturally."]
lastCall: ["{count} remaining. I would panic, if it helped."]
stranded: ["I am staying, it seems. The error bars have closed."]
answer:
  - "I heard, {other}. I am {doing}, for what it is worth."
  - "I am {doing}, {other}. It is going as well as I feared."
answerDeal:
  - "Send an offer, {other}. I lack {item}, among other things."
  - "Give me figures, {other}, and I will be disappointed precisely."
answerRoom: ["There is a vacancy, {other}. Invite me, if you must."]
answerFull: ["The probability of a seat from me is zero, {other}."]
answerAlly: ["We sink together, {other}. Meanwhile I am {doing}."]
host:
  - "A voice from the sky. Dehydration, probably. I am {doing}."
  - "Noted, with the usual doubts. I am still {doing}."
plan: ["I take {item}, you take {want}. It minimises the regret."]
tip: ["The cache is at {place}. I was as surprised as you."]
plot: ["The seats do not divide. {other} is the remainder."]
nudge: ["Your contribution rounds to zero. We need {needs}."]
