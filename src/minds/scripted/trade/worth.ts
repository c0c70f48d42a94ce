import { sumBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, itemsIn, minus } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Rafts } from "../../../mechanics/raft/slice.js";
import { Survival } from "../../../mechanics/survival.js";
import { seenCarrying } from "../labour.js";
import type { Situation } from "../situation.js";

/** What something is worth that its holder has no use for. It is above nothing, so that it is never just handed over. */
const SCRAP = 0.1;
const ALONE_DELAY = 1;

const appraisers = new WeakMap<Situation, Map<ActorId, Appraiser>>();

/**
 * Prices things for one castaway, in shifts of work saved. For anyone but the viewer it is a guess from what is
 * public: their tools, their raft and where they were last seen.
 */
export class Appraiser {
  readonly needs: Bundle;
  readonly team: ActorId[];
  /** What is held or, for someone else, thought to be. */
  readonly pack: Bundle;
  /** Shifts until the raft is ready, for the whole team. */
  readonly shiftsLeft: number;
  readonly #workLeft: number;
  readonly #prices = new Map<string, number>();

  /** Prices are worked out once for each decision. */
  static of(s: Situation, actor: ActorId): Appraiser {
    const known = appraisers.get(s) ?? new Map<ActorId, Appraiser>();
    const appraiser = known.get(actor) ?? new Appraiser(s, actor);
    appraisers.set(s, known.set(actor, appraiser));
    return appraiser;
  }

  private constructor(
    private readonly s: Situation,
    readonly actor: ActorId,
  ) {
    this.team = s.teamOf(actor);
    const { materials = {}, workPerSeat = 0 } = s.settings(Rafts) ?? {};
    const ours = this.team.includes(s.me);
    const raft = ours ? s.raft : s.rivalRafts.find(({ owners }) => owners.includes(actor));
    // A raft out of sight is taken to hold about half of everything.
    const half = Object.fromEntries(Object.entries(materials).map(([item, count]) => [item, Math.floor(count / 2)]));
    this.needs = raft?.stocked ? {} : minus(materials, raft ? (raft.materials ?? half) : {});
    const work = raft?.work ?? (raft?.seats ?? 0) * workPerSeat;
    this.#workLeft = Math.max(0, Math.min(s.seats, this.team.length) * workPerSeat - work);
    this.pack = actor === s.me ? s.pack : seenCarrying(s, actor);
    this.shiftsLeft = this.#shifts(
      this.needs,
      this.team.map((id) => s.toolsOf(id)),
    );
  }

  /** The worth of `get` less the cost of `give`. */
  gain(give: Bundle, get: Bundle): number {
    const { pack } = this;
    const worth = (item: string): number =>
      this.#holding(item, amountOf(pack, item) + amountOf(get, item)) - this.#holding(item, amountOf(pack, item));
    const cost = (item: string): number => {
      const held = Math.max(amountOf(pack, item), amountOf(give, item));
      return this.#holding(item, held) - this.#holding(item, held - amountOf(give, item));
    };
    return sumBy(itemsIn(get), worth) - sumBy(itemsIn(give), cost);
  }

  #holding(item: string, count: number): number {
    const price = this.#prices.get(`${count} ${item}`) ?? this.#price(item, count);
    this.#prices.set(`${count} ${item}`, price);
    return price;
  }

  #price(item: string, count: number): number {
    const { s } = this;
    if (count === 0) return 0;

    if (s.settings(Packs)?.valuables.includes(item)) return 0;
    if (amountOf(s.settings(Survival)?.meals ?? {}, item) > 0) return this.#meal(item) + count * 2 * SCRAP;

    if (this.#doomed()) return count * SCRAP;
    if (s.settings(Packs)?.tools.includes(item)) return this.#tool(item) + count * SCRAP;

    const useful = Math.min(count, amountOf(this.needs, item));
    // Getting the last of something from someone else also saves the walk to fetch it.
    const trip = useful > 0 && !this.#worked(item) ? (1.2 * useful) / amountOf(this.needs, item) : 0;
    return useful * this.#effort(item, this.#teamTools()) + trip + count * SCRAP;
  }

  #teamTools(): string[] {
    return this.team.flatMap((id) => this.s.toolsOf(id));
  }

  #effort(item: string, tools: string[]): number {
    return 1 / (this.s.yieldOf(item, tools) || 0.5);
  }

  /** Whether someone of the team already stands where it grows. */
  #worked(item: string): boolean {
    const { s } = this;
    return this.team.some((id) => {
      const at = s.whereIs(id) ?? s.land.sightings[id]?.at;
      return at && s.atlas.terrainAt(at) === s.sourceOf(item);
    });
  }

  #shifts(toFetch: Bundle, toolsByMember: string[][]): number {
    const tools = toolsByMember.flat();
    const fetching = sumBy(itemsIn(toFetch), (item) => amountOf(toFetch, item) * this.#effort(item, tools));
    return fetching + (this.#workLeft * toolsByMember.length) / sumBy(toolsByMember, (own) => this.s.craftOf(own));
  }

  /** What the team saves by this member having the tool. */
  #tool(tool: string): number {
    const { s } = this;
    const kit = (has: boolean): string[][] =>
      this.team.map((id) => {
        const others = s.toolsOf(id).filter((each) => id !== this.actor || each !== tool);
        return has && id === this.actor ? [...others, tool] : others;
      });
    const toFetch = minus(this.needs, this.pack);
    return this.#shifts(toFetch, kit(false)) - this.#shifts(toFetch, kit(true));
  }

  /** A first meal saves the trip for one, if that trip is near. */
  #meal(item: string): number {
    const { s } = this;
    const gain = amountOf(s.settings(Survival)?.meals ?? {}, item);
    const nights = this.actor === s.me ? s.nightsLeft(minus(s.pack, { [item]: amountOf(s.pack, item) })) : 8;
    return gain * (nights <= 5 ? 0.5 : 0.15);
  }

  #doomed(): boolean {
    return this.s.lastCall !== null && this.shiftsLeft / this.team.length > this.s.turnsLeft + 2;
  }

  /** Turns until the raft can leave. A lone sailor loses some to capsizing. */
  get turns(): number {
    return this.shiftsLeft / this.team.length + (this.team.length === 1 ? ALONE_DELAY : 0);
  }
}
