/** The two parties to a deal. */
export type Party = "speaker" | "other";

const TO_THE_OTHER =
  /\b(?:(?:give|send|pay|save|do|meet|harm|rob|from|sabotage) (?:you|him|her|them)|sabotage (?:your|his|their) raft)\b/gi;

type Signs = Record<Party, RegExp>;
const DOERS: Signs = {
  speaker: /\b(?:i|my (?:raft|promise))\b/i,
  other: /\b(?:me|(?:your|his|her|their) (?:raft|promise))\b/i,
};
const OWNERS: Signs = { speaker: /\b(?:my|our(?! raft))\b/i, other: /\b(?:your|his|her|their)\b/i };

function pointsTo(text: string, party: Party, signs: Signs[]): boolean {
  const rest = text.replace(TO_THE_OTHER, "");
  // What is done to the other is done by the speaker.
  return (party === "speaker" && rest !== text) || signs.some((sign) => sign[party].test(rest));
}

/** Whether the words have this party keep a promise: "give me 2 wood" is for the other to do. */
export const doneBy = (text: string, party: Party): boolean => pointsTo(text, party, [DOERS]);

/** Whether the words have this party put something into a deal, as its doer or its owner. */
export const comesFrom = (text: string, party: Party): boolean => pointsTo(text, party, [DOERS, OWNERS]);

/** A stake is put up by whoever promises, and by the speaker if both do. */
export const isWrongStake = (text: string, speakerPromises: boolean): boolean =>
  comesFrom(text, speakerPromises ? "other" : "speaker");

/** What the speaker puts in, then what the other does. Undefined where the words leave that in doubt. */
export function inOrder(first: string, second: string): [mine: string, theirs: string] | undefined {
  const [firstIsTheirs, secondIsMine] = [comesFrom(first, "other"), comesFrom(second, "speaker")];
  if (!firstIsTheirs && !secondIsMine) return [first, second];
  // One sign is not enough: "2 wood for my axe" may buy back a stolen axe.
  const certain = firstIsTheirs && secondIsMine && !comesFrom(first, "speaker") && !comesFrom(second, "other");
  return certain ? [second, first] : undefined;
}
