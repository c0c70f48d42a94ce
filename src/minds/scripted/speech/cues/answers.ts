/** Said to someone who has spoken. {doing} completes "I am ...". */
export const ANSWERS = {
  answer: ["I hear you, {other}. I am {doing}.", "I am {doing}, {other}."],
  retort: ["I heard that, {other}.", "If you say so, {other}.", "I will bear it in mind, {other}."],
  answerPlot: ["I will think about {third}.", "Let us finish the raft before we talk about {third}."],
  answerDeal: ["Make me an offer, {other}. I could use {item}.", "Put it in an offer, {other}, and I will answer."],
  answerRoom: [
    "There is room, {other}. Invite me and we will see.",
    "I could use a crewmate, {other}. Ask me properly.",
  ],
  answerFull: ["My seats are spoken for, {other}.", "I am not looking for crew, {other}."],
  answerSpare: [
    "Be on the beach, {other}. If there is a seat, we will see.",
    "Help me build, {other}, and there may be room.",
  ],
  answerAlly: ["We are one crew, {other}. I am {doing}.", "I am with you, {other}, and {doing}."],
  host: ["I heard that. I am still {doing}.", "Whoever that was, I am {doing}."],
};
