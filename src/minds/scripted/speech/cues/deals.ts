/** Said with a deal. */
export const DEALS = {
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
};
