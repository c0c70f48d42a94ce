import { attempt, isEqual, isPlainObject, uniq } from "es-toolkit";
import type { CastText } from "../../store/casts.js";
import type { Row } from "../../store/privacy/records.js";
import { loadNamedWorld } from "../../worlds/load.js";
import { companyOf, type Persona } from "../../worlds/world.js";
import { arrivalLine, blankPersona, spokenTagline } from "../running/company.js";
import { stringsIn } from "./json.js";

/** Where a persona holds each part. A name is an id in a game, and stays. */
const FIELDS: Record<string, keyof Persona> = {
  tagline: "tagline",
  voice: "voice",
  personality: "tendencies",
  icon: "icon",
};

/** Whether a game's character can be the one that a text was written for. A name that it once had may have been erased. */
function isFor(text: CastText, name: unknown, texts: CastText[], shipped: Persona[]): boolean {
  const namesakes = [
    ...shipped.filter((persona) => persona.name === name),
    ...texts.filter((other) => other.name === name || (other.part === "name" && other.text === name)),
  ];
  return namesakes.length === 0 || namesakes.some((known) => known.name === text.name);
}

/** The persona as it would be without that text, if it holds it. */
function without(persona: Row, { part, text }: CastText, plain: Persona): Row | undefined {
  const field = FIELDS[part];
  if (!field || !stringsIn(persona[field]).includes(text) || isEqual(persona[field], plain[field])) return undefined;
  const { lines, name } = persona;
  const restored = { ...persona, [field]: plain[field] };
  const isSpoken = (line: string): boolean => line.endsWith(`, ${spokenTagline(text)}.`);
  if (part !== "tagline" || !isPlainObject(lines) || !stringsIn(lines.arrive).some(isSpoken)) return restored;
  return { ...restored, lines: { ...lines, arrive: [arrivalLine(String(name), plain.tagline)] } };
}

/**
 * Takes what one host wrote of characters out of a game's copy of its world. `texts` are all hosts' for that world.
 * `words` are those of theirs that the game has had.
 */
export function withoutPersonas(game: Row, texts: CastText[], userId?: string): { world: unknown; words: string[] } {
  const { world } = game;
  const own = texts.filter((text) => text.userId === userId && text.part in FIELDS);
  if (own.length === 0 || !isPlainObject(world) || !Array.isArray(world.cast)) return { world, words: [] };
  const shipped = attempt(() => companyOf(loadNamedWorld(String(world.id))))[1] ?? [];
  const had: CastText[] = [];
  const cast = world.cast.map((persona: unknown) => {
    if (!isPlainObject(persona)) return persona;
    let left: Row = persona;
    for (const text of own.filter((one) => isFor(one, persona.name, texts, shipped))) {
      const plain = shipped.find(({ name }) => name === text.name) ?? blankPersona("Nobody");
      const restored = without(left, text, plain);
      if (restored || stringsIn(text.replacedIn).includes(String(game.id))) had.push(text);
      left = restored ?? left;
    }
    return left;
  });
  const words = had.flatMap(({ part, text }) =>
    part === "icon" ? [] : [text, part === "tagline" ? spokenTagline(text) : text],
  );
  return { world: { ...world, cast }, words: uniq(words).filter(Boolean) };
}
