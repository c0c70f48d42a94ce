/** Said to one ally. */
export const WHISPERS = {
  plan: ["I will fetch {item}. You take {want}.", "You get {want}, and leave {item} to me."],
  tip: ["The cache is at {place}. Keep it quiet.", "Go to {place}. The cache is there."],
  plot: ["There are too few seats. {other} is the one who stays.", "When we launch, it is you and me, not {other}."],
  nudge: ["The raft needs {needs}. Can you help?", "You have put nothing in yet. We need {needs}."],
};
