import { sortedEntries } from "../../../common/records.js";
import { allOf, oneOf, quote } from "../../../common/text.js";
import type { Intent } from "../../../engine/decision.js";
import type { Witnesses } from "../../../engine/events.js";
import { defineMechanic, type Scene, type Setup, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Gathered, Gathering } from "../../gathering.js";
import { isEmpty, itemsIn, listItems, minus, only } from "../../items.js";
import { Land, positionOf } from "../../land/slice.js";
import { Packs, packOf, roomOf } from "../../packs/slice.js";
import { toFetch } from "../fetching.js";
import { lookInto, Stores } from "../stores/slice.js";
import { knows, show, Techniques } from "../techniques.js";
import { WARMTH, Warmed } from "../winter.js";
import { endProject, invent, rig } from "./actions.js";
import { ideas } from "./ideas.js";
import {
  Botched,
  bestKnown,
  DeviceBroke,
  designOf,
  Invented,
  Invention,
  nameOf,
  Rigged,
  tellEffect,
  Varied,
  workshopOf,
} from "./slice.js";

/** After this long, a project whose materials cannot be had is given up. */
const PROJECT_TURNS = 4;
const DESIGNS_NOTED = 3;

const usesIn = (setup: Setup): string[] => Object.keys(setup.settings(Invention).uses).sort();
const useFor = (setup: Setup, good: string | undefined): string =>
  usesIn(setup).find((use) => setup.settings(Invention).uses[use]?.helps === good) ?? "";

function employ(step: Step, actor: ActorId, use: string, witnesses: Witnesses): void {
  const { devices } = workshopOf(step, actor);
  const device = devices[use];
  if (!device) return;
  show(step, actor, device.design, witnesses);
  if (--device.left > 0) return;
  delete devices[use];
  step.emit(DeviceBroke, { actor, name: nameOf(step, device.design) }, [actor]);
}

function nextStep(scene: Scene, actor: ActorId): Intent | undefined {
  const { project } = workshopOf(scene, actor);
  if (!project) return undefined;
  const lacking = minus(project.materials, packOf(scene, actor));
  if (isEmpty(lacking)) return { type: rig.type, target: project.use };
  if (roomOf(scene, actor) > 0) return toFetch(scene, actor, lacking);
  const load = only(minus(packOf(scene, actor), project.materials), scene.settings(Packs).goods);
  const [bulkiest = ""] = itemsIn(load).toSorted((a, b) => (load[b] ?? 0) - (load[a] ?? 0));
  return { type: "drop", give: { [bulkiest]: 1 } };
}

function properties(setup: Setup): string {
  const each = sortedEntries(setup.settings(Invention).materials).map(
    ([item, has]) =>
      `${item} (${sortedEntries(has)
        .map(([property, much]) => `${property} ${much}`)
        .join(", ")})`,
  );
  return each.join(", ");
}

export const invention = defineMechanic({
  ...Invention,
  requires: [Land.id, Packs.id, Gathering.id, Techniques.id, Stores.id],
  events: [Invented, Varied, Rigged, Botched, DeviceBroke],
  candid: { notes: true },
  actions: [invent, rig],

  checkSettings(setup) {
    const { materials, uses } = setup.settings(Invention);
    const isGathered = (item: string): boolean => Object.hasOwn(setup.settings(Gathering), item);
    const helped = Object.values(uses).map(({ helps }) => helps);
    const odd = [...Object.keys(materials), ...helped.filter((good) => good !== WARMTH)].find((id) => !isGathered(id));
    if (odd) return `nobody can gather "${odd}". Add it under mechanics.gathering, or leave it out here.`;
    const twice = helped.find((good, index) => helped.indexOf(good) !== index);
    if (twice) return `two uses help with ${twice}. Keep one.`;
    const had = Object.values(materials).flatMap(itemsIn);
    const absent = Object.values(uses)
      .flatMap(({ wants }) => wants)
      .find((property) => !had.includes(property));
    return absent && `no material is "${absent}". Give one that property, or take it out of the use.`;
  },
  gist: (setup) =>
    `invent a device: target is its use (${usesIn(setup).join(", ")}), give is 2 to ${setup.settings(Invention).mostPieces} mixed pieces, and name it. It works if their properties suit the use: ${properties(setup)}. rig builds one you know, for the target use. Both fetch the pieces for you.`,
  rules(setup) {
    const { perPower, mostPower, lasts, toughness } = setup.settings(Invention);
    return `A device is for ${oneOf(usesIn(setup))}. Each use wants certain properties, which you find by trying. For every ${perPower} that the pieces have of all of them, it yields 1 more, up to ${mostPower}. It lasts ${lasts} uses, and up to twice that if it is ${toughness}. Materials: ${properties(setup)}.`;
  },
  setup: () => ({ designs: [], workshops: {} }),

  onArrive(step, actor) {
    step.state(Invention).workshops[actor] = { devices: {}, hints: {}, project: null };
  },
  onExit: endProject,
  onWork(step, actor) {
    if (workshopOf(step, actor).project?.turn !== step.turn) endProject(step, actor);
  },

  onEvent(step, event) {
    if (Gathered.is(event)) employ(step, event.actor, useFor(step, itemsIn(event.items)[0]), event.witnesses);
    if (Warmed.is(event)) employ(step, event.actor, useFor(step, WARMTH), event.witnesses);
  },

  yields(scene, actor, item, amount) {
    const device = workshopOf(scene, actor).devices[useFor(scene, item)];
    return amount + (designOf(scene, device?.design)?.power ?? 0);
  },

  errand(step, actor, thwarted) {
    const { project } = workshopOf(step, actor);
    if (!project) return undefined;
    if (thwarted || step.turn >= project.turn + PROJECT_TURNS) endProject(step, actor);
    lookInto(step, actor, positionOf(step, actor));
    return nextStep(step, actor);
  },

  view(scene, actor) {
    const { devices, hints, project } = workshopOf(scene, actor);
    const designs = usesIn(scene).flatMap((use) => {
      const design = bestKnown(scene, actor, use);
      return design ? { ...design, name: nameOf(scene, design.id), left: devices[use]?.left ?? 0 } : [];
    });
    return { designs, hints, project };
  },

  brief: ({ designs, hints, project }, reader) => [
    ...designs.map(({ use, name, power, left }) => {
      const effect = tellEffect(reader.settings(Invention).uses[use]?.helps ?? "", power);
      return `For ${use} you ${left > 0 ? "carry" : "can rig"} the ${quote(name)} (${effect}).`;
    }),
    ...sortedEntries(hints).map(([use, wants]) => `A device for ${use} needs ${allOf(wants)} pieces.`),
    ...(project ? [`You are fetching ${listItems(project.materials)} to build for ${project.use}.`] : []),
  ],
  busySince: ({ project }) => project?.turn,
  suggest: (seen, reader) => ideas(seen, reader).map(({ intent }) => intent),
  choices: ideas,

  overview(scene, open) {
    const known = (open ? scene.state(Invention).designs : [])
      .map((design) => ({ ...design, count: scene.actors().filter((id) => knows(scene, id, design.id)).length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, DESIGNS_NOTED)
      .map(({ id, by, count }) => `${scene.name(by)}'s ${quote(nameOf(scene, id))} (known to ${count})`);
    return known.length > 0 ? { notes: [`⚙️ ${known.join(", ")}.`] } : {};
  },
});
