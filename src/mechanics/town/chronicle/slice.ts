import { maxBy, sum } from "es-toolkit";
import { z } from "zod";
import { sortedEntries } from "../../../common/records.js";
import { Bundle } from "../../../engine/decision.js";
import type { Scene, Slice } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Word } from "../../land/slice.js";

const Settings = z.strictObject({
  /** What one who mostly gathers or crafts these items comes to be called. Nobody is given one. */
  callings: z.record(Word, z.array(Word).min(1)).default({}),
});

const State = z.object({
  /** How often each person has done the work of each calling. */
  done: z.record(z.string(), Bundle),
  /** The callings that somebody has earned. */
  earned: z.array(z.string()),
  /** By technique or design: who found it, and how many learned it by watching. */
  finds: z.array(z.object({ id: z.string(), by: z.string(), copied: z.int() })),
  /** How many nights anyone has spent with no fire since the cold came. */
  shivers: z.int(),
  /** The first place name to be passed on after its giver had gone. */
  legacy: z.object({ by: z.string(), at: z.string() }).nullable(),
});

export const Town: Slice<z.infer<typeof Settings>, z.infer<typeof State>, string | null> = {
  id: "town",
  settings: Settings,
  state: State,
};

/** A calling takes this much work, and this share of all one's work. */
const PRACTICE = 12;
const DEVOTION = 0.6;

export function callingOf(scene: Scene, actor: ActorId): string | undefined {
  const done = scene.state(Town).done[actor] ?? {};
  const [calling, times = 0] = maxBy(sortedEntries(done), ([, count]) => count) ?? [];
  return times >= PRACTICE && times >= DEVOTION * sum(Object.values(done)) ? calling : undefined;
}
