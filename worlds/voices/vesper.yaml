arrive:
  - "Lot one: a fine {item}, slightly damp. Do I hear an opening bid?"
  - "What a charming little estate sale. I have the {item}, darlings."
explore:
  - "Off to view the {item}, darlings. Provenance unknown."
  - "One hears there is {item} about. I shall make enquiries."
gather:
  - "Acquiring {item} at source. So vulgar, so cheap."
  - "Do look away, darlings. I am about to handle {item}."
  - "The catalogue still lacks {needs}. How tiresome."
deliver:
  - "Consigning {give} to {place}. Handle with envy."
  - "{give}, from a private collection, bound for {place}."
build: ["{count} more work and she's a museum piece.", "Hand-finished by Vesper. That doubles the estimate."]
hungry: ["One cannot bid on an empty stomach. {item}, I think.", "Adjourning for {item}, darlings."]
hunt: ["A private viewing at {place}. Don't wait up.", "The best lots are always in the attic. {place}, then."]
salvage: ["{item}, unclaimed? Sold, to me."]
shelter: ["Rain is ruinous to silk. I shall be in {place}."]
brave: ["A storm? I know a shill bid when I hear one.", "The weather is bluffing, darlings."]
launch: ["Going once, going twice. Do get in, {other}.", "The sale is closed, {other}. Our carriage awaits."]
launchAlone: ["Going, going, darlings. Gone."]
beg: ["{other}, you exquisite creature. Is that seat still on the market?"]
betray:
  - "Do carry on, {other}, darling. I'm merely inspecting the lot."
  - "Leave without you, {other}? I'm only trying the seat."
  - "Just seeing whether she floats, {other}. Purely a valuation."
innocent: ["What a lovely {item}, {other}. I'm only admiring.", "Just browsing, {other}, darling."]
invite:
  - "{other}, darling, you're the only lot here worth bidding on. Partners?"
  - "Your {item}, my taste, {other}. Shall we?"
join: ["Sold, {other}. I'm yours for ever, or thereabouts.", "Delighted, {other}. You have such an eye."]
refuseAlly: ["Flattered, {other}, but I'm not on the market."]
crewFull: ["Oversubscribed, {other}, darling."]
distrust: ["Your credit is no good in this house, {other}."]
offer:
  - "For you alone, {other}: {give}, at a mere {want}."
  - "Next lot, {give}. The bidding opens at {want}, {other}."
  - "{other}, darling, {want} does nothing for you. Take my {give}."
counter:
  - "How sweet, {other}. The reserve on {give} is {want}."
  - "I never take a first bid, {other}. {give} for {want}."
  - "Do I hear {want}, {other}? For {give}, I think I do."
meet: ["You wound me, {other}. {give} for {want}, and the hammer falls."]
accept: ["Sold, to {other}.", "Daylight robbery, {other}. I adore it. Done."]
decline:
  - "Withdrawn, {other}. Reserve not met."
  - "Oh, {other}. No."
  - "I didn't hear a bid, {other}, only a cough."
cannot: ["{give}? Not in this season's catalogue, {other}."]
askFood: ["{other}, angel, I'm fading. A morsel of {item}?"]
feed: ["On account, {other}, darling."]
thanks: ["A gift, {other}? How deliciously unwise."]
accuse: ["My {item}, {other}? Such taste, and such clumsy fingers."]
witness: ["{other} has an eye for somebody else's {item}. Amateur."]
battered:
  - "{item}, lost in transit. I shall claim for it."
  - "Some water damage, darlings. Still highly desirable."
falseAlarm: ["And the storm fails to meet its estimate."]
abandoned: ["Outbid by {other}. I could almost applaud."]
capsized: ["A sea trial, darlings. Entirely planned."]
betrayed: ["Slipping out before the final lot, {other}? That's my trick."]
deserted: ["{other} has been withdrawn from the sale."]
letDown: ["A bid is binding, {other}. Even I know that."]
rival: ["Brisk bidding at {place}. I dislike that."]
lastCall: ["Fair warning, darlings. {count}."]
stranded: ["Unsold. Me. Imagine."]
answer:
  - "{other}, darling, how you do go on. I'm {doing}."
  - "You have my entire attention, {other}, though I am {doing}."
answerDeal: ["Raise your paddle, {other}. I might look at {item}.", "Bids in writing, {other}, darling."]
answerRoom: ["I'm open to proposals, {other}. Do make one."]
answerFull: ["That lot has gone, {other}, darling."]
answerAlly: ["You and I, {other}, always. I'm {doing}."]
host: ["A telephone bidder! Do hold, I'm {doing}.", "How thrilling, the management. I remain {doing}."]
plan: ["I'll see to the {item}, darling. You were born for {want}."]
tip: ["A tip for a favoured client: the cache is at {place}."]
plot:
  - "Between us, darling, {other} is surplus to the collection."
  - "Too few seats, darling. I'd hate it to be you rather than {other}."
nudge: ["One does have to pay eventually, darling. {needs}."]
