import { z } from "zod";
import { allOf } from "../common/text.js";
import type { Bundle } from "../engine/decision.js";
import { defineEvent, EVERYONE } from "../engine/events.js";
import { defineMechanic, definePower, type Scene, type Setup, type Slice, type Step } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { isEmpty, listItems, only } from "./items.js";
import { Land, onlookers, positionOf, terrainUnder, unknownTerrain, Word } from "./land/slice.js";
import { Packs, packOf, takeFromPack, unknownItem } from "./packs/slice.js";
import { Survival, tire } from "./survival.js";

const Settings = z.strictObject({
  /** One warning is given for a turn inside each window. */
  windows: z.array(z.tuple([z.int().min(2), z.int()]).refine(([from, to]) => from <= to, "must be [first, last]")),
  chanceTrue: z.number().min(0).max(1),
  shelter: Word,
  staminaLoss: z.int().min(0),
  blowsAway: z.array(Word),
  pointsAfter: z.int().min(0),
  hostGap: z.int().min(1),
});

const State = z.object({
  /** `warning` is the event that announced it; until then a storm is secret. */
  coming: z.array(z.object({ turn: z.int(), real: z.boolean(), warning: z.int().nullable() })),
  record: z.object({ warnings: z.int(), cameTrue: z.int() }),
  battered: z.array(z.string()),
  lastCalled: z.int().nullable(),
});
type State = z.infer<typeof State>;

export interface WeatherView {
  /** The turns for which a storm is forecast, truly or not. */
  warnings: number[];
  record: State["record"];
  battered: boolean;
}

export const Weather: Slice<z.infer<typeof Settings>, State, WeatherView> = {
  id: "weather",
  settings: Settings,
  state: State,
};

export const StormWarning = defineEvent<{ due: number; shelter: string }>(
  "storm_warning",
  "headline",
  "⛈️",
  (e) => `Storm warning! It is due at the end of turn ${e.due}. Only a ${e.shelter} is safe.`,
);
export const Storm = defineEvent<object>("storm", "headline", "🌩️", () => "The storm breaks over the island.");
export const FalseAlarm = defineEvent<object>(
  "false_alarm",
  "news",
  "🌤️",
  () => "No storm comes. The warning was false.",
);
export const Battered = defineEvent<{ actor: ActorId; items: Bundle }>(
  "battered",
  "news",
  "💨",
  (e, name) => `${name(e.actor)} is caught in the open${isEmpty(e.items) ? "" : ` and loses ${listItems(e.items)}`}.`,
);

export function isStormy(scene: Scene): boolean {
  return scene.state(Weather).coming.some(({ turn, real }) => turn === scene.turn && real);
}

function warn(step: Step, due: number): number {
  return step.emit(StormWarning, { due, shelter: step.settings(Weather).shelter }, EVERYONE);
}

function warningsOf(scene: Scene): number[] {
  return scene
    .state(Weather)
    .coming.flatMap(({ turn, warning }) => (warning === null ? [] : turn))
    .sort((a, b) => a - b);
}

const storm = definePower({
  type: "storm",
  args: z.object({ bluff: z.boolean().default(false) }),
  check(scene) {
    const { lastCalled } = scene.state(Weather);
    const { hostGap } = scene.settings(Weather);
    if (scene.turn >= scene.limits.turns) return "This is the last turn, so a storm would come too late.";
    if (lastCalled === null || scene.turn >= lastCalled + hostGap) return undefined;
    return `Storms must be ${hostGap} turns apart. You can call the next on turn ${lastCalled + hostGap}.`;
  },
  apply(step, { bluff }) {
    const state = step.state(Weather);
    // Never this turn: some may have fixed their plans already.
    const due = step.turn + 1;
    state.lastCalled = step.turn;
    state.coming = [
      ...state.coming.filter(({ turn }) => turn !== due),
      { turn: due, real: !bluff, warning: warn(step, due) },
    ];
  },
});

/** Only the map reads it, so it is kept with the texts, outside the state's hash. */
const STRUCK_KEY = "weather:struck";

function strike(step: Step): void {
  const state = step.state(Weather);
  const { shelter, staminaLoss, blowsAway } = step.settings(Weather);
  const due = state.coming.find(({ turn }) => turn === step.turn);
  state.coming = state.coming.filter(({ turn }) => turn > step.turn);
  state.battered = [];
  step.keepText(STRUCK_KEY, due?.real ? "storm" : "");
  if (!due) return;

  state.record.warnings++;
  const outcome = step.emit(due.real ? Storm : FalseAlarm, {}, EVERYONE, due.warning === null ? [] : [due.warning]);
  if (!due.real) return;
  state.record.cameTrue++;
  state.battered = step.actors().filter((actor) => terrainUnder(step, actor) !== shelter);
  for (const actor of state.battered) {
    const items = only(packOf(step, actor), blowsAway);
    takeFromPack(step, actor, items);
    tire(step, actor, staminaLoss);
    step.emit(Battered, { actor, items }, onlookers(step, positionOf(step, actor)), [outcome]);
  }
}

function stormRules(setup: Setup): string {
  const { shelter, staminaLoss, blowsAway, pointsAfter } = setup.settings(Weather);
  // Rafts build on the weather, so it knows them only by their id.
  const [launches, rafts] = setup.has({ id: "raft" })
    ? ["A storm stops that turn's launches. ", " Rafts are unharmed."]
    : ["", ""];
  return `${launches}Unless you end ${launches ? "that" : "a storm's"} turn in a ${shelter}, you lose ${staminaLoss} stamina and the ${allOf(blowsAway)} in your pack, and have ${pointsAfter} AP next turn.${rafts} Warnings may be false.`;
}

export const weather = defineMechanic({
  ...Weather,
  requires: [Land.id, Packs.id, Survival.id],
  events: [StormWarning, Storm, FalseAlarm, Battered],
  powers: [storm],

  checkSettings(setup) {
    const { shelter, blowsAway } = setup.settings(Weather);
    return unknownTerrain(setup, [shelter]) ?? unknownItem(setup, blowsAway);
  },

  rules: stormRules,

  setup(step) {
    const { windows, chanceTrue } = step.settings(Weather);
    const coming = windows.map(([from, to]) => ({
      turn: step.chance.between(from, to),
      real: step.chance.odds(chanceTrue),
      warning: null,
    }));
    return { coming, record: { warnings: 0, cameTrue: 0 }, battered: [], lastCalled: null };
  },

  phases: {
    dawn(step) {
      const next = step.state(Weather).coming.find(({ turn }) => turn === step.turn + 1);
      if (next) next.warning = warn(step, next.turn);
    },
    weather: strike,
  },

  actionPoints: (scene, actor, points) =>
    scene.state(Weather).battered.includes(actor) ? Math.min(points, scene.settings(Weather).pointsAfter) : points,

  view: (scene, actor) => ({
    warnings: warningsOf(scene),
    record: scene.state(Weather).record,
    battered: scene.state(Weather).battered.includes(actor),
  }),

  brief({ warnings, battered }, reader) {
    return [
      ...warnings.map(
        (due) => `Storm warning for the end of ${due === reader.turn ? "THIS turn" : `turn ${due} (next turn)`}.`,
      ),
      ...(warnings.length > 0 ? [stormRules(reader)] : []),
      ...(battered ? ["You are still recovering from the storm."] : []),
    ];
  },

  presses: ({ warnings }) => warnings.length > 0,

  overview: (scene) => ({
    notes: warningsOf(scene).map((due) => `⛈️ Storm warning for turn ${due}`),
    weather: { due: warningsOf(scene)[0], struck: scene.text(STRUCK_KEY) !== "" },
  }),
});
