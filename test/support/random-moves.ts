import { range } from "es-toolkit";
import type { Chance } from "../../src/engine/chance.js";
import type { Bundle, Decisions, Intent } from "../../src/engine/decision.js";
import { allTiles, tilesWithin } from "../../src/engine/grid.js";
import type { Intervention } from "../../src/engine/intervene.js";
import type { Rules } from "../../src/engine/rules.js";
import { type GameState, HOST } from "../../src/engine/state.js";
import { floorOf } from "../../src/engine/turn.js";
import { seen, suggestions, type View, viewFor } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Campfire } from "../../src/mechanics/campfire/slice.js";
import { type Fact, Wrong } from "../../src/mechanics/claims/fact.js";
import { Claims } from "../../src/mechanics/claims/slice.js";
import { Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import type { Pledge } from "../../src/mechanics/promises/pledge.js";
import { Promises } from "../../src/mechanics/promises/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import * as act from "./island.js";

export const GOODS = ["wood", "vine", "food", "water"];
export const TERRAINS = ["forest", "jungle", "grove", "spring", "beach", "cave", "wreck"];
export const ITEMS = [...GOODS, "pearl", "axe", "knife", "hammer"];
const HOSTILE = [
  "constructor",
  "__proto__",
  "toString",
  "hasOwnProperty",
  "",
  " ",
  "\0",
  "Z99",
  "A0",
  "#0",
  "🥥".repeat(99),
];
const AMOUNTS = [1, 2, 0, -1, 1.5, 9, Number.MAX_SAFE_INTEGER];

/** Each call gives words that are said nowhere else in the game, so that a leak can be traced. */
export type Words = () => string;
export const MARKER = /marker\d+x/g;

export function wordsmith(): Words {
  let count = 0;
  return () => `marker${++count}x`;
}

/** True or false, as it happens. */
function anyFact(rules: Rules, view: View, chance: Chance): Fact {
  const { at, map } = seen(view, Land);
  const { size } = rules.settings(Land);
  const who = chance.pick(Object.keys(view.names));
  const tile = chance.pick(tilesWithin(size, at, 3));
  const fact = chance.pick([
    act.placeAt(terrainOn(rules, map, tile) ?? "forest", tile),
    act.placeAt(chance.pick(TERRAINS), tile),
    act.cacheAt(chance.pick(allTiles(size).filter((one) => terrainOn(rules, map, one) === "cave"))),
    act.packHas(who, chance.between(1, 3), chance.pick(ITEMS)),
    act.raftHas(who, chance.between(1, 9), chance.pick(["wood", "vine", "work", "seat"])),
    act.stormOn(view.turn + chance.between(0, 2)),
    act.guiltyOf(who, chance.pick(Wrong.options)),
  ]);
  return chance.odds(0.2) ? act.not(fact) : fact;
}

export function meddle(rules: Rules, state: GameState, chance: Chance, words: Words): Intervention {
  const word = (usual: string[]): string => chance.pick(chance.odds(0.15) ? HOSTILE : usual);
  const at = word(allTiles(rules.settings(Land).size));
  const actor = word(state.order);
  const power = (intent: Intent): Intervention => ({ kind: "power", power: intent });
  const fact = anyFact(rules, viewFor(rules, state, chance.pick(state.order)), chance);
  const statement = { text: words(), ...chance.pick([{}, { bluff: chance.odds(0.5) }, { fact }]) };
  if (state.phase === "floor" && chance.odds(0.15))
    return { kind: "quit", actor: floorOf(rules, state)?.actor ?? actor };
  return chance.pick<Intervention>([
    { kind: "join", actor: `player-${state.order.length}`, name: "Newcomer" },
    { kind: "quit", actor },
    { kind: "say", actor, text: words() },
    power({ type: "storm", bluff: chance.odds(0.4) }),
    power({ type: "supplies", at, items: { [word(ITEMS)]: chance.between(1, 12) } }),
    power({ type: "reshape", at, terrain: word(TERRAINS) }),
    power({ type: "dream", target: actor, text: words() }),
    power({ type: word(["broadcast"]), ...statement }),
    power({ type: "answer", target: chance.pick([actor, undefined]), ...statement }),
  ]);
}

/** The powers that change the island, with and without their defaults. */
export function meddleWithIsland(rules: Rules, state: GameState, chance: Chance): Intervention {
  const word = (usual: string[]): string => chance.pick(chance.odds(0.05) ? HOSTILE : usual);
  const maybe = <T>(value: T): T | undefined => (chance.odds(0.5) ? value : undefined);
  const tiles = allTiles(rules.settings(Land).size);
  const at = word(chance.pick([tiles, Object.values(act.stateOf(state, Land).walkers).map((walker) => walker.at)]));
  const items = { [word(ITEMS)]: chance.between(1, 9) };
  const turns = chance.between(1, 3);
  const goal = { kind: chance.pick(["reach", "hold", "bring", "bring", "trade"]), at, items: { wood: 1 } };
  const changes = range(chance.between(1, 4)).map(() => ({
    at: word(tiles),
    terrain: word(["rock", "rock", "grass", "forest", "spring"]),
  }));
  const power = chance.pick<Intent>([
    { type: "blight", turns, ...chance.pick([{}, { at }, { terrain: word(TERRAINS) }]) },
    { type: "restore", at: maybe(chance.pick([at, ...Object.keys(act.stateOf(state, Land).barren ?? {})])) },
    { type: "beast", turns, at: maybe(at), target: maybe(word(state.order)) },
    { type: "treasure", at: maybe(at), items: maybe(items) },
    { type: "challenge", turns, goal: maybe(goal), reward: maybe(items) },
    { type: "remake", changes },
    { type: "supplies" },
  ]);
  return { kind: "power", power: JSON.parse(JSON.stringify(power)) };
}

/** A few actions that might well work, judged by the actor's view. */
export function plausible(rules: Rules, view: View, chance: Chance, words: Words): Intent[] {
  const { at, contacts } = seen(view, Land);
  const anyone = (): string =>
    chance.pick(contacts.length > 0 && chance.odds(0.9) ? contacts : Object.keys(view.names));
  const other = anyone();
  const { allies } = seen(view, Alliances);
  const held = chance.pick(["pearl", ...Object.keys(seen(view, Packs).pack)]);
  const some = (item: string): Bundle => ({ [item]: chance.between(1, 2) });
  const nearby = chance.pick(tilesWithin(rules.settings(Land).size, at, 2));
  const secret = chance.odds(0.4);
  const due = chance.pick([undefined, view.turn, view.turn + 1, view.turn + 2]);
  const pledge = chance.pick<Pledge>([
    { kind: "give", items: some(held), due },
    { kind: "give", items: { pearl: 1 }, due },
    { kind: "deposit", items: { vine: 1 }, due },
    { kind: "build", work: chance.between(1, 2), due },
    { kind: "meet", at: chance.pick([at, at, nearby]), due },
    { kind: "seat", due },
    { kind: "peace", due },
  ]);
  const backing = chance.pick([
    {},
    { stake: some(held) },
    { stake: { pearl: 1 }, via: chance.pick([...contacts.filter((id) => id !== other), undefined]) },
  ]);
  const terms = { [chance.pick(["promise", "demand"])]: pledge, ...backing };
  const vows = seen(view, Promises);
  const sworn = vows.findLast(({ from }) => from === view.me)?.to ?? other;
  const rumour = seen(view, Claims).heard.at(-chance.between(1, 3));
  const listener = chance.pick([undefined, undefined, other, "allies"]);
  const neighbours = seen(view, Rafts).others.flatMap((raft) => (raft.at === at ? raft.owners : []));

  const suggested = suggestions(rules, view).filter(
    ({ type }) => !["go", "decline"].includes(type) && (type !== "keep" || chance.odds(0.15)),
  );
  const answers = [
    [act.accept(other)],
    [act.decline()],
    [{ ...act.counter(some(held), some("pearl")), ...(secret && terms) }],
    [],
  ];
  const work = [
    [act.go(chance.pick([...TERRAINS, "explore", "north", "raft", "cache"])), act.gather(chance.pick(GOODS))],
    [act.go(nearby), act.take()],
    [act.go(other), act.steal(other, chance.pick(["wood", "vine", "pearl", "hammer"]))],
    [act.steal(sworn, "wood")],
    [act.deposit(), act.build()],
    [act.steal(chance.pick([...neighbours, other]), "vine")],
    [act.go("beach"), act.deposit(), act.build(other)],
    [act.launch(other)],
    [act.drop(some(held))],
    [act.sabotage(chance.pick([...neighbours, other]))],
  ];
  const moves = [
    [{ ...act.offer(other, some(held), some(chance.pick(["pearl", ...GOODS]))), secret }],
    [{ ...act.offer(other, chance.pick<Bundle>([{}, { map: 1 }, some(held)]), {}), ...terms, secret }],
    [{ ...act.give(other, chance.pick([some(held), { map: 1 }])), secret }],
    [{ ...act.promise(other, pledge), ...backing, secret }],
    [{ ...act.promise(other, pledge), ...backing }, act.escrow(sworn, some(held))],
    [act.invite(other, chance.pick([undefined, words()]))],
    [act.whisper(other, words()), ...(chance.odds(0.2) ? [act.leave()] : [])],
    [act.seats(...chance.shuffle([view.me, ...allies])), act.huddle(words())],
    [act.expel(chance.pick([view.me, ...allies, ...allies]))],
  ];
  const talk = [
    [act.claim(anyFact(rules, view, chance), listener)],
    [
      act.gossip(
        rumour?.fact ?? act.stormOn(view.turn),
        chance.pick([rumour?.actor, undefined, other, HOST]),
        listener,
      ),
    ],
    [chance.pick([act.accuse(other, chance.pick(Wrong.options)), act.ask(words())])],
    [],
  ];
  const duties = [
    ...(vows.some(({ holder }) => holder === view.me) ? [act.abscond()] : []),
    ...(view.phase === "plan" && allies.length > 1 && chance.odds(0.3) ? [act.launch(view.me)] : []),
    ...seen(view, Campfire)
      .votes.flatMap(({ against }) => (against === view.me ? [] : act.expel(against)))
      .slice(0, 1),
  ];
  const rounds = { reply: [answers, talk], floor: [moves, talk] }[view.phase as string] ?? [work, moves, talk];
  return [
    ...[...duties, ...suggested].filter(() => chance.odds(0.55)),
    ...rounds.flatMap((options) => chance.pick(options)),
  ];
}

/** Whole plans that chance alone would seldom put together. */
function schemes(view: View): Intent[][] {
  const { at, sightings } = seen(view, Land);
  const { mine, others } = seen(view, Rafts);
  const beside = Object.keys(sightings).filter((id) => sightings[id]?.at === at && sightings[id]?.turn === view.turn);
  const sworn = (to: string, pledge: Pledge, deed: Intent): Intent[] => [act.promise(to, pledge, { pearl: 1 }), deed];
  if (mine && mine.seats > 1 && beside.length > 0)
    return beside.map((other) => sworn(other, { kind: "seat" }, act.launch(other)));
  const [neighbour] = beside;
  if (neighbour && mine?.at === at && mine.needs.vine && seen(view, Packs).pack.vine)
    return [sworn(neighbour, { kind: "deposit", items: { vine: 1 } }, act.deposit())];
  return [
    [act.go("cave"), act.go("cave")],
    ...others.flatMap((raft) =>
      raft.owners
        .slice(0, Number(raft.at === at))
        .map((owner) =>
          raft.stocked ? sworn(owner, { kind: "build", work: 1 }, act.build(owner)) : [act.steal(owner, "vine")],
        ),
    ),
    ...beside.slice(0, 1).map((other) => sworn(other, { kind: "peace" }, act.steal(other, "pearl"))),
  ];
}

export function decide(rules: Rules, view: View, chance: Chance, junk: unknown[], words: Words): Decisions[string] {
  const word = (): string => chance.pick([...HOSTILE, ...ITEMS, ...Object.keys(view.names)]);
  const bundle = (): Bundle => ({ [word()]: chance.pick(AMOUNTS) });
  const number = (): number => chance.pick([...AMOUNTS, view.turn]);
  const type = (): string => chance.pick(chance.odds(0.8) ? [...rules.actions.keys()] : HOSTILE);
  const pledge = () => ({
    kind: chance.pick(["give", "deposit", "build", "meet", "seat", "peace"]),
    ...{ items: bundle(), work: number(), at: word(), due: number() },
  });
  const hostile = (): Intent => ({
    ...{ type: type(), target: word(), item: word(), give: bundle(), want: bundle(), aboard: [word()] },
    ...{ promise: pledge(), deed: chance.pick([word(), "lie"]), text: words() },
    ...chance.pick([{}, { via: word() }, { stake: bundle(), via: word() }, { demand: pledge() }]),
    fact: {
      ...anyFact(rules, view, chance),
      ...chance.pick([
        { who: word(), at: word() },
        { item: word(), terrain: word() },
        { count: number(), turn: number() },
      ]),
    },
  });
  const garbage = (): Intent => ({
    ...hostile(),
    [chance.pick(["target", "item", "give", "aboard", "fact", "promise", "stake", "via", "__proto__"])]:
      chance.pick(junk),
  });

  if (chance.odds(0.02)) return JSON.parse(JSON.stringify({ [chance.pick(["say", "actions"])]: chance.pick(junk) }));
  if (view.phase === "plan" && chance.odds(view.turn === 1 ? 0.4 : 0.15))
    return { actions: chance.pick(schemes(view)) };
  const extra = range(chance.odds(0.02) ? 15 : chance.between(0, 1)).map(() => chance.pick([hostile, garbage])());
  const speech = chance.odds(view.floor ? 0.7 : 0.2) ? { say: words(), thought: words(), expect: words() } : {};
  return { ...speech, actions: [...plausible(rules, view, chance, words), ...extra] };
}
