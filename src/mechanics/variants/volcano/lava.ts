import { minBy } from "es-toolkit";
import { z } from "zod";
import { allOf, counted } from "../../../common/text.js";
import { EVERYONE } from "../../../engine/events.js";
import { distance } from "../../../engine/grid.js";
import {
  defineAction,
  defineMechanic,
  definePower,
  type Reader,
  type Scene,
  type Setup,
  type Step,
} from "../../../engine/mechanic.js";
import { isEmpty, itemsIn, listItems, minus } from "../../items.js";
import { Moved } from "../../land/go.js";
import { keepClear } from "../../land/reshape.js";
import { absentTerrain, Land, positionOf } from "../../land/slice.js";
import { notHeld, Packs, takeFromPack, unknownItem } from "../../packs/slice.js";
import { comingTurn } from "../../spell.js";
import { giveChart } from "../bearings.js";
import {
  Burnt,
  doomOf,
  Engulfed,
  frontOf,
  isDammable,
  Lava,
  type LavaView,
  LeveeLaid,
  LeveeRaised,
  lastNight,
  Pinned,
  plotWaves,
  Rescheduled,
  Rescued,
  refugeOf,
  Scorched,
  Surged,
} from "./flow.js";
import { helpUp, isDown, onTheirFeet, rockfall, surge } from "./perils.js";

function leveeRule(setup: Setup): string {
  const { needs, hands, holds, most } = setup.settings(Lava).levee;
  return `lay ${listItems(needs)} on a tile that the next surge will take. If ${hands} different people do, it is held ${counted(holds, "turn")} (${counted(most, "time")} a game).`;
}

export const dam = defineAction({
  type: "dam",
  kind: "work",
  args: z.object({}),
  synonyms: ["levee", "dike"],
  example: "dam",
  rule: (setup) => `1 AP. Help to build a levee: ${leveeRule(setup)}`,
  cost: () => 1,
  check(scene, actor) {
    const state = scene.state(Lava);
    if (!isDammable(scene, state)) return "No levee can be raised against this surge. Help with something else.";
    if (state.builders.includes(actor)) return "You have laid your part. The levee needs someone else's.";
    if (!frontOf(state).includes(positionOf(scene, actor)))
      return `A levee goes where the lava comes next. Go to ${minBy(frontOf(state), (at) => distance(at, positionOf(scene, actor)))} first.`;
    return notHeld(scene, actor, scene.settings(Lava).levee.needs);
  },
  caution: (scene) =>
    scene.state(Lava).due === scene.turn
      ? "The lava comes here tonight unless the levee is finished. Walk away after."
      : undefined,
  apply(step, actor) {
    const state = step.state(Lava);
    const { needs: items, hands, holds } = step.settings(Lava).levee;
    takeFromPack(step, actor, items);
    const wanted = hands - state.builders.push(actor);
    if (wanted > 0) return void step.emit(LeveeLaid, { actor, items, at: positionOf(step, actor), wanted }, EVERYONE);
    state.levees++;
    state.due += holds;
    step.emit(
      LeveeRaised,
      { actor, items, builders: state.builders, due: state.due, last: lastNight(step, state) },
      EVERYONE,
    );
    return undefined;
  },
});

function reschedule(step: Step, by: number): void {
  const state = step.state(Lava);
  state.due += by;
  step.emit(Rescheduled, { sooner: by < 0, due: state.due, last: lastNight(step, state) }, EVERYONE);
}

const erupt = definePower({
  type: "erupt",
  args: z.object({}),
  // Never to this turn: some may have fixed their plans already.
  check: (scene) =>
    scene.state(Lava).due - 1 > scene.turn
      ? undefined
      : `The lava comes after turn ${scene.state(Lava).due} as it is, and they must have a turn's warning. Try again after that.`,
  apply: (step) => reschedule(step, -1),
});

const rain = definePower({
  type: "rain",
  args: z.object({}),
  check(scene) {
    const { most, holds } = scene.settings(Lava).levee;
    const state = scene.state(Lava);
    const latest = lastNight(scene, state) + (most - state.levees) * holds;
    return latest < scene.limits.turns
      ? undefined
      : `The game ends on turn ${scene.limits.turns}, so the lava can be held no longer.`;
  },
  apply: (step) => reschedule(step, 1),
});

function view(scene: Scene): LavaView {
  const { waves, due, builders, levees } = scene.state(Lava);
  const down = scene
    .actors()
    .filter((actor) => isDown(scene, actor))
    .sort()
    .map((actor) => {
      const at = positionOf(scene, actor);
      const nearest = onTheirFeet(scene)
        .sort()
        .sort((a, b) => distance(at, positionOf(scene, a)) - distance(at, positionOf(scene, b)));
      return { actor, at, nearest: nearest.slice(0, 2) };
    });
  return { waves, due, builders, levees, down, refuge: refugeOf(scene) };
}

const isInPath = (seen: LavaView, reader: Reader): boolean =>
  seen.due === reader.turn && seen.waves.length > 1 && frontOf(seen).includes(reader.seen(Land).at);

function brief(seen: LavaView, reader: Reader): string[] {
  const { me, name, turn } = reader;
  if (seen.waves.length === 0) return [];
  const cry = ({ actor, at, nearest }: LavaView["down"][number]): string =>
    actor === me
      ? `You are down at ${at}, and can only talk until someone comes. The lava takes that tile after turn ${doomOf(reader, seen, at)}.`
      : `${name(actor)} is down at ${at}, and dies after turn ${doomOf(reader, seen, at)} unless someone goes there.${nearest[0] === me ? " YOU are nearest." : ""}`;
  const started = isDammable(reader, seen) && seen.builders.length > 0;
  return [
    `After ${seen.due === turn ? "THIS turn" : `turn ${seen.due}`} the lava takes ${frontOf(seen).join(", ")}. It covers everything after turn ${lastNight(reader, seen)}.`,
    ...(isInPath(seen, reader) ? ["You are in its path. Leave now."] : []),
    ...(started ? [`${allOf(seen.builders.map(name))} began a levee, which needs more hands.`] : []),
    ...seen.down.map(cry),
  ];
}

export function canDam(seen: LavaView, reader: Reader): boolean {
  const lacking = minus(reader.settings(Lava).levee.needs, reader.seen(Packs).pack);
  return isDammable(reader, seen) && !seen.builders.includes(reader.me) && isEmpty(lacking);
}

const perils = (setup: Setup): string =>
  `End a turn where it comes, and you lose your goods and are down${setup.settings(Lava).rockfall > 0 ? "; falling rocks down those who are alone" : ""}. One who is down cannot work until someone walks to their tile, and dies if the lava gets there first.`;

const schedule = (setup: Setup): string =>
  `The lava surges every ${counted(setup.settings(Lava).every, "turn")}, and takes the ${setup.settings(Lava).refuge} last.`;

export const lava = defineMechanic({
  ...Lava,
  requires: [Land.id, Packs.id],
  events: [Surged, Scorched, Pinned, Rescued, Engulfed, Burnt, LeveeLaid, LeveeRaised, Rescheduled],
  actions: [dam],
  powers: [erupt, rain],

  checkSettings(setup) {
    const { terrain, refuge, levee } = setup.settings(Lava);
    const kinds = setup.settings(Land).terrain;
    const absent = absentTerrain(setup, [terrain, refuge]) ?? unknownItem(setup, itemsIn(levee.needs));
    if (absent) return absent;
    if (!kinds[terrain]?.blocks || !kinds[terrain].landmark)
      return `give the ${terrain} terrain "blocks: true" and "landmark: true".`;
    const isFit = !kinds[refuge]?.blocks && kinds[refuge]?.landmark && setup.settings(Land).counts[refuge] === 1;
    return isFit ? undefined : `the ${refuge} must be one tile that does not block, with "landmark: true".`;
  },

  gist: (setup) => `${schedule(setup)} ${perils(setup)} dam (1 AP): ${leveeRule(setup)}`,
  rules: (setup) => `${schedule(setup)} Everyone knows which tiles go next. ${perils(setup)}`,
  setup: (step) => ({
    waves: plotWaves(step),
    due: step.settings(Lava).first,
    builders: [],
    levees: 0,
    down: {},
    rescues: {},
  }),

  onArrive: giveChart,
  onExit: (step, actor) => void delete step.state(Lava).down[actor],

  onEvent(step, event) {
    if (Moved.is(event)) helpUp(step, event.actor);
    keepClear(step, event, "a way of escape", () => true);
  },

  phases: {
    dawn(step) {
      for (const actor of step.actors()) helpUp(step, actor);
    },
    night(step) {
      if (step.turn >= step.state(Lava).due) surge(step);
      rockfall(step);
    },
  },

  actionPoints: (scene, actor, points) => (isDown(scene, actor) ? 0 : points),

  view,
  brief,
  suggest: (seen, reader) =>
    canDam(seen, reader) && frontOf(seen).includes(reader.seen(Land).at) ? [{ type: dam.type }] : [],
  presses: (seen, reader) => isInPath(seen, reader) || seen.down.some(({ nearest }) => nearest.includes(reader.me)),

  dayOf(_, events) {
    if (events.some((event) => LeveeLaid.is(event) || LeveeRaised.is(event))) return ["work", " on the levee"];
    return events.some(Rescued.is) ? ["go", " to the rescue"] : undefined;
  },

  overview(scene) {
    const seen = view(scene);
    if (seen.waves.length === 0) return {};
    const imminent = seen.due <= comingTurn(scene) ? frontOf(seen) : [];
    return {
      notes: [`🌋 Next surge after turn ${seen.due}; the last after turn ${lastNight(scene, seen)}`],
      byActor: Object.fromEntries(seen.down.map(({ actor }) => [actor, "down"])),
      marks: [
        ...imminent.map((at) => ({ at, icon: "🔥", label: "in the lava's path" })),
        ...seen.down.map(({ actor, at }) => ({ at, icon: "🆘", label: `${scene.name(actor)} is down` })),
      ],
    };
  },
});
