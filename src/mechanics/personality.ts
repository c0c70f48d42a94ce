import { clamp, mapValues } from "es-toolkit";
import { z } from "zod";
import { type GameEvent, witnessed } from "../engine/events.js";
import { defineMechanic, type Scene, type Slice } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { deedsIn } from "./reputation/deeds.js";
import type { DeedKind } from "./reputation/slice.js";
import { Spoke } from "./talk.js";

export const Trait = z.enum(["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]);
export type Trait = z.infer<typeof Trait>;
type Drift = Partial<Record<Trait, number>>;

const Settings = z.strictObject({
  /** How far one step moves a trait, which runs from 0 to 1. */
  step: z.number().min(0).max(0.2).default(0.02),
  /** The most steps that a trait can be from where it began. */
  most: z.int().min(0).default(10),
});

const State = z.record(z.string(), z.object({ steps: z.partialRecord(Trait, z.int()), linesSpoken: z.int() }));

/** The view is how far each of the actor's own traits has moved. */
export const Personality: Slice<z.infer<typeof Settings>, z.infer<typeof State>, Drift> = {
  id: "personality",
  settings: Settings,
  state: State,
};

const CHEATED: Drift = { agreeableness: -2 };

/** What a deed does to those it is done to. Any other is a wrong. */
const DONE_TO: Partial<Record<DeedKind, Drift>> = {
  trade: { neuroticism: -1 },
  gift: { agreeableness: 1 },
  promiseKept: { agreeableness: 1 },
  tip: { openness: 1 },
  stakeHeld: { agreeableness: 1 },
  lie: { agreeableness: -2, openness: -1 },
};

const DONE_BY: Partial<Record<DeedKind, Drift>> = {
  promiseKept: { conscientiousness: 1 },
  promiseBroken: { conscientiousness: -1 },
};

/** What an event does to those it befalls, by its type. */
const BEFALLING = new Map<string, Drift>([
  ["raft_advanced", { neuroticism: -1 }],
  ["cache_found", { neuroticism: -1, openness: 1 }],
  ["battered", { neuroticism: 2 }],
  ["collapsed", { neuroticism: 1 }],
  ["capsized", { neuroticism: 2 }],
  ["expelled", { neuroticism: 2 }],
  ["robbed", { agreeableness: -1, neuroticism: 1 }],
  ["wrecked", { agreeableness: -1, neuroticism: 1 }],
]);

/** Talk is counted over this many turns, so that it moves a trait no faster than the rest of life does. */
const TALK_TURNS = 5;

function move(scene: Scene, actor: ActorId, drift: Drift = {}): void {
  const steps = scene.state(Personality)[actor]?.steps;
  const { most } = scene.settings(Personality);
  if (!steps) return;
  for (const trait of Trait.options)
    if (drift[trait]) steps[trait] = clamp((steps[trait] ?? 0) + drift[trait], -most, most);
}

const Actors = z.array(z.string()).catch([]);

function experiencesIn(event: GameEvent): [ActorId, Drift | undefined][] {
  const drift = BEFALLING.get(event.type);
  const befallen = drift ? Actors.parse(event.owners ?? event.victims ?? [event.actor]) : [];
  return [
    ...befallen.map((actor): [ActorId, Drift | undefined] => [actor, drift]),
    ...deedsIn(event).flatMap(([doer, deed, others, knew = []]): [ActorId, Drift | undefined][] => [
      [doer, DONE_BY[deed]],
      ...others
        .filter((other) => !knew.includes(other))
        .map((other): [ActorId, Drift] => [other, DONE_TO[deed] ?? CHEATED]),
    ]),
  ];
}

export const personality = defineMechanic({
  ...Personality,
  requires: [],
  events: [],
  rules: () =>
    "Experience slowly changes the cast: the cheated grow warier, the successful calmer and the talkative bolder.",
  setup: () => ({}),

  onArrive(step, actor) {
    step.state(Personality)[actor] = { steps: {}, linesSpoken: 0 };
  },

  onEvent(step, event) {
    const speaker = Spoke.is(event) && step.state(Personality)[event.actor];
    if (speaker) speaker.linesSpoken++;
    // Nobody is changed by what they do not know of, or the change would give it away.
    for (const [actor, drift] of experiencesIn(event)) if (witnessed(event, actor)) move(step, actor, drift);
  },

  phases: {
    midnight(step) {
      if (step.turn % TALK_TURNS !== 0) return;
      for (const [actor, self] of Object.entries(step.state(Personality))) {
        move(step, actor, { extraversion: Number(self.linesSpoken >= TALK_TURNS) - Number(self.linesSpoken <= 1) });
        self.linesSpoken = 0;
      }
    },
  },

  view: (scene, actor) =>
    mapValues(scene.state(Personality)[actor]?.steps ?? {}, (steps = 0) => steps * scene.settings(Personality).step),
});
