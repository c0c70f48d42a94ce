import { isEqual, union } from "es-toolkit";
import { z } from "zod";
import { fields } from "../../../engine/decision.js";
import { defineAction, type Scene, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, minus, plus } from "../../items.js";
import { onlookers, positionOf } from "../../land/slice.js";
import { packOf, takeFromPack } from "../../packs/slice.js";
import { knows, learn, techniqueKey } from "../techniques.js";
import { badPieces, effectOf, unknownUse, useNamed } from "./derive.js";
import {
  Botched,
  bestKnown,
  designId,
  Invented,
  Invention,
  nameOf,
  type Project,
  projectKey,
  Rigged,
  Varied,
  workshopOf,
} from "./slice.js";

export function endProject(step: Step, actor: ActorId): void {
  workshopOf(step, actor).project = null;
  step.keepText(projectKey(actor), "");
}

function build(step: Step, actor: ActorId, { use, materials: used }: Project): void {
  const { designs } = step.state(Invention);
  const { devices, hints } = workshopOf(step, actor);
  const { power, lasts, lacks } = effectOf(step, use, used);
  const wish = step.text(projectKey(actor)) || `${itemsIn(used).join("-")} rig`;
  const witnesses = onlookers(step, positionOf(step, actor));
  takeFromPack(step, actor, used);
  endProject(step, actor);
  if (power < step.settings(Invention).mostPower) hints[use] = union(hints[use] ?? [], [lacks]);
  if (power === 0) {
    step.emit(Botched, { actor, name: wish, use, used, lacks }, witnesses);
    return;
  }

  const before = designs.filter((design) => design.use === use);
  // One who hits on a recipe that they never saw has invented it for themselves, and names it.
  const old = before.find(({ id, materials }) => isEqual(materials, used) && knows(step, actor, id));
  const design = old?.id ?? designId(designs.length);
  if (!old) {
    designs.push({ id: design, use, materials: used, power, lasts, by: actor });
    step.keepText(techniqueKey(design), wish);
    learn(step, actor, design);
  }
  devices[use] = { design, left: lasts };

  const made = { actor, design, name: nameOf(step, design), use, used };
  const helps = step.settings(Invention).uses[use]?.helps ?? "";
  if (old) step.emit(Rigged, made, witnesses);
  else if (before.some((other) => other.power >= power)) step.emit(Varied, made, witnesses);
  else step.emit(Invented, { ...made, helps, power }, witnesses);
}

/** It is free, and leaves the building to `rig`, so that the name never enters a plan, which is part of the state. */
export const invent = defineAction({
  type: "invent",
  kind: "move",
  args: z.object({ target: fields.target, give: fields.give, name: fields.name.optional() }),
  example: 'invent fishing 1 wood 1 vine as "Eel Basket"',
  rule: (setup) =>
    `Say what a new device is for, what it is made of (2 to ${setup.settings(Invention).mostPieces} pieces, of two materials or more) and what it is called. You then fetch what you lack and build it, ahead of your usual work. The materials are used up even if it fails.`,
  check: (scene, _actor, { target, give }) => unknownUse(scene, target) ?? badPieces(scene, give),
  apply(step, actor, { target, give, name = "" }) {
    workshopOf(step, actor).project = { use: useNamed(step, target) ?? "", materials: plus({}, give), turn: step.turn };
    step.keepText(projectKey(actor), name);
    return undefined;
  },
});

function projectFor(scene: Scene, actor: ActorId, word: string): Project | undefined {
  const use = useNamed(scene, word) ?? "";
  const { project } = workshopOf(scene, actor);
  const known = bestKnown(scene, actor, use);
  return project?.use === use ? project : known && { use, materials: known.materials, turn: scene.turn };
}

export const rig = defineAction({
  type: "rig",
  kind: "work",
  args: z.object({ target: fields.target }),
  synonyms: ["build", "copy"],
  example: "rig fishing",
  rule: () => "1 AP. Build the best device that you know for a use. If you lack its materials, you fetch them first.",
  cost: () => 1,
  uncertain: () => true,
  check: (scene, actor, { target }) =>
    unknownUse(scene, target) ??
    (projectFor(scene, actor, target) ? undefined : 'You know no device for that. "invent" one, or watch one in use.'),
  apply(step, actor, { target }) {
    const project = projectFor(step, actor, target);
    if (project && isEmpty(minus(project.materials, packOf(step, actor)))) build(step, actor, project);
    else workshopOf(step, actor).project = project ?? null;
    return undefined;
  },
});
