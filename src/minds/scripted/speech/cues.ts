import type { ActorId } from "../../../engine/state.js";

/**
 * The situations that a scripted mind has words for, with the plain lines that serve a persona whose `lines` leave
 * one out. They show every placeholder that a situation offers; a line is used only when all of its own have values.
 */
export const PLAIN_LINES = {
  // Said about the day's work.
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
  launchAlone: ["I am launching. Wish me luck.", "I cannot wait any longer. I am pushing off."],
  beg: ["{other}, you have a seat to spare. I am coming to {place}.", "Room for one more, {other}? I can work."],
  // A betrayer's lies, told while launching early or stealing.
  betray: ["Keep at it, {other}. I am only checking the knots.", "Nobody is leaving without you, {other}."],
  innocent: ["Do not mind me, {other}. Just passing.", "I am only looking at your {item}, {other}."],
  // Said with a deal.
  invite: ["{other}, shall we build one raft together?", "{other}, with your {item} we would be quicker as a team."],
  join: ["I am in, {other}.", "Agreed, {other}. One raft."],
  refuseAlly: ["Not now, {other}.", "I will stay as I am, {other}."],
  crewFull: ["There are not enough seats for that, {other}.", "Count the seats, {other}. No."],
  distrust: ["I know what you did, {other}. No.", "Not with you, {other}."],
  offer: ["{other}, my {give} for your {want}?", "{other}, I can give you {give} for {want}."],
  counter: ["Not at that price, {other}. {give} for {want}.", "Make it {want} for my {give}, {other}."],
  meet: ["Meet me halfway, {other}: {give} for {want}.", "Split the difference, {other}. {give} for {want}."],
  accept: ["Deal, {other}.", "{want} for {give}. Done, {other}."],
  decline: ["No deal, {other}.", "I will keep my {give}, {other}."],
  cannot: ["I cannot spare {give}, {other}.", "Ask someone else for {give}, {other}."],
  askFood: ["{other}, can you spare some {item}?", "I am nearly spent, {other}. Any {item}?"],
  feed: ["Take it, {other}. You need it.", "Here is {give}, {other}."],
  thanks: ["Thank you, {other}.", "That is kind, {other}."],
  // Said about what has just happened.
  accuse: ["{other} went for my {item}. Watch your things.", "I saw that, {other}. Hands off my {item}."],
  witness: ["I saw {other} go for someone else's {item}.", "Watch {other}, and watch your {item}."],
  battered: ["That storm cost me {item}.", "I should have taken shelter."],
  falseAlarm: ["So much for the storm.", "All that for a clear sky."],
  abandoned: ["{other} left without me.", "I built that raft too, {other}."],
  capsized: ["That did not go as planned.", "The raft needs a little repair."],
  betrayed: ["You tried to leave without me, {other}.", "I saw who was on that raft, {other}."],
  deserted: ["So {other} has walked out.", "Go, then, {other}."],
  letDown: ["We had a deal, {other}.", "{other} did not deliver."],
  rival: ["The raft at {place} is ahead of mine. Time to hurry.", "They are further along at {place} than I like."],
  lastCall: ["Only {count} left. Hurry.", "One raft has gone, and there is not long for the next."],
  stranded: ["I do not think I am getting off this island.", "There is no time left for a raft of mine."],
  // Answers. {doing} completes "I am ...".
  answer: ["I hear you, {other}. I am {doing}.", "I am {doing}, {other}."],
  answerDeal: ["Make me an offer, {other}. I could use {item}.", "Put it in an offer, {other}, and I will answer."],
  answerRoom: [
    "There is room, {other}. Invite me and we will see.",
    "I could use a crewmate, {other}. Ask me properly.",
  ],
  answerFull: ["My seats are spoken for, {other}.", "I am not looking for crew, {other}."],
  answerAlly: ["We are one crew, {other}. I am {doing}.", "I am with you, {other}, and {doing}."],
  host: ["I heard that. I am still {doing}.", "Whoever that was, I am {doing}."],
  // Whispered.
  plan: ["I will fetch {item}. You take {want}.", "You get {want}, and leave {item} to me."],
  tip: ["The cache is at {place}. Keep it quiet.", "Go to {place}. The cache is there."],
  plot: ["There are too few seats. {other} is the one who stays.", "When we launch, it is you and me, not {other}."],
  nudge: ["The raft needs {needs}. Can you help?", "You have put nothing in yet. We need {needs}."],
} satisfies Record<string, string[]>;

export type Cue = keyof typeof PLAIN_LINES;
export type Slots = Record<string, string | undefined>;

/** Something that could be said, aloud or, with `to`, in a whisper. */
export interface Remark {
  cue: Cue;
  slots?: Slots;
  to?: ActorId;
}
