import { attempt } from "es-toolkit";
import type { Field } from "../../engine/decision.js";
import { readCrew } from "../phrases/chores.js";
import { unquote } from "../phrases/people.js";
import type { Vocabulary } from "../vocabulary.js";

const LONGEST_TITLE = 30;
const LONGEST_CREW = 200;
const TALK = /[.,;:!?。，！？]|\b(i|me|my|we|us|you|your|let['’]?s|join|please|together|null|none)\b|[我你吧吗]/i;

function titleIn(text: string): string | undefined {
  const title = unquote(text);
  const isTitle = title !== "" && title.length <= LONGEST_TITLE && title.split(" ").length <= 4 && !TALK.test(title);
  return isTitle ? title : undefined;
}

/** Nothing but names will do: "Farewell, Bo" gives Bo no seat. */
function crewIn(text: string, vocabulary: Vocabulary): string[] | undefined {
  if (text.length > LONGEST_CREW || /[!?]/.test(text)) return undefined;
  const words = text.replace(/[、&[\]"]|\.$/g, " ").match(/\S+/g) ?? [];
  const clause = { type: "", verb: "", fields: [], words, secret: false, notes: [] };
  const aboard = (attempt(() => readCrew(clause, vocabulary))[1]?.aboard ?? []) as string[];
  return aboard.length > 0 && aboard.every((id) => Object.hasOwn(vocabulary.names, id)) ? aboard : undefined;
}

/** An alliance's name or a crew, from the "text" field. Models also chat in that field, and chat is left out. */
export function fromText(field: Field, text: unknown, vocabulary: Vocabulary): unknown {
  const words = Array.isArray(text) ? text.filter((part) => typeof part === "string").join(", ") : text;
  if (typeof words !== "string") return undefined;
  if (field === "name") return titleIn(words.trim());
  return field === "aboard" ? crewIn(words.normalize("NFKC").trim(), vocabulary) : undefined;
}
