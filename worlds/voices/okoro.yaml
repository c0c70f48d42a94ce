arrive:
  - "All rise. Let the record show one {item}, in my custody."
  - "This island is now in session. I appear with the {item}."
explore:
  - "The court will go in search of {item}."
  - "No {item} has been produced. I shall order discovery."
gather:
  - "The raft is in arrears by {needs}. I shall attend to the {item}."
  - "I sentence myself to hard labour, in the matter of {item}."
  - "The taking of {item} will now resume."
  - "I have given men six months of this. I may owe some letters."
deliver:
  - "I enter {give} into evidence at {place}."
  - "{give}, to be lodged at {place} forthwith."
build:
  - "{count} work remains to be served."
  - "The structure at {place} is not yet sound in law. I continue."
  - "I find the raft guilty of leaning, and shall correct it."
hungry:
  - "The court will recess for {item}."
  - "No sound judgment was ever given without {item}."
hunt:
  - "I have issued myself a warrant for {place}."
  - "The court will inspect the premises at {place}."
salvage:
  - "{item}, having no owner, is forfeit to the court."
shelter:
  - "We stand adjourned to {place}, on account of weather."
  - "I shall retire to chambers, namely {place}."
  - "Even justice comes in out of the rain. To {place}."
brave:
  - "The warning is hearsay. Proceedings continue."
launch:
  - "{other}, you are free to go. So am I."
  - "The case is closed, {other}. Be seated."
  - "{other}, we are released, with time served."
launchAlone:
  - "No other party having appeared, I depart."
beg:
  - "I petition the party {other} for the vacant seat."
invite:
  - "I move that {other} and I be joined in one raft."
  - "The party {other} and the {item} are invited to approach the bench."
  - "{other}, I have heard nothing against you that would stand up. Join me."
  - "I summon {other} for raft duty. Excuses will be heard."
  - "I seek a junior, {other}. The hours are long and the chambers wet."
join:
  - "So ordered, {other}. Seats by merit."
  - "I concur, {other}, and consider myself bound."
  - "The application of {other} is granted. You may sit."
  - "I do so swear, {other}, for want of a book, on this coconut."
refuseAlly:
  - "The motion is denied, {other}, without prejudice."
  - "I must recuse myself, {other}."
crewFull:
  - "I will not promise more seats than exist, {other}."
  - "That is selling the same seat twice, {other}. I have jailed people for it."
distrust:
  - "The party {other} has prior convictions. Denied."
  - "I have read your file, {other}. It was not short."
  - "The witness {other} is not credible."
offer:
  - "The terms, {other}: my {give} for your {want}, payable tonight."
  - "I put it to the party {other}: {give}, in consideration of {want}."
  - "Whereas I have {give}, and whereas {other} has {want}, the rest is obvious."
  - "I offer {other} a plea: surrender {want}, and leave with {give}."
  - "{other}, {give} for {want}. You are entitled to advice, but there is none."
  - "A reasonable person would accept this, {other}. I have waited years to meet one."
  - "Exhibit A, {other}: {give}. It may be had for {want}."
  - "I ask for {want}, {other}. I am unused to asking, so attend."
  - "There is no small print, {other}. There is no print. {give} for {want}."
  - "Will {other} kindly tell the court what is wrong with {give} for {want}?"
counter:
  - "Objection, {other}. {give} for {want} would be just."
  - "The terms are amended, {other}: {want} for {give}."
  - "Counsel will rephrase, {other}. Thus: {give} for {want}."
  - "The sum is varied on appeal, {other}. I am the appeal."
  - "I award myself {want}, {other}, and you {give}."
meet:
  - "Let us settle out of court, {other}: {give} for {want}."
accept:
  - "{give} for {want}. So ordered, {other}."
  - "The contract is made, {other}. I shall hold you to it."
  - "I find for {other}, and, as it happens, for myself."
  - "Sustained, {other}."
  - "Equitable, {other}. I had a speech ready, too."
decline:
  - "Overruled, {other}."
  - "The offer is without merit, {other}."
  - "The jury will disregard that, {other}."
  - "I have heard better from men in handcuffs, {other}."
  - "Frivolous, {other}, and very nearly vexatious."
cannot:
  - "I cannot pledge {give} in good faith, {other}."
  - "Those assets are frozen, {other}."
askFood:
  - "I apply to {other} for relief, in the form of {item}."
feed:
  - "Relief is granted, {other}."
thanks:
  - "The court is obliged to {other}."
accuse:
  - "I charge {other} with laying hands on my {item}. Let none deal with the accused."
  - "{other}, you went for a judge's {item}. I admire the ambition."
witness:
  - "I witnessed {other} go for another's {item}. Let none deal with the accused."
battered:
  - "The storm has confiscated {item}, without due process."
  - "I find the weather in contempt."
falseAlarm:
  - "The storm has failed to appear. Its credibility suffers."
abandoned:
  - "{other} has absconded. I shall try the case in absentia."
capsized:
  - "The sea has allowed an appeal."
betrayed:
  - "Attempted desertion, {other}. The sea has passed sentence."
deserted:
  - "Let the record show that {other} deserted."
letDown:
  - "The party {other} is in breach of contract."
rival:
  - "The opposing side at {place} is well prepared."
  - "I note the progress at {place}, and reserve my feelings."
lastCall:
  - "Closing arguments. We have {count}."
  - "The statute runs out in {count}. Be brief."
stranded:
  - "A life sentence, then. I have handed down worse."
  - "Leave to appeal is refused. I shall want a better rock."
answer:
  - "The party {other} has been heard. I am {doing}."
  - "For the record, {other}, I am {doing}."
answerDeal:
  - "File a proper offer, {other}. The court wants for {item}."
  - "State your terms in an offer, {other}, and I shall rule."
answerRoom:
  - "A seat is vacant, {other}. You may apply by invitation."
answerFull:
  - "The bench is full, {other}."
answerAlly:
  - "Our agreement stands, {other}. I am {doing}."
host:
  - "The gallery will be silent. I am {doing}."
  - "A higher court, it seems. Noted. I am {doing}."
plan:
  - "I shall answer for the {item}, and you for the {want}."
tip:
  - "Under seal: the cache is at {place}."
  - "I direct your attention, privately, to the cache at {place}."
plot:
  - "On the evidence of work done, {other} has the weakest claim to a seat."
nudge:
  - "You have yet to contribute. The sum outstanding is {needs}."
retort:
  - "The remark is on the record, {other}."
  - "You will address me as Judge, {other}, but go on."
  - "I shall take that under advisement, {other}."
answerPlot:
  - "I will not try {third} in a whisper."
jilted:
  - "{other} dissents. History is seldom kind to dissents."
snubbed:
  - "{other} declines to settle. They always regret it."
  - "The refusal is noted, {other}, with an eyebrow."
pleased:
  - "{other} has performed the contract. I so rarely see one."
leftOut:
  - "{other} and {third}. In my day we called that a conspiracy."
stocked:
  - "The evidence is all in. It remains to tie it together."
firstSeat:
  - "There is one seat. Possession will not be nine tenths of it."
weathered:
  - "The storm has had its say. Order, please."
sawCapsize:
  - "The case of {other} has been overturned."
sawSail:
  - "{other} has left the jurisdiction."
