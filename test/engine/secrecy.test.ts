import { memoize } from "es-toolkit";
import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import type { Intent } from "../../src/engine/decision.js";
import { allTiles, distance, indexOf, type Tile, tilesWithin } from "../../src/engine/grid.js";
import { rehearse } from "../../src/engine/rehearse.js";
import type { Rules } from "../../src/engine/rules.js";
import { type ActorId, activeActors, type GameState } from "../../src/engine/state.js";
import { briefing, overviewOf, seen, type View, viewFor } from "../../src/engine/view.js";
import { Alliances, Allied } from "../../src/mechanics/alliances/slice.js";
import { Beasts } from "../../src/mechanics/beasts/slice.js";
import { Cache } from "../../src/mechanics/cache.js";
import { Claims } from "../../src/mechanics/claims/slice.js";
import { Host } from "../../src/mechanics/host.js";
import { Moved } from "../../src/mechanics/land/go.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Promises } from "../../src/mechanics/promises/slice.js";
import { Proposals } from "../../src/mechanics/proposals.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import { Survival } from "../../src/mechanics/survival.js";
import { Trade, Traded } from "../../src/mechanics/trade/slice.js";
import { Treasure } from "../../src/mechanics/treasure/index.js";
import { Weather } from "../../src/mechanics/weather.js";
import { accept, gather, go, stateOf } from "../support/island.js";
import { forEveryGame, type Played } from "../support/random-games.js";
import { GOODS, plausible, TERRAINS } from "../support/random-moves.js";

const SIGHT = 2;
const STRIDE = 3;
const LANDMARKS = "_nX";

const placeOf = (state: GameState, actor: ActorId): Tile => stateOf(state, Land).walkers[actor]?.at ?? "";

test("a view holds no tile, person, pile or raft figure that its owner had no chance to see", () => {
  forEveryGame(({ rules, start, steps }) => {
    const { size } = rules.settings(Land);
    const tiles = allTiles(size);
    const knownBy = memoize((_id: ActorId) => new Set<string>());
    const arrival: Played = { before: start, state: start, events: [], input: { step: "begin" } };

    for (const { before, state, events, input } of [arrival, ...steps]) {
      const truth = stateOf(state, Land).tiles;
      // Events give only the ends of a walk, so any tile that it could have crossed counts.
      const trails = new Map(state.order.map((id) => [id, [placeOf(state, id)]]));
      for (const { actor, from, to } of events.filter(Moved.is)) {
        trails.get(actor)?.push(...tiles.filter((tile) => distance(from, tile) + distance(tile, to) <= STRIDE));
      }
      for (const [id, trail] of trails) {
        const inSight = new Set(trail.flatMap((tile) => tilesWithin(size, tile, SIGHT)));
        for (const tile of inSight) knownBy(id).add(`${tile} ${truth[indexOf(size, tile)]}`);
        for (const [other, theirs] of trails) {
          for (const tile of theirs) if (inSight.has(tile)) knownBy(id).add(`${other} at ${tile}, turn ${state.turn}`);
        }
      }
      const atDawn = input.step === "begin" ? stateOf(state, Alliances).alliances : [];
      for (const { members } of [...atDawn, ...events.filter(Allied.is)]) {
        const land = members.flatMap((id) => [...knownBy(id)].filter((fact) => !fact.includes(" at ")));
        const people = members.map((id) => `${id} at ${placeOf(before, id)}, turn ${state.turn}`);
        for (const id of members) for (const fact of [...land, ...people]) knownBy(id).add(fact);
      }
      for (const { actor, to, give, want } of events.filter(Traded.is)) {
        const copies = [...(give.map ? [[actor, to]] : []), ...(want.map ? [[to, actor]] : [])];
        for (const [from = "", buyer = ""] of copies)
          for (const fact of knownBy(from)) if (!fact.includes(" at ")) knownBy(buyer).add(fact);
      }

      for (const id of activeActors(state)) {
        const view = viewFor(rules, state, id);
        const { at, map, sightings } = seen(view, Land);
        const claimed = [
          ...tiles.flatMap((tile, index) =>
            `?${LANDMARKS}`.includes(map.charAt(index)) ? [] : `${tile} ${map[index]}`,
          ),
          ...Object.entries(sightings).map(([other, sighting]) => `${other} at ${sighting.at}, turn ${sighting.turn}`),
        ];
        const detailed = seen(view, Rafts).others.flatMap((raft) =>
          "work" in raft || "materials" in raft ? raft.at : [],
        );
        const afar = [...Object.keys(seen(view, Packs).ground), ...detailed].filter(
          (tile) => distance(at, tile) > SIGHT,
        );
        expect([...claimed.filter((fact) => !knownBy(id).has(fact)), ...afar]).toEqual([]);
      }
    }
  });
});

/** The same game as far as `me` can tell, with everything else drawn afresh. */
function scrambled(rules: Rules, original: GameState, me: ActorId, chance: Chance): GameState {
  const state = structuredClone(original);
  const { size } = rules.settings(Land);
  const tiles = allTiles(size);
  const hidden = tiles.filter((tile) => distance(tile, placeOf(state, me)) > SIGHT);
  const land = stateOf(state, Land);
  const { packs, ground } = stateOf(state, Packs);
  const cache = stateOf(state, Cache);

  land.tiles = land.tiles.replace(/[^_nX]/g, (symbol, index) =>
    hidden.includes(tiles[index] ?? "") ? chance.pick([..."T%o~.^"]) : symbol,
  );
  for (const tile of hidden) ground[tile] = { wood: chance.between(1, 3) };
  for (const [id, walker] of Object.entries(land.walkers).filter(([other]) => other !== me)) {
    if (hidden.includes(walker.at)) walker.at = chance.pick(hidden);
    walker.map = land.tiles;
    const tools = Object.entries(packs[id] ?? {}).filter(([item]) => rules.settings(Packs).tools.includes(item));
    const allied = stateOf(state, Alliances).alliances.some(
      ({ members }) => members.includes(me) && members.includes(id),
    );
    packs[id] = allied
      ? { ...packs[id], pearl: chance.between(1, 8) }
      : { ...Object.fromEntries(tools), [chance.pick([...GOODS, "pearl"])]: chance.between(1, 8) };
    stateOf(state, Survival)[id] = { stamina: chance.between(0, 10), nightsAtZero: chance.between(0, 2) };
    stateOf(state, Reputation).opinions[id] = {};
    cache.searched[id] = [];
    state.plans[id] = [go("cave")];
  }
  for (const raft of stateOf(state, Rafts).rafts.filter(({ owners }) => !owners.includes(me))) {
    raft.shares = {};
    if (!hidden.includes(raft.at)) continue;
    if (raft.materials.wood !== 12 || raft.materials.vine !== 8) raft.materials = { wood: chance.between(1, 10) };
    else raft.work += chance.between(0, 5) - (raft.work % 6);
  }

  const unsearched = tiles.filter((tile, index) => land.tiles[index] === "n" && !cache.searched[me]?.includes(tile));
  if (unsearched.includes(cache.at ?? "")) cache.at = chance.pick(unsearched);
  for (const storm of stateOf(state, Weather).coming) {
    storm.real = !storm.real;
    if (storm.warning === null) storm.turn++;
  }

  const knowable = ({ secret, from, to }: { secret: boolean; from: string; to: string }) =>
    !secret || [from, to].includes(me);
  stateOf(state, Proposals).open = stateOf(state, Proposals).open.filter(knowable);
  stateOf(state, Trade).agreed = stateOf(state, Trade).agreed.filter(knowable);
  scrambleWords(state, me);
  scrambleMeddling(state, me, hidden, chance);
  return { ...state, chance: Chance.from(chance.fraction()).save(), eventCount: state.eventCount + 7 };
}

/** Moves the blight, the beast and the treasure about, wherever `me` cannot tell. */
function scrambleMeddling(state: GameState, me: ActorId, hidden: Tile[], chance: Chance): void {
  const { barren } = stateOf(state, Land);
  if (barren) for (const tile of hidden) barren[tile] = state.turn + chance.between(1, 9);
  const { beast } = stateOf(state, Beasts);
  if (beast?.roaming && hidden.includes(beast.at)) beast.at = chance.pick(hidden);
  if (beast) Object.assign(beast, { caught: beast.caught.filter((id) => id === me), foiledBy: [] });
  const { hoard } = stateOf(state, Treasure);
  if (hoard) Object.assign(hoard, { at: chance.pick(hoard.clue.spots), ruledOut: { [me]: hoard.ruledOut[me] ?? [] } });
}

/** Drops the secrets of others, and turns every hidden verdict and bluff round. */
function scrambleWords(state: GameState, me: ActorId): void {
  const promises = stateOf(state, Promises);
  promises.open = promises.open.filter(({ secret, from, to, holder }) => !secret || [from, to, holder].includes(me));
  promises.debts = [];
  for (const vow of promises.open) if (vow.from !== me) vow.breach = vow.breach === null ? 1 : null;

  const talk = stateOf(state, Claims);
  talk.claims = talk.claims.filter(({ actor, to, doubters }) => [actor, ...(to ?? [me]), ...doubters].includes(me));
  talk.misdeeds = talk.misdeeds.filter(({ witnesses }) => (witnesses ?? [me]).includes(me));
  talk.peaks = {};
  for (const claim of talk.claims.filter(({ doubters }) => !doubters.includes(me))) {
    Object.assign(claim, { verdict: claim.deceit ? "true" : "lie", deceit: !claim.deceit, truthful: !claim.truthful });
    Object.assign(claim, { doubters: [], provers: [], believers: claim.believers.filter((id) => id === me) });
  }
  for (const statement of stateOf(state, Host).pending) statement.truthful = !statement.truthful;
}

/** Plans that a player might try only to learn from the answer. */
function probes(rules: Rules, view: View, chance: Chance): Intent[][] {
  const step = (): Intent => go(chance.pick(tilesWithin(rules.settings(Land).size, seen(view, Land).at, 2)));
  const search = (): Intent[] => [go(chance.pick(TERRAINS)), gather(chance.pick(["food", "water"]))];
  return [
    plausible(rules, view, chance, () => "Psst."),
    [step(), go(chance.pick(Object.keys(view.names)))],
    [step(), ...search()],
    ...seen(view, Proposals).map((ref) => [accept(ref), ...search()]),
  ];
}

test("what a castaway has not seen changes nothing that they or the spectators of a sealed game are shown", () => {
  forEveryGame(({ rules, seed, steps }) => {
    const chance = Chance.from(seed, "scramble");
    for (const { state } of steps.filter(
      (step) => step.state.phase !== "begin" && activeActors(step.state).length > 0 && chance.odds(0.25),
    )) {
      const me = chance.pick(activeActors(state));
      const plans = probes(rules, viewFor(rules, state, me), chance);
      const shown = (game: GameState) => ({
        view: viewFor(rules, game, me),
        briefing: briefing(rules, viewFor(rules, game, me)),
        rehearsals: plans.map((plan) => rehearse(rules, game, me, plan)),
        overview: overviewOf(rules, game, false),
      });
      expect(shown(scrambled(rules, state, me, chance))).toEqual(shown(state));
    }
  });
});
