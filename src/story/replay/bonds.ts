import type { GameEvent, Namer } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import { Allied, AllyGone, Expelled, WalkedOut } from "../../mechanics/alliances/slice.js";
import { OpinionsChanged, tellDeed } from "../../mechanics/reputation/slice.js";
import type { Alliance, Shift, Turn, Who } from "./data.js";

/** Follows opinions and alliances by their events alone, so that a game with no map still has its graph. */
export class Bonds {
  readonly #alliances = new Map<number, Alliance>();

  constructor(
    private readonly name: Namer,
    private readonly who: (actor: ActorId) => Who,
  ) {}

  /** Give it each turn's events, in order. */
  after(events: GameEvent[]): Pick<Turn, "shifts" | "alliances"> {
    for (const event of events) {
      if (Allied.is(event)) this.#join(event.alliance, event.name, event.members);
      if (WalkedOut.is(event) || Expelled.is(event) || AllyGone.is(event)) this.#keep(event.alliance, event.remaining);
    }
    const shifts = events.filter(OpinionsChanged.is).map(
      (event): Shift => ({
        about: this.who(event.actor),
        why: tellDeed(event, this.name),
        changes: Object.entries(event.changes).map(([holder, change]) => [this.who(holder), Number(change)]),
      }),
    );
    return { shifts, alliances: [...this.#alliances.values()].filter(({ members }) => members.length > 1) };
  }

  #join(id: number, name: string | undefined, actors: ActorId[]): void {
    const members = actors.map(this.who);
    for (const [other, alliance] of this.#alliances)
      this.#alliances.set(other, { ...alliance, members: alliance.members.filter((who) => !members.includes(who)) });
    this.#alliances.set(id, { name: name ?? "", members });
  }

  #keep(id: number, actors: ActorId[]): void {
    this.#alliances.set(id, { name: this.#alliances.get(id)?.name ?? "", members: actors.map(this.who) });
  }
}
