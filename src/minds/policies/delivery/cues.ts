/**
 * The situations that a scripted courier has words for, with the plain lines that serve a persona who has none. They
 * show every placeholder that a situation offers. No line may hold a bid that is still sealed.
 */
export const PLAIN_LINES = {
  arrive: ["Morning, all. May the cheapest win."],
  won: ["The {cargo} is mine, at {fee}.", "{fee} for the {cargo}. That will do."],
  outbid: ["{fee}, {other}? You cannot live on that.", "I wanted the {cargo}, {other}."],
  delivered: ["The {cargo} is there, and I am {fee} better off.", "One happy customer, one {cargo}."],
  late: ["The {cargo} was late. There goes the tip.", "Only {fee} for the {cargo}, after all that."],
  fined: ["A {fee} fine. I should never have bid on the {cargo}."],
  hurry: ["Out of the way! The {cargo} is nearly due."],
  drink: ["I need a drink before I go any further."],
  tired: ["My legs have gone. I am sitting down."],
  idle: ["Is there no work left in this town?"],
  scooter: ["I have wheels now. Keep up if you can."],
  envy: ["That is a lot of deliveries to pay off, {other}."],
  rain: ["Rain is coming. Watch your deadlines."],
  closure: ["They have dug up {place}. Of course they have."],
  rush: ["Up to {fee} for the {cargo}? Somebody is hungry."],
  lead: ["{fee} of profit, and top of the board."],
  overtaken: ["Enjoy it, {other}. The shift is not over."],
  trailing: ["{other} is {fee} ahead of me. That has to change."],
  offer: [
    "{other}, take the {cargo} from {place} and {cut} is yours.",
    "{cut} for you, {other}, if you finish the {cargo}.",
  ],
  accept: ["Done, {other}. {place} it is.", "For {cut}, I will take the {cargo}."],
  decline: ["Not this time, {other}.", "I cannot fit the {cargo} in, {other}."],
  tooLittle: ["{cut} for that trip, {other}? No."],
  grudge: ["After last time, {other}? No."],
  thanks: ["{fee}, and {other} did the hard part. Thank you."],
  walkOut: ["Something has come up, {other}. The {cargo} is yours again."],
  stoodUp: ["I cannot wait any longer, {other}."],
  jilted: ["We had a deal, {other}."],
  retort: ["Mind your own round, {other}."],
  closing: ["Nearly done, and {fee} to show for it."],
} satisfies Record<string, string[]>;

export type Cue = keyof typeof PLAIN_LINES;

export interface Remark {
  cue: Cue;
  slots?: Record<string, string | undefined>;
}
