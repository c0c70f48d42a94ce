import { isPlainObject, pick, uniq } from "es-toolkit";
import type { Row } from "../../store/privacy/records.js";
import { isUploaded } from "../../worlds/upload.js";
import { blankPersona, spokenTagline } from "../running/company.js";
import { ERASED } from "./censor.js";
import { stringsIn } from "./json.js";

/** No rule reads these. Names and settings are what a replay goes by, and stay. */
const PROSE = ["tagline", "voice", "tendencies", "lines"] as const;

const castOf = ({ cast }: Row): Row[] => (Array.isArray(cast) ? cast.filter(isPlainObject) : []);

/** The same for an uploaded world and for a rematch's copy of it, whoever hosted that. Nothing for any other world. */
export function uploadMark(world: unknown): string | undefined {
  if (!isPlainObject(world) || !isUploaded(String(world.id))) return undefined;
  return JSON.stringify([world.id, world.title, world.premise, castOf(world).map((persona) => pick(persona, PROSE))]);
}

/** Takes the prose out of a game's copy of an uploaded world. `words` are what the game may have repeated. */
export function withoutProse(world: unknown): { world: unknown; words: string[] } {
  if (!isPlainObject(world)) return { world, words: [] };
  const blank = pick(blankPersona("Nobody"), PROSE);
  const cast = castOf(world);
  const told = cast.flatMap(({ tagline, voice, tendencies }) => [
    tagline,
    spokenTagline(String(tagline ?? "")),
    voice,
    tendencies,
  ]);
  return {
    world: { ...world, title: ERASED, premise: ERASED, cast: cast.map((persona) => ({ ...persona, ...blank })) },
    words: uniq(stringsIn([world.premise, ...told])).filter((text) => ![ERASED, blank.voice, ""].includes(text)),
  };
}
