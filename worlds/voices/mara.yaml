arrive:
  - "Mara, harbour pilot. One {item}, no injuries. Sound off."
  - "All stations, Mara. Ashore with the {item}. Report your gear."
  - "Twenty years, never lost a ship. First day as a passenger."
  - "For the log: I was not steering."
explore:
  - "No {item} on my chart. Going to survey."
  - "Uncharted. I hate that word. Looking for {item}."
gather:
  - "Manifest reads {needs} to go. {item} is my watch."
  - "I have parked oil tankers. Now I carry {item}."
  - "Short {needs}. Complaints in writing, after we sail."
  - "Anyone with time to watch me has time to fetch {item}."
  - "Morale report: irrelevant. Raft report: short {needs}."
  - "Blisters, four. Regrets, none. More {item}."
deliver:
  - "{give} aboard. Docking at {place}."
  - "{give} under way. I am the barge now."
  - "Stand clear at {place}. Laden pilot, poor brakes."
build:
  - "{count} work to seaworthy. Keep the pace."
  - "Hull at {place} wants {count} more. Lashing now."
  - 'That is a bowline. Whoever says "loop" swims.'
  - "I would not let this thing into my harbour. {count} work and I will sail it."
  - "No keel, no rudder, no paperwork. Building anyway."
hungry:
  - "Low on fuel. Putting in for {item}."
  - "Engine knocking. It is my stomach. Going for {item}."
hunt:
  - "Short detour. Sounding {place}."
  - "{place} is a blank on my chart. I do not keep blanks."
salvage:
  - "Salvage at {place}. Claiming it."
shelter:
  - "Gale warning. Riding it out in {place}."
  - "Weather closing. I am in {place} until it clears."
  - "There are old pilots and bold pilots. I will be in {place}."
  - "I do not argue with a falling glass. Making for {place}."
  - "Harbour closed. Pilot to {place}. Heroes may apply elsewhere."
brave:
  - "Forecast noted. Holding course."
  - "No time for harbour. Staying out."
  - "I have been rained on by professionals. Staying out."
launch:
  - "{other}, aboard. Cast off."
  - "Tide is right, {other}. Lines away."
  - "Sit where I point, {other}. Touch nothing."
  - "{other}, we sail tonight. Be sick to leeward."
  - "Pilot has the conn, {other}. At last."
launchShort:
  - "Last tide, {other}. One berth. Finish yours by dark or I sail without you."
launchAlone:
  - "Sailing short-handed. Casting off."
  - "No crew on deck. I go regardless."
beg:
  - "{other}, you have an empty berth. Pilot requesting passage."
invite:
  - "{other}. One raft, two watches. Sign on?"
  - "{other}, your {item} and my plan. Crew up."
  - "I need a hand who works, {other}. You?"
  - "{other}, hard work, no praise, a sound raft. Best offer afloat."
  - "I can steer, {other}. You can be told things. Crew?"
  - "Signing hands, {other}. No singing. Otherwise fair terms."
  - "{other}, I have a plan with a gap in it. Gap is your size."
join:
  - "Aye, {other}. Pull your weight."
  - "Signed on, {other}. I keep the tally."
  - "Aye, {other}. You asked, I command. Clear?"
  - "Welcome aboard, {other}. Yes, I know it was your idea."
  - "Done, {other}. My word holds. See that yours does."
refuseAlly:
  - "Negative, {other}. Course is set."
  - "Not this voyage, {other}."
  - "Signal seen, {other}. Not altering course."
crewFull:
  - "More hands than berths, {other}. Negative."
  - "I can count, {other}. Somebody in that crew is swimming."
  - "Overloaded, {other}. We have just tried that with a ferry."
distrust:
  - "You are in my log, {other}. No."
  - "I do not ship with you, {other}."
  - "I know your flag, {other}. Keep your distance."
  - "Port is closed to you, {other}. All tides."
  - "I mark rocks so I can miss them, {other}. You are marked."
offer:
  - "{other}. My {give}, your {want}. Over."
  - "{give} going out, {want} coming in. Confirm, {other}."
  - "{other}, {give} for {want}. I have checked the sum. Twice."
  - "No speech, {other}. Read the terms. Nod."
  - "{other}, I need {want}. I do not need a conversation."
  - "Cargo in the wrong holds, {other}. My {give}, your {want}. Fix it."
  - "{give} for {want}, {other}. This is me being charming."
  - "Hailing {other}. Bring {want} alongside and {give} goes across."
  - "Tide will not wait while you haggle, {other}. {give} for {want}."
  - "{other}, I pay on the dock. {give}, against {want}."
counter:
  - "Short weight, {other}. {give} for {want}."
  - "Correction, {other}: {want} for my {give}."
  - "You are ten degrees off, {other}. Come round to {give} for {want}."
  - "Say again, {other}? I thought I heard a joke. {give} for {want}."
  - "That offer lists to your side, {other}. Trimming it."
  - "I have dealt with customs men, {other}. {want}, and you get {give}."
meet:
  - "Midchannel, {other}. {give} for {want}."
  - "I give way, you give way, {other}. Nobody sinks."
accept:
  - "Logged, {other}. {want} by nightfall."
  - "Fair weight, {other}. I will try not to look surprised."
  - "That floats, {other}. Send it across."
  - "Done, {other}. Late cargo goes in the log."
  - "Terms good, {other}. Consider me delighted. Out."
  - "Aye, {other}. Shortest meeting I ever liked."
decline:
  - "Numbers do not float, {other}."
  - "No, {other}. Out."
  - "Received, {other}. Filed overboard."
  - "I have seen better offers from gulls, {other}."
  - "Negative, {other}. I spell: November, Oscar."
  - "That is not a trade, {other}. That is a leak."
  - "Wrong frequency, {other}. Try someone desperate."
cannot:
  - "Cannot release {give}, {other}."
  - "{give}? Not off this ship, {other}."
  - "You are reading the wrong manifest, {other}. None to spare."
askFood:
  - "{other}, running on fumes. Send {item}."
feed:
  - "Rations on the way, {other}. Then back to work."
thanks:
  - "Received, {other}. Credited."
accuse:
  - "All stations: {other} went for my {item}. Logged."
  - "Hands off my {item}, {other}. That goes in the log."
  - "{other}. My {item}. There used to be a yardarm for this."
  - "Pirate on the island. Answers to {other}. Count your things."
witness:
  - "Piracy sighted. {other}, after the {item}."
battered:
  - "Took a beating. {item} overboard."
  - "Misread the sky. My error."
falseAlarm:
  - "No gale. Marking that forecast down."
  - "Clear sky. I want that forecaster's licence."
  - "Storm missed its slot. It can wait outside like any other vessel."
abandoned:
  - "{other} sailed without me. I will remember the name."
  - "Dropping the pilot, {other}. Traditional. Usually one asks."
capsized:
  - "Swamped. Bailing. We go again."
betrayed:
  - "You cast off without me, {other}. The sea noticed. So did I."
  - "There is a word for that, {other}. Mutiny. There is another: wet."
deserted:
  - "{other} has jumped ship. Close ranks."
letDown:
  - "{other}, your cargo never docked. Noted."
rival:
  - "Vessel at {place} is pulling ahead. More speed."
  - "They are ahead at {place}. Ugly lashings, but ahead."
  - "I do not race. I merely object to {place} being in front."
  - "{place} has the lead. Leads have been lost in sight of port."
lastCall:
  - "{count} of tide left. All hands."
  - "{count}. Anything that is not a raft can wait."
  - "Gate shuts in {count}. Walk faster."
  - "{count} on the clock. Panic is not on the watch bill."
stranded:
  - "Missed the tide. Pilot remains ashore."
  - "No vessel. Very well. I am harbourmaster of this beach."
  - "Log closed. Somebody will need a lighthouse here."
answer:
  - "Copy, {other}. I am {doing}."
  - "{other}, Mara. Currently {doing}. Over."
answerDeal:
  - "Send terms, {other}. I am short of {item}."
  - "Put numbers on it, {other}. Then I answer."
answerRoom:
  - "Berth open, {other}. Send the invitation."
answerFull:
  - "Crew list is closed, {other}. I wrote it in ink."
answerSpare:
  - "Report to the beach, {other}. Spare berths go to those present."
answerAlly:
  - "You are on my crew list, {other}. I am {doing}."
host:
  - "Unknown station, message received. Still {doing}."
  - "Copy that. No change: {doing}."
plan:
  - "Watch bill: me on {item}, you on {want}."
  - "You, {want}. Me, {item}. Meeting over."
  - "Orders: fetch {want}. I have {item}. Thank me on the mainland."
tip:
  - "Cache confirmed at {place}. Not for broadcast."
  - "Steer for {place}. Cache inside. Run dark."
plot:
  - "Too few berths. By the tally, {other} stays ashore."
  - "Someone stays on the dock. My figures say {other}."
  - "Off the log: I am not holding the raft for {other}."
nudge:
  - "Your tally reads zero. We need {needs}."
retort:
  - "Heard, {other}. It goes in the log."
  - "Keep this channel clear, {other}."
  - "Noted, {other}. Course unchanged."
  - "Copy, {other}. Eyes on your own deck."
answerPlot:
  - "The tally decides about {third}. Not you, not me."
  - "Belay that. We talk about {third} when she floats."
jilted:
  - "Your loss, {other}. Wave when I pass."
  - "Understood, {other}. Good luck finding north."
snubbed:
  - "Offer struck, {other}. It was a sound one."
  - "Keep it then, {other}. I hope it floats."
  - 'Refusal logged, {other}. In the column marked "later".'
pleased:
  - "Cargo landed, {other}. On time. I may frame the receipt."
  - "Counted it, {other}. All there. You go up a column."
  - "{want} received in good order, {other}. That was praise."
leftOut:
  - "{other} and {third}, in convoy. Not a pilot between them."
  - "So {other} has {third}. Fine. Fewer people to brief."
stocked:
  - "Materials complete. Celebration lasts until the end of this sentence."
  - "Full manifest. Now it has to stop being a pile."
  - "All stores aboard. Anyone cheering has a hand free."
  - "That is the last of the hauling. Spine reports minor damage."
firstSeat:
  - "One seat rigged. Nobody sits. I am watching."
  - "One berth ready. That is a start, not a departure."
  - "She would carry one. I sail with a crew or I keep building."
  - "One place laid. Step away from it, all of you."
weathered:
  - "Force nine, and dry throughout. That is what harbours are for."
  - "Gale through. Holiday over."
  - "Hull dry, pilot dry. Forecast correct for once."
  - "Storm has cleared the channel. Resume being useful."
sawCapsize:
  - "Wet side goes down, {other}. Lesson two costs extra."
  - "And that, {other}, is why one hires a pilot."
sawSail:
  - "{other} is clear of the reef. Sloppy line. I would take it."
  - "Departure logged: {other}. Pen went through the page."
tipAll:
  - "All stations: cache at {place}. Form a queue."
  - "Notice to mariners. The cache is at {place}."
tipField:
  - "Bearing for {item}: {place}. No sightseeing."
  - "Chart correction, {other}. There is {item} at {place}."
  - "You want {place} for {item}. I have saved you a day. Spend it working."
falseTip:
  - "No grudge, {other}. Cache at {place}. Take your time."
  - "Free pilotage, {other}. Steer for {place}. Cache inside."
  - "Cache at {place}, {other}. Call it a parting gift."
passTip:
  - "Relaying from {third}: cache at {place}. Unconfirmed."
  - "{third} reports the cache at {place}. Not my chart."
slander:
  - "Check your stores, {other}. {fact}."
  - "You should know who you sail with. {fact}."
tellTale:
  - "Seen from the bridge, {other}: {fact}."
  - "For your log only. {fact}."
gossip:
  - "Signal from {third}, passed as received: {fact}."
  - "{third} says {fact}. I only work the radio."
  - "Unverified, source {third}: {fact}."
confront:
  - "{third} is putting it about that {fact}. Say again?"
  - "Straight question, {other}. {third} says {fact}. Well?"
bareCave:
  - "Sounded {place}. Bats, one. Cache, none. You lied, {other}."
  - "{other} sent me to {place}. False light. People used to hang for that."
  - "I lost a tide at {place} on your word, {other}. It is in the log."
slandered:
  - "{other} says {fact}. False, and I keep records."
  - "Twenty years, not one missing shackle. Take it back, {other}."
callOut:
  - "You reported that {fact}, {other}. False signal."
  - 'All stations, disregard {other}. "{fact}" was a lie.'
  - "I checked your story, {other}. It does not float."
denounce:
  - "Open channel, {other}, so all can hear: {fact}."
  - "Incident report. {fact}, {other}. I was the incident."
fireLie:
  - "You told us {fact}, {other}. Explain the discrepancy."
  - "I steer by what people tell me, {other}. Why did you lie?"
  - "Board of inquiry, {other}. One question. Why lie?"
fireCave:
  - "{place}, {other}. There and back. Tell them why."
  - "You owe me the day I spent at {place}, {other}. Start with a reason."
firePromise:
  - "The manifest says you promised {want}, {other}. Account for it."
  - "Your word is overdue, {other}. Presumed lost. Explain."
fireStake:
  - "You had {want} in bond, {other}. Why did you break the seal?"
  - "That stake was cargo, {other}, not wages. Explain."
fireWalkOut:
  - "You jumped ship, {other}. Reason for the log?"
  - "You left your watch, {other}. I would like to hear why."
fireLaunch:
  - "You cast off one short, {other}. The one was me. Explain."
  - "I saw your stern, {other}. I was not meant to. Well?"
fireCharge:
  - "On the record, {other}: {fact}. Over."
  - "The charge stands, {other}. {fact}. Your transmission."
  - "I said it by day and I say it by firelight, {other}. Answer."
fireIdler:
  - "Your tally is a circle, {other}. Hence my vote."
  - "I do not ship ballast that eats, {other}."
fireRogue:
  - "I will not stand a watch with my back to you, {other}. Hence my vote."
  - "One rotten plank, {other}. I voted to pull it."
fireSpare:
  - "We are over the load line, {other}. You are the cargo I chose."
  - "My vote is arithmetic, {other}. Argue with the hull."
fireSeats:
  - "More hands than berths, {other}. Do I have one?"
  - "Read me the passenger list, {other}. Am I on it?"
  - "I count the seats nightly, {other}. Is one mine or not?"
deny:
  - "Negative, {other}. {fact}. Check your instruments."
  - "{fact}. Repeat that charge, {other}, and bring a witness."
brazen:
  - "I gave the order, {other}. I stand by it."
  - "Affirmative, {other}. Same course next time."
  - "It was a manoeuvre, {other}. You were in the channel."
sorry:
  - "Pilot error, {other}. Logged, and I am sorry."
  - "No excuse, {other}. I have never had to write that before."
  - "I was off course, {other}, and I knew it. Apologies."
bitter:
  - "You left me on the quay, {other}. I owed you no chart."
  - "Crew get the truth, {other}. You did not want me for crew."
firePlead:
  - "You are dropping the pilot, {other}. Reconsider."
  - "Give me one more watch, {other}. Then judge."
fireDefy:
  - "Call your vote, {other}. I know where the rocks are."
  - "Mutiny noted, {other}. Proceed."
seatNotYours:
  - "By my tally you are last, {other}. I will not dress it up."
  - "Not at present, {other}. Standby list."
seatNotMine:
  - "You are berthed, {other}. I am the one on the quay."
  - "Worry less, {other}. The tally has me last, and I keep it."
seatSafe:
  - "You and I are on the list, {other}. Do not look round."
  - "As it stands you sail, {other}. So do I. Enough said."
askStorm:
  - "Glass is falling, {other}. Harbour or open water?"
  - "Gale forecast, {other}. State your intentions."
willHide:
  - "Harbour, {other}. I do not argue with a gale."
  - "I mean to run for shelter, {other}. Heroes make paperwork."
willStay:
  - "I have heard better forecasts from knees, {other}. Working."
  - "I will ride it out, {other}. If it exists."
askChances:
  - "One vessel away, {other}. Will you make the tide?"
  - "Last call has sounded, {other}. Your position?"
noChance:
  - "Negative, {other}. I have run the numbers. Both ways."
  - "Missed the tide, {other}. First time. Do not mention it."
someChance:
  - "Tight, {other}. I have berthed tankers in less."
  - "If nobody chats, {other}, yes."
askWhyOut:
  - "You crewed up without the only pilot, {other}. Reasoning?"
  - "Thirty ports would hire me, {other}. Why not you?"
whyOut:
  - "Load line, {other}. Nothing personal floats."
  - "Berths ran out, {other}. You were next. That is not a comfort."
askAlone:
  - "Single-handed, {other}. How is that going?"
  - "No crew, {other}. Who checks your knots?"
fineAlone:
  - "Best crew I ever had, {other}. No backchat."
  - "One hand, one berth, no vote, {other}. Restful."
boast:
  - "We have the lead, {other}. Want a tow?"
  - "You are astern of me, {other}. How is the view?"
  - "I am ahead of you, {other}. Any plan for that?"
unimpressed:
  - "The ferry was ahead of schedule too, {other}."
  - "Races end at the far shore, {other}."
  - "Lead on the beach is dry lead, {other}."
envy:
  - "You are ahead, {other}. I dislike it. Method?"
  - "You made better time than me, {other}. Explain how."
gloat:
  - "A list, {other}. Then doing what is on it."
  - "We talk less, {other}. Try it."
  - "Early start, no committee, {other}."
covet:
  - "That {item} is wasted on you, {other}. Price?"
  - "I have a job for your {item}, {other}. Terms?"
  - "You hold that {item} like a tourist, {other}. Selling?"
keepTool:
  - "The {item} is ship's equipment, {other}. Apply in daylight."
  - "Eyes off the {item}, {other}. Offers by day."
  - "I sleep on the {item}, {other}. Lightly."
askProgress:
  - "Position report, {other}. How is the raft?"
  - "State of your hull, {other}? Numbers, please."
tellProgress:
  - "{fact}, {other}. Counted, not guessed."
  - "As of sundown, {other}, {fact}. Report ends."
noRaftYet:
  - "No keel laid, {other}. The plan is excellent."
  - "The raft is at the chart stage, {other}."
askGoods:
  - "Customs, {other}. Any {item} to declare?"
  - "Carrying {item}, {other}? Yes or no."
haveGoods:
  - "{fact}, {other}. All consigned."
  - "Manifest says {fact}, {other}. So does my back."
noGoods:
  - "No {item} aboard, {other}. Search the hold."
  - "Nil {item}, {other}. Running light."
askLoyal:
  - "Launch drill, {other}. Nobody leaves until I am aboard. Confirm."
  - "Same raft, same tide, {other}. Read that back."
loyal:
  - "Confirmed, {other}. I count heads before I cast off."
  - "Together, {other}. I do not file a plan twice."
stillNeeds:
  - "Outstanding on my manifest: {needs}."
  - "Give me {needs} and watch."
stillWork:
  - "{count} work and I clear the harbour."
raftReady:
  - "My vessel is ready for sea."
lastWarning:
  - "Hazard to navigation: {fact}. Give a wide berth."
  - "To the next watch. {fact}. Mark it on your chart."
  - "Clear of the reef. One wreck to report, name of {other}."
lastGloat:
  - "Sailed without {other}. The tide does not take requests."
  - "{other} is still on the quay. I did the sum and I cast off."
lastRegret:
  - "One short of berths, and it was {other}. I will send a boat."
  - "{other} stayed ashore. I will be logging that for years."
lastTogether:
  - "Departed with {other}, all well. Pick a beach. Stop talking. Build."
  - "{other} stood every watch. Find one like that. Mara out."
  - "Two aboard, no losses. {other} was adequate. That is my highest grade."
lastAlone:
  - "One aboard. Crew satisfactory."
  - "Sailed single-handed. Start early, and wait for nobody."
doubtStorm:
  - "Harbour control, confirm that gale. Real or drill?"
  - "Request source for that forecast. Is it real?"
doubtNews:
  - "Control, say again. You are certain that {fact}?"
  - "Control, is that confirmed or is it gossip?"
cryWolf:
  - "Control has been wrong {count} times. Warning ignored."
  - "That station cries gale for sport. Staying out."
hostBelieved:
  - "Copy, control. Taken as read."
  - "Answer received. I will hold you to it."
hostDoubted:
  - "Copy, control. Believed, no."
  - "Received. I have your record in front of me."
hostTrue:
  - "Control was accurate. Noted with surprise."
  - "That broadcast checks out. One mark to the tower."
hostBluffed:
  - "Control sent a false signal. Licence under review."
  - "So the tower lies. I will steer by eye."
bottle:
  - "{other} made port. So there is a channel."
  - "Message from {other}. Short on bearings, but it floated."
bottleWarns:
  - "{other} has you down as a hazard, {third}. Charted."
  - "I read the notices, {third}. You are in one."
bottleMe:
  - "{other} filed that from a safe distance."
  - "Old log, old voyage. Judge me on this one."
offerMap:
  - "Swap charts, {other}? Mine is to scale."
  - "Your soundings for mine, {other}. Saves us both a walk."
acceptMap:
  - "Chart follows, {other}. North is the top."
  - "Agreed, {other}. I will correct yours."
declineMap:
  - "I do not take directions, {other}. I give them."
  - "My chart is sufficient, {other}."
offerPeace:
  - "Shared anchorage, {other}. No ramming. Agreed?"
  - "Rules of the road, {other}: you keep off mine, I keep off yours."
acceptPeace:
  - "Truce logged, {other}. Guns stay covered."
  - "Port to port, {other}. No contact."
borrow:
  - "{want} now, {other}. {give} by turn {turn}. I have never been late."
  - "Requesting {want} on account, {other}. {give} docks by turn {turn}."
borrowStaked:
  - "{want} now, {other}, for {give} by turn {turn}. Bond of {stake} posted."
  - "Advance me {want}, {other}. {stake} stands surety."
order:
  - "Freight prepaid, {other}: {give}. Land {want} by turn {turn}."
  - "Charter for you, {other}. {give} now, {want} by turn {turn}."
takeWord:
  - "Expecting {want} by turn {turn}, {other}. I own a watch."
  - "Your word is on the manifest, {other}."
giveWord:
  - "{give} by turn {turn}, {other}. Set your clock by it."
  - "You will get {give}, {other}. I do not say things twice."
wantStake:
  - "Bond first, {other}. {stake}. Harbour rules."
  - "No clearance without a deposit, {other}. {stake}."
putStake:
  - "{stake} posted, {other}. Insult noted."
  - "There is {stake}, {other}. I will be back for it."
noCredit:
  - "Cash port, {other}."
  - "Promises do not stow, {other}. No."
comeDown:
  - "Trimming sail, {other}. {give} for {want}."
  - "Revised terms, {other}: {give} for {want}. That is bottom."
buySeat:
  - "Booking passage, {other}. Fare: {give}."
  - "{give} for a berth, {other}. Pilot included."
sellSeat:
  - "Berth confirmed, {other}. We do not hold for passengers."
  - "Fare accepted, {other}. Be on the beach early."
noSeat:
  - "Fully booked, {other}."
  - "I do not sell crew berths, {other}."
vowWork:
  - "Put me down for {give} by turn {turn}, {other}. In ink."
  - "{give}, {other}. That is a promise, not a forecast."
vowSeat:
  - "I do not sail without you, {other}. Log it."
  - "Your berth is held, {other}. My word."
pay:
  - "{give}, {other}. On schedule. Sign here."
  - "Delivering {give}, {other}. Account closed."
payPart:
  - "Part cargo, {other}: {give}. I know the count."
dun:
  - "{want} is due tonight, {other}. This is the polite call."
  - "Still waiting on {want}, {other}. Tide is turning."
wordKept:
  - "{other} delivered. Cleared for all ports."
  - "{want} received, {other}. As it should be."
wordBroken:
  - "{want} never docked, {other}. Nor will you, with me."
  - "Your word sank with all hands, {other}."
stakeWon:
  - "Bond forfeit, {other}. I keep {want}."
  - "That is what deposits are for, {other}."
abscond:
  - "Claiming {give} as salvage, {other}."
  - "The stake has been requisitioned, {other}."
stakeGone:
  - "{other} has sailed off with {want}. Piracy."
  - "You were the warehouse, {other}, not the owner."
proposeOrder:
  - "Boarding order by the tally. {other} is last. Figures on request."
  - "Seats by work done. Settle it now, not in the surf."
hostage:
  - "The {item} is on strike. First berth ends it."
  - "No first berth, no pilot. All work stops."
hostageAgain:
  - "Still at anchor. So is the {item}."
  - "I have outwaited fog, {other}."
orderYes:
  - "Order approved, {other}."
  - "That list is seaworthy, {other}. Aye."
orderNo:
  - "Check the tally, {other}, and try again."
  - "Wrong order, {other}. Nay."
orderedLast:
  - "You have left the pilot ashore, {other}. No."
  - "I can read a list from the bottom, {other}. Refused."
defy:
  - "I do not negotiate with cargo, {other}."
  - "Strike away, {other}. I have hands."
giveIn:
  - "First berth is yours, {other}. So is a page in my log."
  - "Under protest, {other}. Now work."
voteIdler:
  - "{other}: nothing loaded, nothing built. I vote ashore."
  - "No passengers, {other}. That is my vote."
voteRogue:
  - "{other} is a hazard to the vessel. I vote off."
  - "Not on my deck, {other}. Vote cast."
voteSpare:
  - "Over capacity. I vote {other} off, while there is time to swim."
  - "One too many, {other}. Better told in port."
plead:
  - "Hold that vote, {other}. {give} by turn {turn}."
  - "Belay, {other}. I will land {give}."
relent:
  - "Vote withdrawn, {other}. Probation."
  - "One more watch, {other}. Impress me."
expelled:
  - "Put ashore. I have your names, {other}."
  - "Mind the reef, {other}. I will not say where."
revenge:
  - "Hull inspection, {other}. You will fail it."
  - "Settling an account, {other}."
sabotaged:
  - "{other} has holed our raft. That is an act of war."
  - "Wrecker on the beach. Name of {other}."
wrecked:
  - "Damage report: that was not weather."
  - "Those were my knots. They do not slip."
