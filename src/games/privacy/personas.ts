import { attempt, difference, isPlainObject, pick } from "es-toolkit";
import { sameWord } from "../../common/text.js";
import type { Row } from "../../store/privacy/records.js";
import { loadNamedWorld } from "../../worlds/load.js";
import { Persona } from "../../worlds/world.js";
import { ERASED } from "./censor.js";
import { stringsIn } from "./json.js";

const PROSE = ["voice", "tagline", "tendencies", "icon"] as const;

/** Takes what a host wrote of their cast members out of a game's copy of its world. A name is an id there, and stays. */
export function withoutPersonas(world: unknown, entries: Row[]): { world: unknown; texts: string[] } {
  const texts: string[] = [];
  // An entry is kept under the name that it first had.
  const names = entries
    .filter(({ worldId }) => isPlainObject(world) && world.id === worldId)
    .flatMap(({ name, persona }) => stringsIn([name, isPlainObject(persona) && persona.name]));
  if (names.length === 0 || !isPlainObject(world) || !Array.isArray(world.cast)) return { world, texts };
  const shipped = attempt(() => loadNamedWorld(String(world.id)))[1]?.cast ?? [];
  const cast = world.cast.map((persona: unknown) => {
    if (!isPlainObject(persona) || !names.some((name) => sameWord(name, String(persona.name)))) return persona;
    const plain =
      shipped.find(({ name }) => name === persona.name) ??
      Persona.parse({ name: "Nobody", voice: ERASED, tendencies: [] });
    texts.push(...difference(stringsIn(pick(persona, PROSE)), stringsIn(pick(plain, PROSE))));
    return { ...persona, ...pick(plain, PROSE) };
  });
  return { world: { ...world, cast }, texts };
}
