import { compact } from "es-toolkit";
import { allOf, counted } from "../../../common/text.js";
import type { Intent } from "../../../engine/decision.js";
import { defineMechanic, type Reader, type Scene, type Setup } from "../../../engine/mechanic.js";
import { type ActorId, LEFT } from "../../../engine/state.js";
import { Gathering } from "../../gathering.js";
import { isEmpty, itemsIn, listItems } from "../../items.js";
import { Moved } from "../../land/go.js";
import { Land } from "../../land/slice.js";
import { Packs, unknownItem } from "../../packs/slice.js";
import { Lava, refugeOf } from "./flow.js";

import { STRANDED, sail, save } from "./sailing.js";
import {
  Ark,
  ArkSailed,
  type ArkView,
  BerthsAdded,
  Bolted,
  canBeFitted,
  covers,
  Fitted,
  lackingFor,
  ShortHanded,
  Stowed,
} from "./ship.js";
import { arkIn, bolt, build, canoeOf, credit, fit, siteOf, stow } from "./shipwork.js";

function scoring(setup: Setup): string {
  return `Everyone has the same score: how many get away. All can. The ship leaves once all are at the ${siteOf(setup)} and each has a berth or no more can be made; else on the last night, with those who are there. The hardest workers board first.`;
}

function progress(setup: Setup, seen: ArkView): string {
  const lacking = lackingFor(setup, seen);
  return `${counted(seen.berths, "berth")} for ${seen.queue.length}. The pile holds ${listItems(seen.pile)}${isEmpty(lacking) ? "" : `; ${listItems(lacking)} more would do for all`}`;
}

function suggest(seen: ArkView, reader: Reader): Intent[] {
  if (reader.seen(Land).at !== reader.seen(Lava).refuge) return [];
  return [canBeFitted(reader, seen) && fit, covers(seen.pile, canoeOf(reader)) && bolt].flatMap((action) =>
    action ? { type: action.type } : [],
  );
}

/** All who saw it through. One who quit is neither saved nor lost. */
const company = (scene: Scene): ActorId[] =>
  Object.keys(scene.state(Ark).effort)
    .filter((actor) => scene.statusOf(actor) !== LEFT)
    .sort();

/** A line that brings no icon gets a trophy, which only a full ship has earned. */
function headline(saved: number, all: number, ashore: number): string {
  if (ashore > 0) return `⌛ The game ends before the lava does, with ${saved} away and ${ashore} still ashore.`;
  return `${saved === all ? `All ${all}` : `🌋 ${saved} of ${all}`} escaped the volcano.`;
}

export const ark = defineMechanic({
  ...Ark,
  requires: [Land.id, Packs.id, Gathering.id, Lava.id],
  events: [Stowed, Fitted, ShortHanded, BerthsAdded, Bolted, ArkSailed],
  unrivalled: true,
  actions: [fit, bolt],
  checkSettings: (setup) => unknownItem(setup, itemsIn(setup.settings(Ark).berth)),

  gist(setup) {
    const { berth, shifts, gang, canoe } = setup.settings(Ark);
    return `${scoring(setup)}\nA berth takes ${listItems(berth)}, which go on the pile as you reach the ${siteOf(setup)}, and ${counted(shifts, "shift")}. A shift is ${gang} people who fit (2 AP) there in the same turn. bolt (2 AP) saves you alone, and uses ${canoe} berths' worth of the pile.`;
  },
  rules: (setup) =>
    `${scoring(setup)} What a berth is made of goes on the common pile as you reach the ${siteOf(setup)}.`,
  setup: () => ({ pile: {}, berths: 0, work: 0, hands: [], effort: {}, saved: [], bolted: [] }),

  onArrive: (step, actor) => credit(step, actor, 0),
  onEvent: (step, event) => void (Moved.is(event) && stow(step, event.actor)),
  forbids: (scene, actor) => (scene.state(Ark).bolted.includes(actor) ? "You are at sea." : undefined),

  phases: {
    evening(step) {
      save(
        step,
        step.actors().filter((actor) => step.state(Ark).bolted.includes(actor)),
      );
      for (const actor of step.actors()) stow(step, actor);
      build(step);
      sail(step);
    },
  },

  judge(scene) {
    const { saved } = scene.state(Ark);
    const scores = Object.fromEntries(company(scene).map((actor) => [actor, saved.length]));
    return saved.length > 0
      ? { outcome: "escaped", winners: saved.toSorted(), scores, final: scene.actors().length === 0 }
      : undefined;
  },

  verdict(scene) {
    const { saved, bolted, effort, berths } = scene.state(Ark);
    const { levees, rescues } = scene.state(Lava);
    const all = company(scene);
    const lost = all.filter((actor) => ["dead", STRANDED].includes(scene.statusOf(actor) ?? ""));
    const told = (actor: ActorId): string =>
      compact([
        saved.includes(actor) && (bolted.includes(actor) ? "sailed alone in a canoe" : "sailed"),
        `${effort[actor]} work`,
        rescues[actor] && counted(rescues[actor], "rescue"),
      ]).join(", ");
    return {
      lines: [
        headline(saved.length, all.length, scene.actors().length),
        `Together they built ${counted(berths, "berth")} and ${counted(levees, "levee")}.`,
        ...(lost.length > 0 ? [`The mountain kept ${allOf(lost.map(scene.name))}.`] : []),
      ],
      byActor: Object.fromEntries(all.map((actor) => [actor, told(actor)])),
    };
  },

  dayOf(_, events) {
    const stowed = events.findLast(Stowed.is);
    if (stowed) return ["bring", ` ${listItems(stowed.items)} to the ship`];
    return events.some(Fitted.is) ? ["work", " on the ship"] : undefined;
  },

  view: arkIn,
  brief: (seen, reader) => [
    `The ship has ${progress(reader, seen)}. By work done, you are number ${seen.queue.indexOf(reader.me) + 1} to board.`,
  ],
  suggest,

  overview: (scene) =>
    scene.actors().length === 0
      ? {}
      : {
          notes: [`⛵ The ship has ${progress(scene, arkIn(scene))}`],
          marks: [{ at: refugeOf(scene), icon: "⛵", label: `ship, ${counted(scene.state(Ark).berths, "berth")}` }],
        },
});
