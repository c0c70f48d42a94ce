import { z } from "zod";
import { sortedEntries } from "../../common/records.js";
import { allOf, counted, oneOf } from "../../common/text.js";
import { defineEvent } from "../../engine/events.js";
import { defineMechanic, type Scene, type Setup, type Slice, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Crafted, Crafting, craftTag, recipeOf } from "../crafting.js";
import { Gathered, Gathering, gatherTag } from "../gathering.js";
import { itemsIn } from "../items.js";
import { Land, onlookers, positionOf, Word } from "../land/slice.js";

const Skill = z.strictObject({
  /** Gathering or crafting one of these is one use. */
  items: z.array(Word).min(1),
  /** The uses in all that each level takes. */
  levels: z
    .array(z.int().min(1))
    .min(1)
    .refine((levels) => levels.every((uses, index) => uses > (levels[index - 1] ?? 0)), "must rise, such as [4, 10]")
    .default([4, 10]),
  /** How many more of its items each level brings. */
  bonus: z.int().min(0).default(1),
  /** Goods and recipes, each with the level that it needs. */
  unlocks: z.record(Word, z.int().min(1)).default({}),
});
type Skill = z.infer<typeof Skill>;

export interface SkillsView {
  uses: Record<string, number>;
  levels: Record<string, number>;
  /** What the actor cannot gather or craft yet. */
  locked: string[];
}

/** Settings are by skill. The state is each actor's uses of each. */
export const Skills: Slice<Record<string, Skill>, Record<ActorId, Record<string, number>>, SkillsView> = {
  id: "skills",
  settings: z.record(Word, Skill),
  state: z.record(z.string(), z.record(z.string(), z.int())),
};

type Gain = { actor: ActorId; skill: string; level: number; unlocked: string[] };

const opens = ({ unlocked }: Gain): string => (unlocked.length > 0 ? `, which unlocks ${allOf(unlocked)}` : "");

export const SkillGained = defineEvent<Gain>(
  "skill_gained",
  "routine",
  "📈",
  (e, name) => `${name(e.actor)} reaches level ${e.level} in ${e.skill}${opens(e)}.`,
);
/** The first to reach a skill's last level. */
export const SkillMastered = defineEvent<Gain>(
  "skill_mastered",
  "news",
  "🎓",
  (e, name) => `${name(e.actor)} is the first to master ${e.skill}${opens(e)}.`,
);

const skillsIn = (setup: Setup): [string, Skill][] => sortedEntries(setup.settings(Skills));
const usesOf = (scene: Scene, actor: ActorId, skill: string): number => scene.state(Skills)[actor]?.[skill] ?? 0;

export const levelOf = (scene: Scene, actor: ActorId, skill: string): number =>
  scene.settings(Skills)[skill]?.levels.filter((needed) => usesOf(scene, actor, skill) >= needed).length ?? 0;

function locks(scene: Scene, actor: ActorId): { item: string; skill: string; level: number }[] {
  return skillsIn(scene).flatMap(([skill, { unlocks }]) =>
    sortedEntries(unlocks).flatMap(([item, level]) =>
      levelOf(scene, actor, skill) < level ? { item, skill, level } : [],
    ),
  );
}

function practise(step: Step, actor: ActorId, skill: string, { levels, unlocks }: Skill): void {
  const state = step.state(Skills);
  const uses = usesOf(step, actor, skill) + 1;
  const level = levels.indexOf(uses) + 1;
  const first = level === levels.length && Object.keys(state).every((other) => levelOf(step, other, skill) < level);
  state[actor] = { ...state[actor], [skill]: uses };
  if (level === 0) return;
  const unlocked = itemsIn(unlocks).filter((item) => unlocks[item] === level);
  const witnesses = onlookers(step, positionOf(step, actor));
  step.emit(first ? SkillMastered : SkillGained, { actor, skill, level, unlocked }, witnesses);
}

function misfit(setup: Setup, skill: string, { items, levels, unlocks }: Skill): string | undefined {
  const absent = [...items, ...itemsIn(unlocks)].find(
    (item) => !Object.hasOwn(setup.settings(Gathering), item) && !(setup.has(Crafting) && recipeOf(setup, item)),
  );
  if (absent) return `${skill} names "${absent}", which nobody can gather or craft. Add it there, or leave it out.`;
  const tooHigh = itemsIn(unlocks).find((item) => (unlocks[item] ?? 0) > levels.length);
  if (tooHigh) return `${skill} has ${counted(levels.length, "level")}, too few to unlock ${tooHigh}. Add a level.`;
  if (items.every((item) => unlocks[item])) return `${skill} locks all that trains it. Add an item that is not locked.`;
  return undefined;
}

function skillList(setup: Setup): string {
  const each = skillsIn(setup).map(([skill, { items, levels, bonus, unlocks }]) => {
    const gains = [
      ...(bonus > 0 ? [`+${bonus} yield a level`] : []),
      ...sortedEntries(unlocks).map(([item, level]) => `${item} needs level ${level}`),
    ];
    return `${skill} (${items.join(", ")}): ${[`levels at ${allOf(levels.map(String))} uses`, ...gains].join(", ")}`;
  });
  return `Skills grow with use. ${each.join("; ")}.`;
}

function levelsOf(scene: Scene, actor: ActorId): Record<string, number> {
  return Object.fromEntries(skillsIn(scene).map(([skill]) => [skill, levelOf(scene, actor, skill)]));
}

export const skills = defineMechanic({
  ...Skills,
  requires: [Land.id, Gathering.id],
  events: [SkillGained, SkillMastered],
  candid: { events: [SkillMastered] },
  checkSettings: (setup) =>
    skillsIn(setup).length === 0
      ? 'name a skill, such as "woodcraft: { items: [wood] }".'
      : skillsIn(setup)
          .map(([id, skill]) => misfit(setup, id, skill))
          .find(Boolean),
  gist: skillList,
  rules: skillList,
  setup: () => ({}),

  onEvent(step, event) {
    if (!Gathered.is(event) && !Crafted.is(event)) return;
    for (const [id, skill] of skillsIn(step))
      if (skill.items.some((item) => event.items[item])) practise(step, event.actor, id, skill);
  },

  // Skill cannot make something out of a tile that another rule has left with nothing.
  yields: (scene, actor, item, amount) =>
    skillsIn(scene).reduce(
      (total, [id, { items, bonus }]) =>
        total > 0 && items.includes(item) ? total + bonus * levelOf(scene, actor, id) : total,
      amount,
    ),

  forbids(scene, actor, tags) {
    const lock = locks(scene, actor).find(
      ({ item }) => tags.includes(gatherTag(item)) || tags.includes(craftTag(item)),
    );
    if (!lock) return undefined;
    const { items = [], levels = [] } = scene.settings(Skills)[lock.skill] ?? {};
    const open = items.filter((item) => locks(scene, actor).every((other) => other.item !== item));
    const more = (levels[lock.level - 1] ?? 0) - usesOf(scene, actor, lock.skill);
    return `That needs level ${lock.level} in ${lock.skill}. Practise on ${oneOf(open)} ${counted(more, "more time")}.`;
  },

  view: (scene, actor) => ({
    uses: scene.state(Skills)[actor] ?? {},
    levels: levelsOf(scene, actor),
    locked: locks(scene, actor).map(({ item }) => item),
  }),

  brief({ uses, levels }, reader) {
    const each = sortedEntries(uses).map(([skill, count]) => {
      const next = reader.settings(Skills)[skill]?.levels.find((needed) => needed > count);
      return `${skill} level ${levels[skill]}${next ? ` (${counted(next - count, "use")} to the next)` : ""}`;
    });
    return each.length > 0 ? [`Your skills: ${each.join(", ")}.`] : [];
  },

  overview(scene, open) {
    const told = (open ? scene.actors() : []).map((actor) => {
      const learnt = sortedEntries(levelsOf(scene, actor)).filter(([, level]) => level > 0);
      return [actor, learnt.map(([skill, level]) => `${skill} ${level}`).join(", ")];
    });
    return { byActor: Object.fromEntries(told.filter(([, text]) => text)) };
  },
});
