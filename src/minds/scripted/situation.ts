import { sumBy } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import type { EventKind, EventOf, GameEvent } from "../../engine/events.js";
import type { Tile } from "../../engine/grid.js";
import type { Slice } from "../../engine/mechanic.js";
import type { Rules } from "../../engine/rules.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { seen, type View } from "../../engine/view.js";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { BlightFell } from "../../mechanics/blight.js";
import { Gathering } from "../../mechanics/gathering.js";
import { amountOf } from "../../mechanics/items.js";
import { Land, type LandView } from "../../mechanics/land/slice.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Rafts, type RaftView } from "../../mechanics/raft/slice.js";
import { Reputation } from "../../mechanics/reputation/slice.js";
import { Survival } from "../../mechanics/survival.js";
import type { Perception } from "../mind.js";
import { Atlas } from "./atlas.js";
import { believedMarks } from "./talk/belief.js";

/** A perception with the questions that every policy asks of it. Only the land is taken for granted. */
export class Situation {
  readonly rules: Rules;
  readonly view: View;
  readonly recent: GameEvent[];
  readonly said: string[];
  readonly me: ActorId;
  readonly turn: number;
  readonly land: LandView;
  readonly atlas: Atlas;
  readonly pack: Bundle;
  readonly allies: ActorId[];
  readonly team: ActorId[];
  readonly raft: RaftView["mine"];
  readonly rivalRafts: RaftView["others"];
  readonly lastCall: number | null;
  /** The materials that the team's raft lacks, started or not. */
  readonly needs: Bundle;
  readonly #byType = new Map<string, GameEvent[]>();

  constructor({ rules, view, recent, said }: Perception) {
    this.rules = rules;
    this.view = view;
    this.recent = recent;
    this.said = said;
    for (const event of recent) {
      const others = this.#byType.get(event.type);
      if (others) others.push(event);
      else this.#byType.set(event.type, [event]);
    }
    this.me = view.me;
    this.turn = view.turn;
    this.land = seen(view, Land);
    this.pack = this.seen(Packs)?.pack ?? {};
    this.allies = this.seen(Alliances)?.allies ?? [];
    this.atlas = new Atlas(rules, this.land.map, believedMarks(this), Object.keys(this.land.barren ?? {}));
    this.team = [this.me, ...this.allies].sort();
    this.raft = this.seen(Rafts)?.mine ?? null;
    this.rivalRafts = this.seen(Rafts)?.others ?? [];
    this.lastCall = this.seen(Rafts)?.lastCall ?? null;
    this.needs = this.raft?.needs ?? this.settings(Rafts)?.materials ?? {};
  }

  static of(perception: Perception): Situation | undefined {
    const { rules, view } = perception;
    // One who has sailed still has their last words to say.
    const present = view.status[view.me] === ACTIVE || view.floor?.actor === view.me;
    return rules.has(Land) && present ? new Situation(perception) : undefined;
  }

  seen<Seen>(slice: Slice<unknown, unknown, Seen>): Seen | undefined {
    return this.rules.has(slice) ? seen(this.view, slice) : undefined;
  }

  settings<Settings>(slice: Slice<Settings>): Settings | undefined {
    return this.rules.has(slice) ? this.rules.settings(slice) : undefined;
  }

  name(actor: ActorId): string {
    return this.view.names[actor] ?? actor;
  }

  /** Witnessed events of a kind from this turn and the `turns` before it, oldest first. */
  lately<Data>(kind: EventKind<Data>, turns = Number.POSITIVE_INFINITY): EventOf<Data>[] {
    const events = this.#byType.get(kind.type) ?? [];
    return events.filter((event): event is EventOf<Data> => event.turn >= this.turn - turns);
  }

  teamOf(actor: ActorId): ActorId[] {
    return this.seen(Alliances)?.groups.find((group) => group.includes(actor)) ?? [actor];
  }

  /** Where someone is, if that is known this turn. */
  whereIs(actor: ActorId): Tile | undefined {
    if (actor === this.me) return this.land.at;
    const sighting = this.land.sightings[actor];
    return sighting?.turn === this.turn ? sighting.at : undefined;
  }

  othersAt(tile: Tile): ActorId[] {
    return this.land.contacts.filter((other) => this.whereIs(other) === tile);
  }

  toolsOf(actor: ActorId): string[] {
    return this.seen(Packs)?.tools[actor] ?? [];
  }

  /** How much of a good one gathering brings with these tools. */
  yieldOf(item: string, tools = this.toolsOf(this.me)): number {
    const source = this.settings(Gathering)?.[item];
    if (!source) return 0;
    return source.tool && tools.includes(source.tool) ? (source.withTool ?? source.amount) : source.amount;
  }

  sourceOf(item: string): string | undefined {
    return this.settings(Gathering)?.[item]?.from;
  }

  /** Whether a good's sources have been found, are all blighted, and leave nowhere else to look. */
  isBlightedOut(item: string): boolean {
    const source = this.sourceOf(item);
    const struck = Object.keys(this.land.barren ?? {}).some((tile) => this.atlas.terrainAt(tile) === source);
    if (!struck || this.atlas.nearest(this.land.at, source)) return false;
    const everywhere = this.lately(BlightFell).some(({ every, until }) => every?.good === item && until >= this.turn);
    return everywhere || !this.atlas.nearest(this.land.at, undefined);
  }

  /** How much work one shift at the raft adds with these tools. */
  craftOf(tools = this.toolsOf(this.me)): number {
    const raft = this.settings(Rafts);
    return raft && tools.includes(raft.tool) ? raft.toolWork : 1;
  }

  costOf(type: string, args: object = {}): number {
    return this.rules.actions.get(type)?.action.cost?.(this.rules, args) ?? 0;
  }

  reputationOf(actor: ActorId): number {
    return this.seen(Reputation)?.opinions[actor]?.score ?? 0;
  }

  get seats(): number {
    return this.settings(Rafts)?.seats ?? this.settings(Alliances)?.maxMembers ?? 1;
  }

  get exhausted(): boolean {
    return this.seen(Survival)?.stamina === 0;
  }

  /** Nights until stamina runs out, counting the meals in a pack. */
  nightsLeft(pack = this.pack): number {
    const [body, settings] = [this.seen(Survival), this.settings(Survival)];
    if (!body || !settings?.nightlyLoss) return Number.POSITIVE_INFINITY;
    const meals = sumBy(Object.entries(settings.meals), ([item, gain]) => amountOf(pack, item) * gain);
    return (body.stamina + meals) / settings.nightlyLoss;
  }

  /** Turns that remain after this one. */
  get turnsLeft(): number {
    return (this.lastCall ?? this.rules.limits.turns) - this.turn;
  }
}
