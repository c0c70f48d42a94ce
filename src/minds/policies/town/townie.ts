import { groupBy, sumBy } from "es-toolkit";
import { Chance } from "../../../engine/chance.js";
import type { Intent } from "../../../engine/decision.js";
import type { EventKind, EventOf, GameEvent } from "../../../engine/events.js";
import type { Slice } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { seen } from "../../../engine/view.js";
import { amountOf } from "../../../mechanics/items.js";
import { Land, terrainOn } from "../../../mechanics/land/slice.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Survival } from "../../../mechanics/survival.js";
import type { Knower } from "../../../mechanics/town/livelihood/wants.js";
import { Winter } from "../../../mechanics/town/winter.js";
import type { Persona } from "../../../worlds/world.js";
import type { Perception } from "../../mind.js";
import type { Slots } from "../../scripted/speech/cues.js";
import type { Cue } from "./lines.js";

/** Something that could be said, and how likely it is to be. */
export interface Remark {
  cue: Cue;
  slots?: Slots;
  odds: number;
}

export interface Move {
  intents: Intent[];
  why: string;
  remark?: Remark;
}

/** One person's turn, as they know it. */
export class Townie implements Knower {
  readonly me: ActorId;
  readonly turn: number;
  readonly limits;
  readonly chance: Chance;
  #lately?: Record<string, GameEvent[]>;

  constructor(
    readonly perception: Perception,
    readonly persona: Pick<Persona, "traits" | "strategy" | "lines">,
    seed: number,
  ) {
    this.me = perception.view.me;
    this.turn = perception.view.turn;
    this.limits = perception.rules.limits;
    this.chance = Chance.from("town", seed, this.me, this.turn);
  }

  has(slice: Pick<Slice, "id">): boolean {
    return this.perception.rules.has(slice);
  }

  settings<Settings>(slice: Slice<Settings>): Settings {
    return this.perception.rules.settings(slice);
  }

  seen<Seen>(slice: Slice<unknown, unknown, Seen>): Seen {
    return seen(this.perception.view, slice);
  }

  /** For a mechanic that a town can do without. */
  mayHave<Seen>(slice: Slice<unknown, unknown, Seen>): Seen | undefined {
    return this.has(slice) ? this.seen(slice) : undefined;
  }

  name(actor: ActorId): string {
    return this.perception.view.names[actor] ?? actor;
  }

  /** The latest of its kind since this person last planned. */
  news<Data>(kind: EventKind<Data>, fits: (event: EventOf<Data>) => boolean = () => true): EventOf<Data> | undefined {
    this.#lately ??= groupBy(
      this.perception.recent.filter(({ turn }) => turn >= this.turn - 1),
      ({ type }) => type,
    );
    return this.#lately[kind.type]?.findLast((event): event is EventOf<Data> => kind.is(event) && fits(event));
  }

  get terrain(): string {
    const { map, at } = this.seen(Land);
    return terrainOn(this, map, at) ?? "";
  }

  get meals(): number {
    return sumBy(Object.keys(this.settings(Survival).meals), (item) => amountOf(this.seen(Packs).pack, item));
  }

  /** 0 while it is cold. */
  get turnsToWinter(): number {
    const { cold = false, until = Number.POSITIVE_INFINITY } = this.mayHave(Winter) ?? {};
    return cold ? 0 : until - this.turn;
  }
}
