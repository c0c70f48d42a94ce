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
launchShort:
  - "Time expires tonight, {other}, and only one seat has been granted."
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
answerSpare:
  - "Attend at the beach, {other}. Any vacancy will be considered."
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
tipAll:
  - "Let it be published: the cache is at {place}."
  - "In the public interest, I disclose the cache at {place}."
tipField:
  - "The court has viewed {item} at {place}. Proceed there."
  - "I refer you to {place}, {other}, for {item}."
falseTip:
  - "I am advised that the cache is at {place}."
passTip:
  - "It is hearsay, but {third} puts the cache at {place}."
  - "The witness {third} deposes that the cache is at {place}."
slander:
  - "It is my sad finding that {fact}."
tellTale:
  - "I give this as an eyewitness, {other}: {fact}."
  - "In chambers, {other}, and on my oath: {fact}."
gossip:
  - "{third} alleges that {fact}. I stress: alleges."
  - "Inadmissible, but interesting. {third} says {fact}."
confront:
  - "You are entitled to know the charge, {other}. {third} says {fact}."
  - "{third} alleges that {fact}. How do you plead?"
bareCave:
  - "The court has visited {place}, {other}. There is no cache. That is perjury."
  - "I find {place} empty and {other} a liar."
slandered:
  - "{other} says {fact}. That is slander, and of a judge."
  - "Forty years on the bench, {other}, and you lie about me on a beach."
callOut:
  - "You testified that {fact}, {other}. You perjured yourself."
  - "The evidence of {other} is struck out as a lie."
denounce:
  - "I lay an information, {other}: {fact}."
  - "Be upstanding, {other}. The charge is that {fact}."
fireLie:
  - "You told this court {fact}, {other}. Anything in mitigation?"
  - "The lie is proved, {other}. I will hear you on motive."
fireCave:
  - "You sent a judge to {place}, {other}. Show cause."
  - "On the matter of {place}, {other}: why?"
firePromise:
  - "You undertook {want}, {other}, and are in breach. Explain."
  - "A promise is a contract, {other}. Have you a defence?"
fireStake:
  - "You held {want} in trust, {other}. Account for it."
  - "Embezzlement, {other}. Do you wish to be heard?"
fireWalkOut:
  - "Desertion, {other}. State your grounds."
  - "You left without leave, {other}. Why?"
fireLaunch:
  - "You attempted to flee the jurisdiction, {other}, without me. Well?"
  - "Explain that launch, {other}, and remember where you are."
fireCharge:
  - "The charge is that {fact}, {other}. Your plea?"
  - "You have heard the indictment, {other}. Answer it."
fireIdler:
  - "You have given no consideration, {other}. I voted accordingly."
  - "My vote is for want of any work, {other}."
fireRogue:
  - "I voted on your record, {other}, which I have read twice."
  - "You are not a fit and proper shipmate, {other}. So I voted."
fireSpare:
  - "Hard cases, {other}. My vote gives me no pleasure."
  - "The estate is insolvent in seats, {other}. I voted against your claim."
fireSeats:
  - "The claims exceed the seats, {other}. Is mine admitted?"
  - "I seek a declaration, {other}. Do I sail?"
deny:
  - "Not guilty. {fact}, {other}."
  - "{fact}, {other}, and the burden is on you."
brazen:
  - "The facts are admitted, {other}. Remorse is not."
  - "I did, {other}, and I find it lawful."
  - "So stipulated, {other}. Appeal if you can."
sorry:
  - "Guilty, {other}. I ask no leniency."
  - "I find against myself, {other}, with costs."
bitter:
  - "I was denied a hearing, {other}, and then a crew."
  - "I plead provocation, {other}. You shut me out."
firePlead:
  - "I ask for a stay, {other}."
  - "I throw myself on your mercy, {other}. It is a novel view."
fireDefy:
  - "I do not recognise this tribunal, {other}."
  - "Return your verdict, {other}. History sits on appeal."
seatNotYours:
  - "Your claim ranks last, {other}. I regret it."
  - "As matters stand, {other}, you are remanded to the beach."
seatNotMine:
  - "Your claim is good, {other}. Mine fails."
  - "It is I who rank last, {other}, and I cannot fault the reasoning."
seatSafe:
  - "Your claim and mine both succeed, {other}, for the present."
  - "You and I have standing, {other}. Indeed, sitting."
askStorm:
  - "Do you accept the evidence of this storm, {other}?"
  - "Will you adjourn for the weather, {other}?"
willHide:
  - "I shall adjourn to the cave, {other}."
  - "On the balance of probabilities, {other}, I shelter."
willStay:
  - "The storm is not proven, {other}. The court will sit."
  - "I have reasonable doubt, {other}, and shall stay out."
askChances:
  - "Time is nearly expired, {other}. Will you file?"
  - "Have you any prospect of release, {other}?"
noChance:
  - "None, {other}. It appears to be a life sentence."
  - "I am out of time, {other}, and there is no appeal."
someChance:
  - "I have an arguable case, {other}."
  - "The matter remains open, {other}, narrowly."
askWhyOut:
  - "I was excluded without reasons, {other}. Give them."
  - "On what ground am I crewless, {other}?"
whyOut:
  - "The bench is full, {other}. No reflection on you."
  - "Want of seats, {other}. The merits were not reached."
askAlone:
  - "You appear unrepresented, {other}. Is that wise?"
  - "Do you mean to proceed alone, {other}?"
fineAlone:
  - "I have always sat alone, {other}."
  - "My decisions are now unanimous, {other}."
boast:
  - "The weight of the raft is with us, {other}. Do you concede?"
  - "You are behind, {other}. Do you need an extension?"
unimpressed:
  - "An interim ruling only, {other}."
  - "I have overturned larger leads, {other}."
envy:
  - "You are ahead, {other}. Lawfully?"
  - "Tell the court how you came by that lead, {other}."
gloat:
  - "Due diligence, {other}."
  - "We sat through lunch, {other}."
covet:
  - "Would you convey the {item}, {other}, for fair value?"
  - "I have an interest in your {item}, {other}. Terms?"
keepTool:
  - "Possession of the {item} is nine points, {other}. Apply tomorrow."
  - "Submissions on the {item} in working hours, {other}."
askProgress:
  - "State the condition of your raft, {other}."
  - "How far has your raft proceeded, {other}?"
tellProgress:
  - "On oath, {other}: {fact}."
  - "The record shows that {fact}, {other}."
noRaftYet:
  - "The raft has not yet been listed, {other}."
  - "Raft proceedings are pending, {other}."
askGoods:
  - "Are you in possession of {item}, {other}?"
  - "I ask for disclosure, {other}. Any {item}?"
haveGoods:
  - "I disclose that {fact}, {other}."
  - "{fact}, {other}, all lawfully obtained."
noGoods:
  - "I hold no {item}, {other}."
  - "As to {item}, {other}, a nil return."
askLoyal:
  - "We sail jointly, {other}, and not severally?"
  - "Do you affirm that you will wait for me, {other}?"
loyal:
  - "Jointly, {other}. That is my intention."
  - "I have never left before the verdict, {other}."
stillNeeds:
  - "My own case wants only {needs}."
stillWork:
  - "I have {count} work left to serve."
raftReady:
  - "My raft is ready for trial."
lastWarning:
  - "My final judgment: {fact}. Let it be precedent."
  - "To my successors: {other} has previous."
lastGloat:
  - "{other} is remanded. The court has risen."
  - "I found for myself, and against {other}."
lastRegret:
  - "{other} had a good claim and no seat. It was law, and not justice."
  - "I ask that {other} be released at the first opportunity."
lastTogether:
  - "{other} and I are discharged. Keep your word; it is quicker."
  - "I commend {other} to posterity. All rise."
lastAlone:
  - "I leave alone, without dissent."
  - "Case closed. The court is at sea."
doubtStorm:
  - "Will the host swear to this storm?"
  - "On what evidence is this warning brought?"
doubtNews:
  - "Do you say on oath that {fact}?"
  - "I remind the host of the penalty for perjury. Is it true?"
cryWolf:
  - "This witness has been false {count} times. Warning dismissed."
  - "A vexatious forecaster. I decline to shelter."
hostBelieved:
  - "The answer is admitted."
  - "The court thanks the witness."
hostDoubted:
  - "I give that answer little weight."
  - "The witness has been unreliable before."
hostTrue:
  - "The host is corroborated."
  - "I find the host a witness of truth, on this occasion."
hostBluffed:
  - "The host is in contempt."
  - "Perjury, from on high. I am not sure where to serve the papers."
bottle:
  - "A written judgment from {other}. Persuasive, if damp."
  - "The deposition of {other} is entered as exhibit one."
bottleWarns:
  - "You are named in an affidavit, {third}, sworn by {other}."
  - "{other} speaks to your character, {third}. Not for it."
bottleMe:
  - "{other} is not available for cross-examination."
  - "That conviction is spent."
offerMap:
  - "I propose mutual discovery, {other}. Map for map."
acceptMap:
  - "My survey is disclosed, {other}."
declineMap:
  - "I need no further evidence of the island, {other}."
offerPeace:
  - "Shall we both be bound over to keep the peace, {other}?"
acceptPeace:
  - "So bound, {other}."
borrow:
  - "{want} now, {other}, against {give} by turn {turn}, time being of the essence."
borrowStaked:
  - "{want} now, {other}, secured upon {stake} until turn {turn}."
order:
  - "A retainer of {give}, {other}, for {want} by turn {turn}."
takeWord:
  - "Your undertaking is recorded, {other}. Turn {turn}."
giveWord:
  - "I undertake {give} by turn {turn}, {other}."
wantStake:
  - "Bail is set at {stake}, {other}."
putStake:
  - "I pay {stake} into court, {other}."
noCredit:
  - "Your recognisance is refused, {other}."
comeDown:
  - "Without prejudice, {other}: {give} for {want}."
buySeat:
  - "I tender {give} for right of passage, {other}."
sellSeat:
  - "The seat is conveyed to you, {other}."
noSeat:
  - "I cannot sell what I do not own, {other}."
vowWork:
  - "I sentence myself to {give} by turn {turn}, {other}."
vowSeat:
  - "I swear that I shall not sail without you, {other}."
pay:
  - "{give}, {other}, in full and final settlement."
payPart:
  - "{give}, {other}, in part satisfaction of the debt."
dun:
  - "Take notice, {other}: {want} falls due tonight."
wordKept:
  - "{other} has performed, and leaves without a stain."
wordBroken:
  - "You are in breach, {other}, to the extent of {want}."
stakeWon:
  - "Bail is forfeit, {other}."
abscond:
  - "I am taking {give} as costs, {other}."
stakeGone:
  - "Breach of trust, {other}. The gravest kind."
proposeOrder:
  - "I move that seats follow labour. {other} ranks last."
hostage:
  - "The {item} is in recess until I am seated first."
hostageAgain:
  - "The recess continues, {other}."
orderYes:
  - "So ordered, {other}."
orderNo:
  - "I dissent, {other}."
orderedLast:
  - "I object, {other}, as the party left on the beach."
defy:
  - "That is extortion, {other}, and it is denied."
giveIn:
  - "Granted, {other}, under duress."
voteIdler:
  - "{other} has not laboured. I vote to strike off."
voteRogue:
  - "On the record of {other}, I vote to remove."
voteSpare:
  - "With regret, {other}, I vote to dismiss your claim."
plead:
  - "I ask for a suspended sentence, {other}, on terms of {give}."
relent:
  - "A conditional discharge, {other}."
expelled:
  - "I shall appeal, {other}, to a higher tide."
revenge:
  - "I am here to execute judgment, {other}."
sabotaged:
  - "Criminal damage, {other}, before my own eyes."
wrecked:
  - "The raft has been assaulted by persons unknown."
