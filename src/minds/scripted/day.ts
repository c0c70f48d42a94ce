import type { Bundle, Intent } from "../../engine/decision.js";
import type { Tile } from "../../engine/grid.js";
import { Gathering } from "../../mechanics/gathering.js";
import { isEmpty, minus, overlap, plus } from "../../mechanics/items.js";
import { isBarren } from "../../mechanics/land/slice.js";
import { bulkOf, Packs } from "../../mechanics/packs/slice.js";
import type { Situation } from "./situation.js";
import type { Cue, Slots } from "./speech/cues.js";

/** What the day is for: the ground for the thought, and for whatever is said about it. */
export interface Aim {
  cue?: Cue;
  slots?: Slots;
  /** Completes "I am ...". */
  doing: string;
  why: string;
}

export interface Constraints {
  /** The terrain on which the day must end. */
  shelter?: string;
  /** Goods owed tonight, which must stay in the pack. */
  owed?: Bundle;
  /** Goods due tonight, which need room. */
  due?: Bundle;
}

/** One turn's work, played out in the head so that each step is possible after the last. */
export class Day {
  readonly intents: Intent[] = [];
  readonly owed: Bundle;
  readonly due: Bundle;
  at: Tile;
  points: number;
  pack: Bundle;
  needs: Bundle;
  aim: Aim | undefined;
  readonly #shelter: string | undefined;

  constructor(
    readonly s: Situation,
    { shelter, owed = {}, due = {} }: Constraints = {},
  ) {
    this.at = s.land.at;
    this.points = s.view.actionPoints;
    this.pack = s.pack;
    this.needs = s.needs;
    this.owed = owed;
    this.due = due;
    this.#shelter = shelter;
  }

  get room(): number {
    const { rules } = this.s;
    if (!rules.has(Packs)) return 0;
    const incoming = Math.max(0, bulkOf(rules, this.due) - bulkOf(rules, this.owed));
    return rules.settings(Packs).capacity - bulkOf(rules, this.pack) - incoming;
  }

  /** What is carried that the raft can use and nobody is owed. */
  get cargo(): Bundle {
    return overlap(minus(this.pack, this.owed), this.needs);
  }

  /** The first aim of the day stands. */
  intend(aim: Aim): void {
    this.aim ??= aim;
  }

  has(type: string): boolean {
    return this.intents.some((intent) => intent.type === type);
  }

  /** Whether `cost` can be spent, ending at `where`, with enough left to reach shelter. */
  affords(cost: number, where = this.at): boolean {
    const { atlas } = this.s;
    const retreat = this.#shelter ? Math.ceil(atlas.stepsTo(where, this.#shelter) / atlas.stride) : 0;
    return cost + retreat <= this.points;
  }

  do(intent: Intent): boolean {
    const cost = this.s.costOf(intent.type, intent);
    if (cost > 0 && !this.affords(cost)) return false;
    this.points -= cost;
    this.intents.push(intent);
    return true;
  }

  /** Walks as far as the day allows. Returns whether it got there. */
  walkTo(goal: Tile): boolean {
    const { atlas } = this.s;
    const cost = this.s.costOf("go");
    while (this.at !== goal) {
      const stop = atlas.route(this.at, goal)?.slice(0, atlas.stride).at(-1);
      if (!stop || !this.affords(cost, stop)) return false;
      this.intents.push({ type: "go", target: goal });
      this.points -= cost;
      this.at = stop;
    }
    return true;
  }

  /** A search ends nobody knows where, so nothing can be planned after it but the `next` step that it is for. */
  search(terrain: string, next?: Intent): void {
    const { atlas } = this.s;
    if (this.#shelter || !atlas.nearest(this.at, undefined) || !this.do({ type: "go", target: terrain })) return;
    if (next) this.do(next);
    this.points = 0;
  }

  gather(item: string): boolean {
    const source = this.s.settings(Gathering)?.[item];
    if (!source || source.from !== this.s.atlas.terrainAt(this.at) || this.room <= 0) return false;
    if (isBarren(this.s.land, this.at)) return false;
    if ((source.heavy && this.s.exhausted) || !this.do({ type: "gather", item })) return false;
    this.pack = plus(this.pack, { [item]: Math.min(this.room, this.s.yieldOf(item)) });
    return true;
  }

  deposit(): void {
    const give = this.cargo;
    if (isEmpty(give)) return;
    this.do(isEmpty(this.owed) ? { type: "deposit" } : { type: "deposit", give });
    this.pack = minus(this.pack, give);
    this.needs = minus(this.needs, give);
  }

  drop(give: Bundle): void {
    if (isEmpty(give)) return;
    this.do({ type: "drop", give });
    this.pack = minus(this.pack, give);
  }
}
