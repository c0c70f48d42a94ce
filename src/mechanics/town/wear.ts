import { z } from "zod";
import { sortedEntries } from "../../common/records.js";
import { Bundle } from "../../engine/decision.js";
import { defineEvent } from "../../engine/events.js";
import { defineMechanic, type Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Gathered, Gathering } from "../gathering.js";
import { amountOf, itemsIn, minus, only, plus } from "../items.js";
import { Land } from "../land/slice.js";
import { holds, Packs, packOf, takeFromPack } from "../packs/slice.js";

const Settings = z.strictObject({ uses: z.int().min(1).default(12) });

/** How often each person has used each kind of tool since one last broke on them. */
export const Wear: Slice<z.infer<typeof Settings>, Record<ActorId, Bundle>, Bundle> = {
  id: "wear",
  settings: Settings,
  state: z.record(z.string(), Bundle),
};

export const ToolBroke = defineEvent<{ actor: ActorId; tool: string }>(
  "tool_wore_out",
  "routine",
  "🪚",
  (e, name) => `${name(e.actor)}'s ${e.tool} wears out.`,
);

export const wear = defineMechanic({
  ...Wear,
  requires: [Land.id, Packs.id, Gathering.id],
  events: [ToolBroke],
  gist: (setup) => `A tool wears out in ${setup.settings(Wear).uses} uses.`,
  rules: (setup) =>
    `Each time you have gathered ${setup.settings(Wear).uses} times with one kind of tool, it wears out and is gone.`,
  setup: () => ({}),

  onEvent(step, event) {
    if (!Gathered.is(event)) return;
    const { actor } = event;
    const tool = step.settings(Gathering)[itemsIn(event.items)[0] ?? ""]?.tool;
    if (!tool || !holds(step, actor, tool)) return;
    const used = plus(step.state(Wear)[actor] ?? {}, { [tool]: 1 });
    const broken = amountOf(used, tool) >= step.settings(Wear).uses;
    step.state(Wear)[actor] = broken ? minus(used, only(used, [tool])) : used;
    if (!broken) return;
    takeFromPack(step, actor, { [tool]: 1 });
    step.emit(ToolBroke, { actor, tool }, event.witnesses);
  },

  view: (scene, actor) => only(scene.state(Wear)[actor] ?? {}, itemsIn(packOf(scene, actor))),
  brief: (used, reader) =>
    sortedEntries(used).map(([tool, count]) => `Uses left in your ${tool}: ${reader.settings(Wear).uses - count}.`),
});
