/** Said with a claim. {fact} is the claim in words, and {third} the teller who is named. */
export const CLAIMS = {
  tipAll: ["The cache is at {place}, and there is enough for all.", "Everyone, the cache is at {place}."],
  tipField: ["You will find {item} at {place}.", "For {item}, {other}, go to {place}."],
  falseTip: ["No hard feelings, {other}. The cache is at {place}.", "Try {place}. The cache is there."],
  passTip: ["{third} says that the cache is at {place}.", "I hear from {third} that {place} has the cache."],
  slander: ["You should know that {fact}.", "Count your things, {other}: {fact}."],
  tellTale: ["I saw it myself, {other}: {fact}.", "Keep this in mind: {fact}."],
  gossip: ["{third} tells me that {fact}.", "Have you heard, {other}? {third} says {fact}."],
  confront: ["{third} says {fact}. I thought you should know.", "{other}, {third} is saying that {fact}."],
  bareCave: ["I walked to {place}, {other}. There is no cache. You lied.", "{place} is bare, and {other} knew it."],
  slandered: ["{other} has been saying that {fact}. It is a lie.", "You lied about me, {other}."],
  callOut: ["{other}, you said {fact}. That was a lie.", "You lied, {other}, and I know it."],
  denounce: ["{other}, {fact}, and everyone should know it.", "Let them all hear it, {other}: {fact}."],
};
