/** Said about what has just happened. */
export const NEWS = {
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
};
