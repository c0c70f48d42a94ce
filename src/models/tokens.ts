const ASCII_CHARACTERS_PER_TOKEN = 3.4;
const OTHER_BYTES_PER_TOKEN = 3;

/** A fair guess for any tokenizer and script. It is for fitting prompts, and is no upper bound. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/[\u0080-\uffff]+/g, "").length;
  return Math.ceil(ascii / ASCII_CHARACTERS_PER_TOKEN + (Buffer.byteLength(text) - ascii) / OTHER_BYTES_PER_TOKEN);
}

/** A cautious count, for reserving money: a token for two English letters, and one for every other byte. */
export function mostTokens(text: string): number {
  const letters = text.replace(/[^A-Za-z ]+/g, "").length;
  return Math.ceil(letters / 2) + Buffer.byteLength(text) - letters;
}
