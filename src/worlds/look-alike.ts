import unhomoglyph from "unhomoglyph";
import { withoutEmoji } from "./names.js";

const bare = (text: string): string => text.normalize("NFKD").replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "");
const letters = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, "");

/** Unicode's confusables go by letter case ("I" is like "l", and "i" is not), so a name has a shape for each order. */
function shapesOf(name: string): string[] {
  const plain = letters(bare(withoutEmoji(name)));
  return [unhomoglyph(plain), plain].map((text) => bare(unhomoglyph(text.toLowerCase())).toLowerCase());
}

/** Whether one name could pass for another: by letter case, accents, spaces, emoji or another alphabet's letters. */
export function looksLike(a: string, b: string): boolean {
  const shapes = shapesOf(a);
  return shapesOf(b).some((shape) => shapes.includes(shape));
}
