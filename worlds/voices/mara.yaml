arrive:
  - "Mara, harbour pilot. One {item}, no injuries. Sound off."
  - "All stations, Mara. Ashore with the {item}. Report your gear."
explore: ["No {item} on my chart. Going to survey.", "Searching for {item}. Will report."]
gather:
  - "On {item}. Still short {needs}."
  - "Manifest reads {needs} to go. {item} is my watch."
  - "Making for {place}. Cargo: {item}."
deliver: ["Inbound to {place} with {give}.", "{give} aboard. Docking at {place}."]
build: ["{count} work to seaworthy. Keep the pace.", "Hull at {place} wants {count} more. Lashing now."]
hungry: ["Low on fuel. Putting in for {item}.", "Breaking off for {item}. Back on station shortly."]
hunt: ["Short detour. Sounding {place}.", "Checking {place}. One pass only."]
salvage: ["Salvage at {place}. Claiming it."]
shelter: ["Gale warning. Riding it out in {place}.", "Weather closing. I am in {place} until it clears."]
brave: ["Forecast noted. Holding course.", "No time for harbour. Staying out."]
launch: ["{other}, aboard. Cast off.", "Tide is right, {other}. Lines away."]
launchAlone: ["Sailing short-handed. Casting off.", "No crew on deck. I go regardless."]
beg: ["{other}, you have an empty berth. Pilot requesting passage."]
invite:
  - "{other}. One raft, two watches. Sign on?"
  - "{other}, your {item} and my plan. Crew up."
  - "I need a hand who works, {other}. You?"
join: ["Aye, {other}. Pull your weight.", "Signed on, {other}. I keep the tally."]
refuseAlly: ["Negative, {other}. Course is set.", "Not this voyage, {other}."]
crewFull: ["More hands than berths, {other}. Negative."]
distrust: ["You are in my log, {other}. No.", "I do not ship with you, {other}."]
offer:
  - "{other}. My {give}, your {want}. Over."
  - "{other}, transfer proposed: {give} for {want}."
  - "{give} going out, {want} coming in. Confirm, {other}."
counter: ["Short weight, {other}. {give} for {want}.", "Correction, {other}: {want} for my {give}."]
meet: ["Midchannel, {other}. {give} for {want}. Final."]
accept: ["Confirmed, {other}.", "Logged, {other}. {want} by nightfall."]
decline: ["Negative, {other}.", "Numbers do not float, {other}.", "No, {other}. Out."]
cannot: ["Cannot release {give}, {other}."]
askFood: ["{other}, running on fumes. Send {item}."]
feed: ["Rations on the way, {other}. Then back to work."]
thanks: ["Received, {other}. Credited."]
accuse:
  - "All stations: {other} went for my {item}. Logged."
  - "Hands off my {item}, {other}. That goes in the log."
witness: ["Piracy sighted. {other}, after the {item}."]
battered: ["Took a beating. {item} overboard.", "Misread the sky. My error."]
falseAlarm: ["No gale. Marking that forecast down."]
abandoned: ["{other} sailed without me. I will remember the name."]
capsized: ["Swamped. Bailing. We go again."]
betrayed: ["You cast off without me, {other}. The sea noticed. So did I."]
deserted: ["{other} has jumped ship. Close ranks."]
letDown: ["{other}, your cargo never docked. Noted."]
rival: ["Vessel at {place} is pulling ahead. More speed."]
lastCall: ["{count} of tide left. All hands."]
stranded: ["Missed the tide. Pilot remains ashore."]
answer: ["Copy, {other}. I am {doing}.", "{other}, Mara. Currently {doing}. Over."]
answerDeal: ["Send terms, {other}. I am short of {item}.", "Put numbers on it, {other}. Then I answer."]
answerRoom: ["One berth open, {other}. Send the invitation."]
answerFull: ["Not taking crew, {other}."]
answerAlly: ["You are on my crew list, {other}. I am {doing}."]
host: ["Unknown station, message received. Still {doing}.", "Copy that. No change: {doing}."]
plan: ["Watch bill: me on {item}, you on {want}."]
tip: ["Cache confirmed at {place}. Not for broadcast."]
plot: ["Too few berths. By the tally, {other} stays ashore."]
nudge: ["Your tally reads zero. We need {needs}."]
