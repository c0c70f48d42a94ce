/** Said to the host or of the host, and about the bottle that {other} left in the last game. */
export const HOST_TALK = {
  doubtStorm: ["Is this storm real?", "Are you sure about this storm?"],
  doubtNews: ["Is it really true that {fact}?", "Why should we believe that?"],
  cryWolf: ["The host has been wrong {count} times. I am staying out.", "I have heard that warning before. No."],
  hostBelieved: ["That is an answer. I will take it.", "Thank you. I will bear it in mind."],
  hostDoubted: ["An answer, but your word is worth little.", "You have misled us before."],
  hostTrue: ["So the host was telling the truth.", "The host was right that time."],
  hostBluffed: ["So the host was bluffing. I will remember.", "The host lied to us."],
  bottle: ["So {other} got away. It can be done.", "Good advice from {other}."],
  bottleWarns: ["{other} warns us about you, {third}.", "I read that bottle, {third}."],
  bottleMe: ["That is only {other}'s side of it.", "Do not believe everything in a bottle."],
};
