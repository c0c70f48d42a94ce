/** Said about yesterday's small wins and slights, one's own and other people's. */
export const BANTER = {
  jilted: ["I will find another crew, {other}.", "You may regret that no, {other}."],
  snubbed: ["I thought it a fair offer, {other}.", "Suit yourself, {other}."],
  pleased: ["Your {want} arrived, {other}. Good doing business.", "A fair swap, {other}."],
  leftOut: ["So {other} has {third}, and I have nobody.", "That was quick, {other}."],
  stocked: ["That is all the materials. Now to build.", "No more fetching."],
  firstSeat: ["The raft has one seat, and there are more of us than that.", "One seat. Nobody get ideas."],
  weathered: ["That was a real one. I am glad of the shelter.", "The storm missed me."],
  sawCapsize: ["That was a short voyage, {other}.", "Back so soon, {other}?"],
  sawSail: ["There goes {other}.", "{other} is away, and I am still here."],
};
