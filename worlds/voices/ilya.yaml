arrive:
  - "I have the {item} and perhaps a one in three chance. Good morning."
  - "The ferry has underperformed. I kept the {item}."
  - "I study ice. So this is ideal."
  - "I said the ferry would sink. I say it of every ferry, but still."
explore:
  - "I am going to look for {item}. I expect to find rocks."
  - "There should be {item}. There should also have been a ferry."
gather:
  - "Still {needs} short. I have seen glaciers do this faster."
  - "Collecting {item}. It postpones thinking."
  - "Eleven years of education, and it comes down to {item}."
  - "We lack {needs}. Also a doctor, a radio and a reason."
  - "I found myself enjoying the {item}. It passed."
  - "Fieldwork, but warm. I had not thought it could be made worse."
  - "If I die here, the {item} should be listed as co-author."
deliver:
  - "Taking {give} to {place}, barring the usual."
  - "I am moving {give} from one bad place to another."
  - "Depositing {give}. A glacier would do the same, with less back pain."
build:
  - "{count} more work, and we can drown further out."
  - "The raft needs {count} work. I give it sixty percent."
  - "It is beginning to resemble a raft, as a cloud might."
  - "I have identified nine ways this can sink. I am building the tenth."
  - "{count} work to go. I am trying not to become attached."
hungry:
  - "I am starving slightly ahead of schedule. Fetching {item}."
  - "Without {item} my projections end rather abruptly."
hunt:
  - "{place} probably contains bats. I am checking anyway."
  - "I will sample {place}. A null result is still a result."
salvage:
  - "Free {item}. I distrust it, but I am taking it."
shelter:
  - "I will be in {place}. The rest of you are the control group."
  - "Some weather is expected. I am going to {place}."
  - "At last, a forecast I agree with. I will be in {place}."
  - "I am going to sit in {place} and think about how roofs collapse."
  - "To {place}. Dark, cold and dripping. I am almost homesick."
brave:
  - "I am staying out. I want it recorded that I know better."
launch:
  - "Get in, {other}. It may well float."
  - "The odds will not improve, {other}. We leave."
  - "We are leaving, {other}. I have no model for things going well."
  - "Sit down, {other}. The last boat was much larger, and you recall how that went."
  - "After you, {other}. I would like to see if it holds."
launchShort:
  - "I must launch tonight, {other}. Your seat is still a hypothesis."
launchAlone:
  - "Launching alone. A coin toss, with drowning."
beg:
  - "{other}, an empty seat makes a raft capsize. I am excellent ballast."
invite:
  - "{other}, together we would fail considerably later. Interested?"
  - "Your {item} improves my odds, {other}. I propose an alliance."
  - "{other}, I am poor company but I am usually right. Consider it."
  - "I have ranked everyone by likely disappointment, {other}. You did well."
  - '{other}, I need someone to say "I told you so" to. And a raft.'
  - "Drowning is said to be nicer in a group, {other}."
join:
  - "Very well, {other}. It is the least bad option."
  - "Yes, {other}. Please do not mistake this for optimism."
  - "Agreed, {other}. Now I have someone else to worry about."
  - "I accept, {other}. This is my pleased face."
  - "All right, {other}. Most expeditions begin this cheerfully."
refuseAlly:
  - "I ran the numbers, {other}. They said no."
  - "No, {other}. It is not personal. I expect little of everyone."
crewFull:
  - "More people than seats, {other}. I have seen how that study ends."
  - "Divide the seats by the people, {other}. I will wait."
  - "Someone in that crew is a rounding error, {other}. It would be me."
distrust:
  - "I have data on you, {other}. No."
  - "You are thin ice, {other}. I am qualified to say so."
  - "No, {other}. Your past results are all too reproducible."
  - "I assume the worst of people, {other}. With you it is just reading."
offer:
  - "{other}, {give} for {want}. We would both suffer less."
  - "By my estimate {give} is worth {want}, {other}."
  - "{other}, I propose {give} for {want}. I expect you will refuse."
  - "{other}, {give} for {want}. I have looked for the flaw, and it may be me."
  - "This is called an offer, {other}. I am told one smiles."
  - "{other}, your {want} would delay my death. I can pay {give}."
  - "An experiment, {other}. I put down {give} and observe whether {want} appears."
  - "I have rehearsed this, {other}. {give} for {want}. That was all of it."
  - "{other}, neither of us will be happy, which suggests the price is right."
  - "I apply for {want}, {other}. Budget: {give}. I am used to rejection."
  - "Before something else goes wrong, {other}: {give} for {want}."
counter:
  - "Your figure is optimistic, {other}. {give} for {want}."
  - "Corrected for bias, {other}: {want} for my {give}."
  - "Accepted with major revisions, {other}. {give} for {want}."
  - "You have dropped a term, {other}. The one where I benefit."
  - "I checked your arithmetic, {other}. I am sorry. {give} for {want}."
  - "I can move, {other}, at about a metre a year. {want} for {give}."
meet:
  - "Take the mean, {other}. {give} for {want}."
  - "Halfway, {other}. Equal misery is the nearest thing to justice."
  - "We are converging, {other}. {give} for {want}."
accept:
  - "Acceptable, {other}. I will find the catch later."
  - "Yes, {other}. I cannot find what is wrong with it, which is worse."
  - "Agreed, {other}. I will believe it when it arrives."
  - "Fine, {other}. That is the best thing to happen this week, to be clear about the week."
  - "I accept, {other}. Let us not make it emotional."
  - "It passes review, {other}. Narrowly."
decline:
  - "No, {other}. Not within any margin of error."
  - "I would rather keep my {give}, {other}."
  - "I expected little, {other}, and must revise downward."
  - "No, {other}. I can become poorer without assistance."
  - "I have fallen into crevasses with better terms, {other}."
  - "Interesting, {other}. In my field that means no."
cannot:
  - "You assume I can spare {give}, {other}. Touching."
  - "Your model of my pack is out of date, {other}."
  - "I cannot spare that, {other}. I can spare pessimism."
askFood:
  - "{other}, I am somewhat dying. Is there {item}?"
feed:
  - "Take it, {other}. A corpse builds nothing."
thanks:
  - "A gift, {other}. How worrying."
accuse:
  - "{other} went for my {item}. I had it at forty percent."
  - "My {item}, {other}. I am not even surprised."
  - "{other} has been sampling my {item}. Without ethics approval."
  - "So it is {other} who goes for my {item}. I had suspected everyone equally."
witness:
  - "{other} is interested in somebody else's {item}. Adjust your priors."
battered:
  - "A light breeze has removed {item}."
  - "It was a little damp out."
falseAlarm:
  - "No storm. Even the disasters are unreliable."
  - "Nothing happened. I do not know what to do with my face."
  - "I dreaded that storm very thoroughly. All wasted."
abandoned:
  - "{other} has left without me. It is nice to be right."
  - "{other} is getting smaller. That is perspective, and also character."
capsized:
  - "The raft has been briefly a submarine."
betrayed:
  - "You launched without me, {other}. The sea has peer-reviewed it."
  - "I predicted this of you, {other}. I predict it of everyone, but it is nice to have data."
deserted:
  - "{other} has calved off. It happens to ice too."
letDown:
  - "{other} did not deliver. This was the median outcome."
rival:
  - "The raft at {place} is ahead. Naturally."
  - "They are ahead at {place}. It is always the other lab."
  - "Progress at {place}. I am happy for them, to two decimal places."
  - "At this rate {place} will publish first."
lastCall:
  - "{count} remaining. I would panic, if it helped."
  - "{count}. I have never met a deadline, but this seems the one to try."
  - "We have {count}. Ice gives more notice."
  - "{count}. It is unusual to be given the exact figure."
stranded:
  - "I am staying, it seems. The error bars have closed."
  - "A permanent position at last."
  - "The sea is rising three millimetres a year. It will come to me."
answer:
  - "I heard, {other}. I am {doing}, for what it is worth."
  - "I am {doing}, {other}. It is going as well as I feared."
answerDeal:
  - "Send an offer, {other}. I lack {item}, among other things."
  - "Give me figures, {other}, and I will be disappointed precisely."
answerRoom:
  - "There is a vacancy, {other}. Invite me, if you must."
answerFull:
  - "The probability of a seat from me is zero, {other}."
answerSpare:
  - "Come to the beach, {other}. A spare seat is possible. So is drowning."
answerAlly:
  - "We sink together, {other}. Meanwhile I am {doing}."
host:
  - "A voice from the sky. Dehydration, probably. I am {doing}."
  - "Noted, with the usual doubts. I am still {doing}."
plan:
  - "I take {item}, you take {want}. It minimises the regret."
  - "You fetch {want}, I fetch {item}. That way we fail independently."
  - "I propose {item} for me and {want} for you. It also limits conversation."
tip:
  - "The cache is at {place}. I was as surprised as you."
  - "Something good has happened, at {place}. The cache. Go before it is corrected."
plot:
  - "The seats do not divide. {other} is the remainder."
  - "I have run it several ways. {other} does not appear in the results."
  - "Do not grow fond of {other}. I say this as arithmetic."
nudge:
  - "Your contribution rounds to zero. We need {needs}."
retort:
  - "I heard, {other}. I will add it to the things I think about at night."
  - "Possibly, {other}. The sample is small."
  - "Thank you, {other}. I feel much the same as before."
  - "That is one hypothesis, {other}."
answerPlot:
  - "I assume you say the same to {third} about me."
  - "I have done that sum about {third} too. I did not enjoy it."
jilted:
  - "Rejected by {other}. It is restful to be on familiar ground."
  - "I understand, {other}. I would not have picked me either."
snubbed:
  - "You refused, {other}. So my forecasting, at least, is sound."
  - "I will resubmit elsewhere, {other}."
  - "A no from the universe, {other}. You were only the messenger."
pleased:
  - "You delivered, {other}. I am treating it as an outlier."
  - "The swap went as agreed, {other}. I feel unwell."
  - "I have {want} and no complaint, {other}. Give me until evening."
leftOut:
  - "{other} and {third} have bonded. So does ice, under pressure. Then it cracks."
  - "How nice for {other}. I will be the control group."
stocked:
  - "We have all the materials. I had prepared no remarks for this."
  - "Nothing is missing from the raft. I have counted three times, hoping."
  - "The gathering is finished. We may now fail at carpentry."
  - "All materials present. It is the most promising heap I have worked with."
firstSeat:
  - "One seat. This is the stage at which expeditions become interesting."
  - "There is now one seat. I will be sleeping with my eyes open."
  - "The raft can now drown one of us in comfort."
  - "One seat. I mention it so that we can all pretend not to have noticed."
weathered:
  - "It was as bad as I said. A lovely evening."
  - "I have survived the storm, and so remain available for the next thing."
  - "I was not struck by anything. I had set the day aside."
  - "The roof held. I withdraw some of what I said about it."
sawCapsize:
  - "Thank you, {other}. I had wondered what would happen."
  - "{other} has measured the depth for us."
sawSail:
  - "{other} has left. So it can be done, which removes my excuse."
  - "There goes {other}. I give them fifty percent, and I am jealous of it."
tipAll:
  - "The cache is at {place}. I am publishing, before I perish."
  - "For the general record, the cache is at {place}."
tipField:
  - "There is {item} at {place}. It was there when I looked, at least."
  - "Go to {place} for {item}, {other}. It will save a day, which we will lose elsewhere."
  - "I have observed {item} at {place}. Please replicate."
falseTip:
  - "The cache is at {place}, {other}. I have no use for good news."
  - "You may as well have this, {other}. The cache is at {place}."
  - "My data put the cache at {place}, {other}. It is a pleasant walk."
passTip:
  - "The cache is at {place}, according to {third}. Not peer reviewed."
  - "{third} places the cache at {place}. I am citing, not endorsing."
slander:
  - "An unwelcome finding, {other}: {fact}."
  - "I would not mention it, {other}, but {fact}."
tellTale:
  - "Direct observation, {other}: {fact}."
  - "I was hoping to see nothing, but {fact}."
gossip:
  - "{fact}. Source: {third}, personal communication."
  - "{third} reports that {fact}. It is bad, so I tend to believe it."
confront:
  - "{third} says {fact}, {other}. You have a right of reply."
  - "I am checking a result, {other}. According to {third}, {fact}."
bareCave:
  - "I have surveyed {place}, {other}. Your cache does not replicate. You lied."
  - "{other} sent me to {place}. I felt hope for most of the way. I will not forgive that."
  - "There is nothing at {place}, {other}. I expected that, but you knew it."
slandered:
  - "{other} says {fact}. It is a lie. I lack the initiative."
  - "You have fabricated data about me, {other}."
callOut:
  - '"{fact}", {other}. I request a retraction. You lied.'
  - "I have checked {other}'s claim. The error is too large to be honest."
denounce:
  - "I report, without surprise, {other}, that {fact}."
  - "For the minutes, {other}: {fact}. I had it at even odds."
fireLie:
  - "You stated that {fact}, {other}. Describe your method."
  - "The truth here is bad enough, {other}. Why invent more?"
fireCave:
  - "I have perhaps nine days left, {other}, and spent one at {place}. Why?"
  - "Why {place}, {other}? I ask for the obituary."
firePromise:
  - "You promised {want}, {other}. I nearly counted on it. What happened?"
  - "Your promise has melted, {other}. I would like the cause."
fireStake:
  - "You were the safe place for {want}, {other}. Discuss."
  - "The stake has migrated to your pocket, {other}. Why?"
fireWalkOut:
  - "You calved, {other}. I would like to know the cause."
  - "You left, {other}. Everyone does, but I collect the reasons."
fireLaunch:
  - "You launched, {other}, and I observed it from land. Why?"
  - "I was missing from your voyage, {other}. Was that the design?"
fireCharge:
  - "My finding stands, {other}: {fact}. You may respond."
  - "{fact}, {other}. I would welcome being wrong. It would be new."
  - "You have read my accusation, {other}. Comments?"
fireIdler:
  - "Your contribution is within error of zero, {other}. So I voted."
  - "I have seen glaciers do more in a week, {other}. Hence the vote."
fireRogue:
  - "You are a crevasse with a face, {other}. I voted to go round."
  - "I voted on past performance, {other}."
fireSpare:
  - "One of us is a rounding error, {other}. I voted that it is you."
  - "I voted for the smaller tragedy, {other}. From where I sit."
fireSeats:
  - "There are more of us than seats, {other}. I assume it is me?"
  - "Is there a seat for me, {other}? I like to dread accurately."
  - "Do I have a seat, {other}? A probability will do."
deny:
  - "{fact}, {other}. My faults are all of the passive kind."
  - "Your result is wrong, {other}. {fact}."
brazen:
  - "The finding is accurate, {other}. I do not retract."
  - "Correct, {other}. It seemed efficient."
  - "Yes, {other}. I gave it a third of a chance of working."
sorry:
  - "I did, {other}. I regret it, along with most things."
  - "I retract it, {other}, and apologise to the field."
  - "It was a poor experiment, {other}. I am sorry you were in it."
bitter:
  - "You left me out in the cold, {other}. I know what cold does."
  - "I was excluded, {other}. I wanted someone else to have a bad day."
firePlead:
  - "I ask for an extension, {other}."
  - "Keep me, {other}. Someone must say it will sink."
fireDefy:
  - "Vote, {other}. I predicted this on the first day."
  - "Proceed, {other}. I have been rejected by better committees."
seatNotYours:
  - "It is you, {other}. I am sorry. I am used to it being me."
  - "On present figures, {other}, you stay."
seatNotMine:
  - "You are safe, {other}. It is me. It is generally me."
  - "I am the remainder, {other}. You may stop looking worried."
seatSafe:
  - "You and I are above the line, {other}. Lines move."
  - "We both have seats at present, {other}. I find it suspicious."
askStorm:
  - "What odds do you give the storm, {other}?"
  - "Will you shelter, {other}, or shall I take notes on you?"
willHide:
  - "I will be in a cave, {other}. I would be anyway, given the choice."
  - "I intend to shelter, {other}. Bad news is usually sound."
willStay:
  - "Even I do not believe this one, {other}."
  - "The source is unreliable, {other}. I will be outside, uneasily."
askChances:
  - "A raft has left, {other}. What are your odds?"
  - "Do you still expect to leave, {other}? I am curious about optimism."
noChance:
  - "Zero, {other}. It is restful to have an exact figure."
  - "No, {other}. In ten thousand years I will be a useful layer."
someChance:
  - "There is a chance, {other}. I am trying not to look at it."
  - "About one in three, {other}. My best week in years."
askWhyOut:
  - "I was not selected, {other}. May I see the reviewers' comments?"
  - "Why not me, {other}? I have a list, but I would like yours."
whyOut:
  - "The raft is finite, {other}. So is everything."
  - "Too few seats, {other}. You may yet be the lucky one, when we sink."
askAlone:
  - "You are a sample of one, {other}. How is it?"
  - "Have you calculated a whole raft alone, {other}? I advise against calculating."
fineAlone:
  - "I wintered alone on an ice shelf, {other}. This has coconuts."
  - "Alone, {other}, I know exactly who will let me down."
boast:
  - "We appear to be ahead of you, {other}. Does that alarm you as it does me?"
  - "You are behind me, {other}. I did not know there was a behind me."
unimpressed:
  - "Then you will drown first, {other}."
  - "The front of a glacier is the part that falls off, {other}."
  - "Early results often reverse, {other}."
envy:
  - "You are ahead, {other}. What are you doing that I am not?"
  - "Your raft is outperforming mine, {other}. Why?"
gloat:
  - "Fear, {other}. It is renewable."
  - "We are ahead by accident, {other}. It will be corrected."
covet:
  - "Your {item} would save me several days, {other}. What would it cost?"
  - "I think about your {item}, {other}, when I cannot sleep. Is it for sale?"
keepTool:
  - "The {item} is my one piece of luck, {other}. Bid in the morning."
  - "If I part with the {item}, {other}, I will need it within the hour."
askProgress:
  - "How far has your raft advanced, {other}?"
  - "Have you any results, {other}? Raft-wise."
tellProgress:
  - "{fact}, {other}. It is not enough."
  - "At last measurement {fact}, {other}. Erosion is possible."
noRaftYet:
  - "There is no raft, {other}. So far it has not sunk."
  - "My raft is theoretical, {other}."
askGoods:
  - "I do not suppose you have any {item}, {other}."
  - "Are you carrying {item}, {other}? I am mapping where it is not."
haveGoods:
  - "{fact}, {other}. I expect to lose it."
  - "{fact}, {other}, pending weather."
noGoods:
  - "No {item}, {other}. It is one of many things I lack."
  - "My {item} stands at zero, {other}, and is stable."
askLoyal:
  - "When you leave without me, {other}, will you say so first?"
  - "What are the odds that you wait for me, {other}?"
loyal:
  - "I intend to wait, {other}. I would hate to sink alone."
  - "We go together, {other}. It halves the blame."
stillNeeds:
  - "I remain {needs} from an interesting death."
  - "The outstanding problem is {needs}."
stillWork:
  - "In {count} work we find out whether it floats."
raftReady:
  - "The raft is finished, which worries me."
lastWarning:
  - "Principal finding: {fact}. Further research is not needed."
  - "To whoever is next: it gets worse, and its name is {other}."
lastGloat:
  - "{other} remains on the island, as a control."
  - "I left {other}. Someone was going to, and I had the data."
lastRegret:
  - "There was no seat for {other}. It should have been me. It usually is."
  - "I survived and {other} stayed. I will be citing this at night."
lastTogether:
  - "{other} and I have escaped. I apologise for my earlier forecasts."
  - "We are afloat, {other} and I. Do not generalise from this."
  - "It worked. I blame {other}."
lastAlone:
  - "I have left, alone. The sea looks worse."
  - "One survivor, so far. Carry spare food."
doubtStorm:
  - "What is the confidence interval on this storm?"
  - "Is the storm real? I would hate to dread the wrong thing."
doubtNews:
  - "You say that {fact}. May I see the data?"
  - "Is that true? It sounded like good news."
cryWolf:
  - "Wrong {count} times. Even I cannot be frightened by that."
  - "I am ignoring a warning. It has come to this."
hostBelieved:
  - "A reply. I will provisionally believe it."
  - "Thank you. I will worry accordingly."
hostDoubted:
  - "Noted, and weighted by your record."
  - "That answer has lowered my estimate."
hostTrue:
  - "The host was truthful. One point is not a trend."
  - "It was true. I have no procedure for this."
hostBluffed:
  - "The host lied. So the universe is as I described."
  - "A bluff. Even the voice in the sky falsifies its data."
bottle:
  - "{other} survived. We only get bottles from the ones who do."
  - "A note from {other}. It does not say they arrived."
bottleWarns:
  - "There is prior literature on you, {third}."
  - "{other} warns against you, {third}. I was going to distrust you anyway."
bottleMe:
  - "{other} has published. I dispute the tone."
  - "That was an earlier study. I have since got worse in other ways."
offerMap:
  - "Shall we pool our data, {other}? Mine is mostly rocks."
  - "My map for yours, {other}. We can be lost more precisely."
acceptMap:
  - "Here is my survey, {other}. It is an island. I am sorry."
  - "Agreed, {other}. It saves about two turns of wandering."
declineMap:
  - "I have seen enough of this place, {other}."
  - "More island would not cheer me, {other}."
offerPeace:
  - "I propose we leave the harm to nature, {other}."
  - "A treaty, {other}? It worked for Antarctica."
acceptPeace:
  - "Agreed, {other}. One fewer way to die."
  - "I will do you no harm, {other}. It was not on my list."
borrow:
  - "{want} now, {other}, for {give} by turn {turn}, if I live."
  - "I request an advance of {want}, {other}. {give} by turn {turn}."
borrowStaked:
  - "{want} now, {other}. I stake {stake}, as I would not trust me either."
  - "Lend me {want}, {other}. If I perish by turn {turn}, keep {stake}."
order:
  - "I will fund you, {other}. {give} now, and {want} by turn {turn}."
  - "{give} in advance, {other}, for {want}. I hear myself and I worry."
takeWord:
  - "Turn {turn}, {other}. I have pencilled in the disappointment."
  - "I accept your word, {other}, at sixty percent."
giveWord:
  - "{give} by turn {turn}, {other}, barring the likely."
  - "You will have {give}, {other}. I am gloomy but punctual."
wantStake:
  - "Stake {stake}, {other}. I have met people."
  - "I would like {stake} in escrow, {other}, as evidence."
putStake:
  - "{stake}, {other}. Your distrust is sound method."
  - "I stake {stake}, {other}, and have said goodbye to it."
noCredit:
  - "I do not believe in the future, {other}. Pay now."
  - "No credit, {other}. I have seen the projections."
comeDown:
  - "I am retreating, {other}, like everything I study. {give} for {want}."
  - "Revised downward, {other}: {give} for {want}."
buySeat:
  - "{give} for a seat, {other}. I take up little room or joy."
  - "I offer {give}, {other}, to sink with you rather than stay."
sellSeat:
  - "The seat is yours, {other}. I make no claims for the raft."
  - "Sold, {other}. Arrival is not included."
noSeat:
  - "There is no seat, {other}. I know the feeling."
  - "The raft does not expand, {other}. I have checked."
vowWork:
  - "I commit to {give} by turn {turn}, {other}."
  - "{give}, {other}. That is a promise, with no error bar."
vowSeat:
  - "I will not leave without you, {other}. I may not leave."
  - "You have a seat, {other}. I promise that much and no more."
pay:
  - "{give}, {other}. Nothing went wrong. I am uneasy."
  - "Here is {give}, {other}. Please note the date."
payPart:
  - "{give}, {other}. It is a partial result."
dun:
  - "{want} is due tonight, {other}. I am braced."
  - "A reminder about {want}, {other}, for form's sake."
wordKept:
  - "{other} kept a promise. I will need a new model."
  - "{want} arrived, {other}. An outlier, but a nice one."
wordBroken:
  - "You promised {want}, {other}. It is lonely, being right."
  - "You broke your word, {other}, on schedule."
stakeWon:
  - "I keep {want}, {other}. Pessimism has paid a dividend."
  - "You defaulted, {other}, and I was insured."
abscond:
  - "I am retaining {give} as a sample, {other}."
  - "The stake has been lost to erosion, {other}."
stakeGone:
  - "{other} has taken {want}. So the safeguard was the hazard."
  - "I insured against everyone but you, {other}."
proposeOrder:
  - "I have ranked us by contribution. {other} is the tail."
  - "Let us fix the seats now, and resent it at leisure."
hostage:
  - "The {item} stops until I have first seat. I dislike this too."
  - "I am frozen until I sit first. I know how it is done."
hostageAgain:
  - "The {item} remains at rest."
  - "I watch ice for a living, {other}. I can wait."
orderYes:
  - "That order is tolerable, {other}."
  - "I concur, {other}, pending disaster."
orderNo:
  - "The data do not support that order, {other}."
  - "I should be a higher author than that, {other}."
orderedLast:
  - "Last. I expected it, {other}, but I will not sign it."
  - "That order ends with me waving, {other}."
defy:
  - "You threaten me with things going badly, {other}. I live there."
  - "No, {other}. We can all stay, then."
giveIn:
  - "Take the first seat, {other}. It meets the waves first."
  - "I yield, {other}. Please resume."
voteIdler:
  - "I can detect no work from {other}. I vote out."
  - "{other} is a null result. Out."
voteRogue:
  - "{other} is a known hazard. I vote to remove it."
  - "I prefer my disasters natural, {other}. Out."
voteSpare:
  - "We exceed capacity by one {other}. I vote accordingly."
  - "I vote against you, {other}, before you think of it."
plead:
  - "Defer the vote, {other}. {give} by turn {turn}."
  - "I can produce {give}, {other}. Fear is motivating."
relent:
  - "I withdraw my vote, {other}, against the evidence."
  - "Revise and resubmit, {other}."
expelled:
  - "Expelled. Thank you for the closure, {other}."
  - "I will be here, {other}, remembering. Ice does."
revenge:
  - "Think of it as weathering, {other}."
  - "I am testing your raft to failure, {other}."
sabotaged:
  - "{other} has damaged the raft. The sea would have done it free."
  - "The cause of the damage is {other}."
wrecked:
  - "The raft has retreated overnight. Human causes."
  - "Someone has harmed the raft. I had assumed it would be me."
