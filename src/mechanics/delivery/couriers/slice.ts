import { z } from "zod";
import type { Tile } from "../../../engine/grid.js";
import type { Scene, Setup, Slice } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Word } from "../../land/slice.js";
import { Tally } from "../measures.js";
import { Traffic } from "../traffic.js";

/** Slowest first. */
export const Pace = z.enum(["easy", "steady", "fast"]);
export type Pace = z.infer<typeof Pace>;

export const Ware = z.enum(["drink", "scooter"]);
export type Ware = z.infer<typeof Ware>;

export const Money = z.int().min(0).max(10_000);

/** `points` is added to the world's action points, and each point travelled costs `energy`. */
const effort = (points: number, energy: number) =>
  z
    .strictObject({ points: z.int().min(-9).max(10).default(points), energy: z.int().min(1).default(energy) })
    .prefault({});

const Settings = z.strictObject({
  cash: Money.default(70),
  energy: z.int().min(1).default(60),
  /** Energy regained in a turn spent sitting still. */
  rest: z.int().min(1).default(6),
  paces: z.strictObject({ easy: effort(-1, 1), steady: effort(0, 2), fast: effort(2, 3) }).prefault({}),
  drink: z
    .strictObject({ at: Word.default("shop"), price: Money.default(5), energy: z.int().min(1).default(40) })
    .prefault({}),
  scooter: z
    .strictObject({ at: Word.default("depot"), price: Money.default(100), speed: z.int().min(1).max(10).default(5) })
    .prefault({}),
});

const Courier = z.object({
  cash: z.int(),
  energy: z.int(),
  pace: Pace,
  scooter: z.boolean(),
  /** This turn's action points so far, and whether anything else was done. */
  spent: z.int(),
  worked: z.boolean(),
  /** The stretch under way, which becomes one event when it ends. */
  leg: z.object({ from: z.string(), steps: z.int(), energy: z.int() }).nullable(),
});
export type Courier = z.infer<typeof Courier>;

const State = z.object({
  couriers: z.record(z.string(), Courier),
  tallies: z.record(z.string(), Tally),
  leader: z.string().nullable(),
});

/** What everyone knows of a courier. */
export interface Standing {
  actor: ActorId;
  at: Tile;
  profit: number;
  scooter: boolean;
}

export interface CouriersView {
  me: Courier;
  /** Best first. */
  board: Standing[];
}

export const Couriers: Slice<z.infer<typeof Settings>, z.infer<typeof State>, CouriersView> = {
  id: "couriers",
  settings: Settings,
  state: State,
};

export function courierOf(scene: Scene, actor: ActorId): Courier {
  const courier = scene.state(Couriers).couriers[actor];
  if (!courier) throw new Error(`"${actor}" is not a courier.`);
  return courier;
}

export type Mover = Pick<Courier, "pace" | "scooter">;

/** Action points a turn, for one who has the energy. */
export function speedOf(setup: Setup, { pace, scooter }: Mover, wet: boolean): number {
  const settings = setup.settings(Couriers);
  const dry = (setup.limits.actionPoints + settings.paces[pace].points) * (scooter ? settings.scooter.speed : 1);
  return Math.max(1, Math.round((dry * (wet ? setup.settings(Traffic).rainSpeed : 100)) / 100));
}

export const effortOf = (setup: Setup, pace: Pace): number => setup.settings(Couriers).paces[pace].energy;
