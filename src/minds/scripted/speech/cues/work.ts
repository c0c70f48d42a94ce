/** Said about the day's work. */
export const WORK = {
  arrive: ["I have the {item}. Who has what?", "Is anyone else alive? I washed up with the {item}."],
  explore: ["I am off to look for {item}.", "There must be {item} somewhere. I will find it."],
  gather: ["I am on {item}. The raft needs {needs}.", "I will get {item} from {place}."],
  deliver: ["Bringing {give} to {place}.", "I have {give} for the raft at {place}."],
  build: ["The raft needs {count} more work.", "I am building at {place}."],
  hungry: ["I need {item} before I do anything else.", "I am off to {place} for {item}."],
  hunt: ["I am going to have a look in {place}.", "Back soon. I want to see what is in {place}."],
  salvage: ["I am picking up {item} at {place}.", "{item} at {place}? I will have that."],
  idle: ["You all seem to have it in hand.", "I will help in a moment."],
  shelter: ["I am waiting out the storm in {place}.", "Not risking it. I will be in {place}."],
  brave: ["I am not stopping for that warning.", "Storm or no storm, I am staying out."],
  launch: ["Get aboard, {other}. We are leaving.", "It is time, {other}. Push off."],
  launchShort: [
    "I go tonight, {other}, with or without a second seat.",
    "One seat so far, {other}, and I cannot wait.",
  ],
  launchAlone: ["I am launching. Wish me luck.", "I cannot wait any longer. I am pushing off."],
  beg: ["{other}, you have a seat to spare. I am coming to {place}.", "Room for one more, {other}? I can work."],
  // A betrayer's lies, told while launching early or stealing.
  betray: ["Keep at it, {other}. I am only checking the knots.", "Nobody is leaving without you, {other}."],
  innocent: ["Do not mind me, {other}. Just passing.", "I am only looking at your {item}, {other}."],
};
