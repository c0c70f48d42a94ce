import { minBy } from "es-toolkit";
import type { Reader } from "../../engine/mechanic.js";
import { Packs } from "../packs/slice.js";
import { Foe, weaponOf } from "./foe.js";
import { Goal } from "./goal/slice.js";
import { Roles, vacancies } from "./roles.js";

/** Everyone can tell who has the fewest roles, so only one steps forward. */
export function roleToCover(reader: Reader): string | undefined {
  const [role] = reader.has(Roles) ? vacancies(reader, reader.seen(Roles)) : [];
  const { crew } = reader.seen(Goal);
  const founders = crew.filter(({ late }) => !late);
  const next = minBy(founders.length > 0 ? founders : crew, ({ roles }) => roles.length);
  return next?.id === reader.me ? role : undefined;
}

export function mayFight(reader: Reader): boolean {
  const weapon = weaponOf(reader);
  return reader.has(Foe) && reader.seen(Foe).health > 0 && (!weapon || weapon in reader.seen(Packs).pack);
}
