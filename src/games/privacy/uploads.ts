import { attempt, isPlainObject, mapValues, once, pickBy, uniq } from "es-toolkit";
import type { Row } from "../../store/privacy/records.js";
import { loadNamedWorld, worldNames } from "../../worlds/load.js";
import { blankPersona, spokenTagline } from "../running/company.js";
import { ERASED } from "./censor.js";
import { stringsIn } from "./json.js";

/** What an upload can inherit, or be given for want of its own. None of it is a member's. */
const stock = once((): Set<string> => {
  const bundled = worldNames().map((name) => attempt(() => loadNamedWorld(name))[1]);
  return new Set(stringsIn([ERASED, blankPersona("Nobody"), bundled]));
});

const stockIn = (value: unknown): string[] => stringsIn(value).filter((text) => stock().has(text));
const ownIn = (value: unknown): string[] => stringsIn(value).filter((text) => !stock().has(text));

/** No rule reads these parts. Names and settings are what a replay goes by, and stay. */
function withStockProse(persona: Row): Row {
  const blank = blankPersona("Nobody");
  const lines = isPlainObject(persona.lines) ? mapValues(persona.lines, stockIn) : {};
  return {
    ...persona,
    tagline: stockIn(persona.tagline)[0] ?? blank.tagline,
    voice: stockIn(persona.voice)[0] ?? blank.voice,
    tendencies: stockIn(persona.tendencies),
    lines: pickBy(lines, ({ length }) => length > 0),
  };
}

/** Takes the uploader's prose out of a game's copy of their world. `words` are what the game may have repeated. */
export function withoutProse(world: unknown): { world: unknown; words: string[] } {
  if (!isPlainObject(world)) return { world, words: [] };
  const cast: Row[] = Array.isArray(world.cast) ? world.cast.filter(isPlainObject) : [];
  const told = cast.map(({ tagline, voice, tendencies }) => [
    tagline,
    ownIn(tagline).map(spokenTagline),
    voice,
    tendencies,
  ]);
  return {
    world: {
      ...world,
      title: stockIn(world.title)[0] ?? ERASED,
      premise: stockIn(world.premise)[0] ?? ERASED,
      cast: cast.map(withStockProse),
    },
    words: uniq(ownIn([world.title, world.premise, told])),
  };
}
