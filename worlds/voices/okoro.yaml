arrive:
  - "All rise. Let the record show one {item}, in my custody."
  - "This island is now in session. I appear with the {item}."
explore: ["The court will go in search of {item}.", "No {item} has been produced. I shall order discovery."]
gather:
  - "The raft is in arrears by {needs}. I shall attend to the {item}."
  - "I sentence myself to hard labour, in the matter of {item}."
  - "The taking of {item} will now resume."
deliver: ["I enter {give} into evidence at {place}.", "{give}, to be lodged at {place} forthwith."]
build: ["{count} work remains to be served.", "The structure at {place} is not yet sound in law. I continue."]
hungry: ["The court will recess for {item}.", "No sound judgment was ever given without {item}."]
hunt: ["I have issued myself a warrant for {place}.", "The court will inspect the premises at {place}."]
salvage: ["{item}, having no owner, is forfeit to the court."]
shelter: ["We stand adjourned to {place}, on account of weather.", "I shall retire to chambers, namely {place}."]
brave: ["The warning is hearsay. Proceedings continue."]
launch: ["{other}, you are free to go. So am I.", "The case is closed, {other}. Be seated."]
launchAlone: ["No other party having appeared, I depart."]
beg: ["I petition the party {other} for the vacant seat."]
invite:
  - "I move that {other} and I be joined in one raft."
  - "The party {other} and the {item} are invited to approach the bench."
join: ["So ordered, {other}. Seats by merit.", "I concur, {other}, and consider myself bound."]
refuseAlly: ["The motion is denied, {other}, without prejudice."]
crewFull: ["I will not promise more seats than exist, {other}."]
distrust: ["The party {other} has prior convictions. Denied."]
offer:
  - "The terms, {other}: my {give} for your {want}, payable tonight."
  - "I put it to the party {other}: {give}, in consideration of {want}."
counter:
  - "Objection, {other}. {give} for {want} would be just."
  - "The terms are amended, {other}: {want} for {give}."
meet: ["Let us settle out of court, {other}: {give} for {want}."]
accept: ["{give} for {want}. So ordered, {other}.", "The contract is made, {other}. I shall hold you to it."]
decline: ["Overruled, {other}.", "The offer is without merit, {other}.", "Dismissed, {other}."]
cannot: ["I cannot pledge {give} in good faith, {other}."]
askFood: ["I apply to {other} for relief, in the form of {item}."]
feed: ["Relief is granted, {other}."]
thanks: ["The court is obliged to {other}."]
accuse: ["I charge {other} with laying hands on my {item}. Let none deal with the accused."]
witness: ["I witnessed {other} go for another's {item}. Let none deal with the accused."]
battered: ["The storm has confiscated {item}, without due process.", "I find the weather in contempt."]
falseAlarm: ["The storm has failed to appear. Its credibility suffers."]
abandoned: ["{other} has absconded. I shall try the case in absentia."]
capsized: ["The sea has allowed an appeal."]
betrayed: ["Attempted desertion, {other}. The sea has passed sentence."]
deserted: ["Let the record show that {other} deserted."]
letDown: ["The party {other} is in breach of contract."]
rival: ["The opposing side at {place} is well prepared."]
lastCall: ["Closing arguments. We have {count}."]
stranded: ["A life sentence, then. I have handed down worse."]
answer: ["The party {other} has been heard. I am {doing}.", "For the record, {other}, I am {doing}."]
answerDeal:
  - "File a proper offer, {other}. The court wants for {item}."
  - "State your terms in an offer, {other}, and I shall rule."
answerRoom: ["A seat is vacant, {other}. You may apply by invitation."]
answerFull: ["The bench is full, {other}."]
answerAlly: ["Our agreement stands, {other}. I am {doing}."]
host: ["The gallery will be silent. I am {doing}.", "A higher court, it seems. Noted. I am {doing}."]
plan: ["I shall answer for the {item}, and you for the {want}."]
tip: ["Under seal: the cache is at {place}."]
plot: ["On the evidence of work done, {other} has the weakest claim to a seat."]
nudge: ["You have yet to contribute. The sum outstanding is {needs}."]
