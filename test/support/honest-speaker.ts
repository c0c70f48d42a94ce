import { isEqual, uniqBy } from "es-toolkit";
import type { Intent } from "../../src/engine/decision.js";
import type { GameEvent } from "../../src/engine/events.js";
import { allTiles } from "../../src/engine/grid.js";
import type { Rules } from "../../src/engine/rules.js";
import { ACTIVE, HOST } from "../../src/engine/state.js";
import { seen, type View } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Cache } from "../../src/mechanics/cache.js";
import type { Fact, Wrong } from "../../src/mechanics/claims/fact.js";
import { Claimed, Claims, FoundOut } from "../../src/mechanics/claims/slice.js";
import { Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { StormWarning } from "../../src/mechanics/weather.js";
import { accuse, cacheAt, claim, gossip, guiltyOf, not, packHas, placeAt, raftHas, stormOn } from "./island.js";
import { GOODS, ITEMS } from "./random-moves.js";

// Nothing here reads the state, or uses the engine's own idea of what a castaway knows.

/** Something that a view shows. `subject` is what it is about, and `denial` contradicts it. */
interface Sight {
  subject: string;
  fact: Fact;
  denial: Fact;
}

const plain = (subject: string, fact: Fact): Sight => ({ subject, fact, denial: not(fact) });

function counted(has: typeof packHas, who: string, count: number, item: string): Sight {
  const fact = has(who, count, item);
  return { subject: `${fact.about} ${who} ${item}`, fact, denial: has(who, count > 0 ? 0 : 1, item) };
}

export function sightsIn(rules: Rules, view: View): Sight[] {
  const { found, empty } = seen(view, Cache);
  const { pack, tools } = seen(view, Packs);
  const { mine, others } = seen(view, Rafts);
  const { materials } = rules.settings(Rafts);
  return [
    ...allTiles(rules.settings(Land).size).flatMap((tile) => {
      const terrain = terrainOn(rules, seen(view, Land).map, tile);
      return terrain && terrain !== "grass" ? plain(tile, placeAt(terrain, tile)) : [];
    }),
    ...(found ? [plain("cache", cacheAt(found))] : []),
    ...empty.map((tile) => plain(`cache ${tile}`, not(cacheAt(tile)))),
    ...ITEMS.map((item) => counted(packHas, view.me, pack[item] ?? 0, item)),
    ...Object.entries(tools).flatMap(([who, held]) =>
      rules.settings(Packs).tools.map((tool) => counted(packHas, who, Number(held.includes(tool)), tool)),
    ),
    ...Object.entries(seen(view, Alliances).goods).flatMap(([who, goods]) =>
      GOODS.map((good) => counted(packHas, who, goods[good] ?? 0, good)),
    ),
    ...[...(mine ? [mine] : []), ...others].flatMap((raft) => {
      const stock = raft.materials ?? (raft.stocked ? materials : undefined);
      const work = raft.work ?? (raft.seats * rules.settings(Rafts).workPerSeat || undefined);
      const parts = { wood: stock && (stock.wood ?? 0), vine: stock && (stock.vine ?? 0), work, seat: raft.seats };
      return raft.owners.flatMap((who) =>
        Object.entries(parts).flatMap(([part, count]) =>
          count === undefined ? [] : counted(raftHas, who, count, part),
        ),
      );
    }),
  ];
}

const WRONG_IN: Record<string, Wrong> = {
  theft: "theft",
  absconded: "theft",
  sabotage: "sabotage",
  promise_broken: "promise",
  lie_exposed: "lie",
  walked_out: "betrayal",
  order_broken: "betrayal",
};

/** Says only what they have seen, been told or done. */
export class HonestSpeaker {
  readonly #memory = new Map<string, Fact>();
  readonly #witnessed: GameEvent[] = [];

  constructor(readonly rules: Rules) {}

  witness(events: GameEvent[]): void {
    this.#witnessed.push(...events);
  }

  look(view: View): void {
    for (const { subject, fact } of sightsIn(this.rules, view)) this.#memory.set(subject, fact);
  }

  /** By the ground that each stands on. */
  claims(view: View): Record<string, Intent[]> {
    const sights = sightsIn(this.rules, view);
    const events = this.#witnessed;
    const here = (fact: Fact): boolean => !("count" in fact) || view.status[fact.who] === ACTIVE;
    const shown = new Set(sights.map(({ subject }) => subject));
    const hasRaft = (who: string): boolean => shown.has(`raft ${who} seat`);
    const remembered = [...this.#memory].flatMap(([subject, fact]) =>
      shown.has(subject) || !here(fact) || (fact.about === "raft" && !hasRaft(fact.who)) || isDeniedBy(view, fact)
        ? []
        : fact,
    );
    const told = events.filter(Claimed.is).filter(({ actor }) => actor !== view.me);
    const charges = events.flatMap((event) => {
      const [who, wrong] = FoundOut.is(event)
        ? [event.lie?.actor, "lie" as const]
        : [event.actor, WRONG_IN[event.type]];
      return who && wrong ? { who, wrong } : [];
    });
    const own = (...types: string[]): boolean =>
      events.some(({ actor, type }) => actor === view.me && types.includes(type));
    const innocence: [Wrong, boolean][] = [
      ["theft", own("theft", "absconded")],
      ["sabotage", own("sabotage")],
      ["promise", own("promise_broken", "theft", "sabotage")],
      ["lie", own("claimed")],
    ];
    const { heard } = seen(view, Claims);
    const disproved = (fact: Fact): boolean => heard.some((one) => one.status === "false" && isEqual(one.fact, fact));
    const unchecked = heard.filter(
      ({ status, fact }) =>
        status === "unchecked" && !disproved(fact) && (fact.about === "cache" || fact.about === "place"),
    );
    return {
      sight: sights.filter(({ fact }) => "at" in fact).map(({ fact }) => claim(fact)),
      count: sights.filter(({ fact }) => "count" in fact).map(({ fact }) => claim(fact)),
      memory: remembered.map((fact) => claim(fact)),
      gossip: told.slice(-6).map(({ fact, actor }) => gossip(fact, actor)),
      belief: unchecked.filter(({ fact }) => isUnseen(this.rules, view, fact)).map(({ fact }) => claim(fact)),
      warning: events
        .filter(StormWarning.is)
        .slice(-1)
        .flatMap(({ due }) => [claim(stormOn(due)), gossip(stormOn(due), HOST)]),
      accusation: uniqBy(charges, ({ who, wrong }) => who + wrong)
        .filter(({ who }) => who !== view.me)
        .map(({ who, wrong }) => accuse(who, wrong)),
      denial: innocence.flatMap(([wrong, guilty]) => (guilty ? [] : claim(not(guiltyOf(view.me, wrong))))),
    };
  }
}

/** A distant raft's outline can show that what one remembers of it no longer holds. */
function isDeniedBy(view: View, fact: Fact): boolean {
  if (fact.about !== "raft") return false;
  const raft = seen(view, Rafts).others.find(({ owners }) => owners.includes(fact.who));
  return fact.item === "work" && fact.count >= 6 && raft?.seats === 0;
}

function isUnseen(rules: Rules, view: View, fact: Fact): boolean {
  if (fact.about === "place") return !terrainOn(rules, seen(view, Land).map, fact.at);
  const { found, empty } = seen(view, Cache);
  return fact.about === "cache" && !found && !empty.includes(fact.at);
}
