import { range, sum, uniq } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import type { Bundle, Intent } from "../../src/engine/decision.js";
import { intervene } from "../../src/engine/intervene.js";
import { rehearse } from "../../src/engine/rehearse.js";
import { activeActors, hashState } from "../../src/engine/state.js";
import { choices, suggestions, viewFor } from "../../src/engine/view.js";
import { minus, plus } from "../../src/mechanics/items.js";
import { allItems, Packs } from "../../src/mechanics/packs/slice.js";
import { Tribes } from "../../src/mechanics/variants/archipelago/tribe.js";
import { Ark } from "../../src/mechanics/variants/volcano/ship.js";
import { parsePlan } from "../../src/minds/phrases.js";
import { autopilot, scriptedDecision } from "../../src/minds/policies/index.js";
import { TRADER_LINES, VILLAGER_LINES } from "../../src/minds/scripted/variants/cues.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { rulesOf } from "../../src/worlds/world.js";
import { stateOf } from "../support/island.js";
import { type Policy, type Simulation, simulate } from "../support/simulate.js";
import { everyoneForThemselves, firstChoice, variant } from "../support/variants.js";

const SLOW = { timeout: 120_000 };
const total = (bundles: Bundle[]): Bundle => bundles.reduce(plus, {});
const saved = ({ state }: Simulation): number => state.result?.winners.length ?? 0;

/** Half scripted, so that the game gets somewhere, and half anything at all. */
const erratic: Policy = (perception, persona, seed) => {
  const { rules, view } = perception;
  const chance = Chance.from(seed, view.turn, view.me, view.phase, "erratic");
  if (chance.odds(0.6)) return scriptedDecision(perception, persona, seed);
  const item = () => chance.pick([...allItems(rules), "constructor"]);
  const wild = (): Intent => ({
    type: chance.pick([...rules.actions.keys()]),
    target: chance.pick([...Object.keys(view.names), "camp", "market", "D4", "A1", "slipway", "north"]),
    ...(chance.odds(0.7) && { item: item(), amount: chance.between(0, 4), give: { [item()]: chance.between(1, 9) } }),
  });
  return { actions: range(4).map(() => chance.pick([wild(), wild(), ...suggestions(rules, view).slice(-2)])) };
};

/** Uses some power each turn, lets one player in and another quit, and stores the game as a database would. */
function meddle({ rules, state }: Simulation) {
  const stored = rules.readState(JSON.parse(JSON.stringify(state)));
  expect(hashState(stored)).toBe(hashState(state));
  if (state.turn === 3) return intervene(rules, stored, { kind: "join", actor: "player-1", name: "Sam" });
  if (state.turn === 9) return intervene(rules, stored, { kind: "quit", actor: activeActors(state)[0] ?? "" });
  try {
    const type = Chance.from(state.turn).pick([...rules.powers.keys()].filter((power) => power !== "challenge"));
    return intervene(rules, stored, { kind: "power", power: { type } });
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

describe.each([
  ["archipelago", 8, TRADER_LINES],
  ["volcano", 6, VILLAGER_LINES],
])("the %s", (name, agents, plain: Record<string, string[]>) => {
  const world = variant(name, agents);
  const rules = rulesOf(world);

  test("has a cast whose lines are their own, and use only cues and placeholders that exist", () => {
    const { cast } = loadNamedWorld(name);
    const slots = (lines: string[] = []) => lines.flatMap((line) => line.match(/\{[^}]*\}/g) ?? []);
    const all = cast.flatMap(({ lines }) => Object.values(lines).flat());
    expect(uniq(all)).toHaveLength(all.length);
    for (const [cue, own] of cast.flatMap(({ lines }) => Object.entries(lines)))
      expect(slots(plain[cue] ?? ["no such cue"]).concat(cue in plain ? cue : []), cue).toEqual(
        expect.arrayContaining([cue, ...slots(own)]),
      );
  });

  test("has examples that a player can type", () => {
    const own = [...rules.actions.values()].filter(({ owner }) =>
      ["market", "tribes", "peddling", "lava", "ark", "duties"].includes(owner.id),
    );
    for (const { action } of own) {
      const [intent] = parsePlan(action.example, new Vocabulary(rules, {}));
      expect([intent?.type, action.args.safeParse(intent).success]).toEqual([action.type, true]);
    }
  });

  test("offers only legal choices, and always one", SLOW, () => {
    simulate(world, 2, {
      meddle({ state }) {
        for (const actor of activeActors(state).slice(0, 3)) {
          const view = viewFor(rules, state, actor);
          const menu = choices(rules, view);
          for (const { intent } of menu)
            expect(rehearse(rules, state, actor, [intent]).problem, JSON.stringify(intent)).toBeUndefined();
          if (view.actionPoints > 0 && state.turn < 12) expect(menu).not.toEqual([]);
        }
        return undefined;
      },
    });
  });

  test("comes to the same hash from the same seed, whatever is tried and whether or not it is stored", SLOW, () => {
    const [first, again] = range(2).map(() => simulate(world, 5, { policy: erratic, meddle }).state);
    expect(first && hashState(first)).toBe(again && hashState(again));
  });

  test.each([1, 2])("makes and loses nothing but by an event (seed %i)", SLOW, (seed) => {
    const { state, events } = simulate(world, seed, { policy: erratic, meddle });
    const of = (field: string, ...types: string[]) =>
      total(events.flatMap((e) => (types.includes(e.type) ? (e[field] as Bundle) : [])));
    const { packs, ground } = stateOf(state, Packs);
    const common = rules.has(Ark)
      ? [stateOf(state, Ark).pile]
      : stateOf(state, Tribes).tribes.map(({ store }) => store);
    const made = total([
      of("items", "equipped", "gathered", "crafted", "supplied", "treasure_found", "market_bought"),
      of("price", "market_sold"),
      of("interest", "tribe_interest"),
    ]);
    const lost = total([
      of("items", "ate", "battered", "mauled", "market_sold", "levee_laid", "levee_raised", "lava_scorched"),
      of("used", "crafted", "ark_berths_added", "ark_bolted"),
      of("price", "market_bought"),
      of("burnt", "lava_burnt"),
    ]);
    expect(minus(lost, made)).toEqual({});
    expect(total([...Object.values(packs), ...Object.values(ground), ...common])).toEqual(minus(made, lost));
  });

  test("can be played from the first entry of the menu alone, and by the autopilot", SLOW, () => {
    for (const policy of [firstChoice, (perception) => autopilot(perception)] satisfies Policy[]) {
      const game = simulate(world, 1, { policy });
      expect(saved(game)).toBeGreaterThan(name === "volcano" ? 2 : 0);
      expect(game.events.filter(({ type }) => ["speech", "died", "tribe_raided", "ark_bolted"].includes(type))).toEqual(
        [],
      );
    }
  });
});

test("scripted tribes use every rule of the archipelago", SLOW, () => {
  const types = new Set(
    [1, 2].flatMap((seed) => simulate(variant("archipelago", 16), seed).events.map(({ type }) => type)),
  );
  const used = [
    "market_sold",
    "market_bought",
    "price_shock",
    "tribe_stashed",
    "tribe_raided",
    "tribe_defected",
    "traded",
    "crafted",
  ];
  expect([...types]).toEqual(
    expect.arrayContaining([...used, "skill_mastered", "picked_bare", "beast_came", "treasure_found"]),
  );
});

test(
  "on the volcano all can escape but do not always, and fewer do without levees or with each for themselves",
  SLOW,
  () => {
    const play = (changes = {}, policy: Policy = scriptedDecision) =>
      range(1, 5).map((seed) => saved(simulate(variant("volcano", 6, changes), seed, { policy })));
    const together = play();
    expect([Math.max(...together), Math.min(...together) < 6]).toEqual([6, true]);
    expect(sum(play({ lava: { levee: { most: 0 } } }))).toBeLessThan(sum(together));
    expect(sum(play({}, everyoneForThemselves))).toBeLessThan(0.75 * sum(together));
  },
);

test("a scripted villager answers a player who speaks to them", () => {
  const { events } = simulate(variant("volcano"), 1, {
    until: ({ state }) => state.turn === 3,
    meddle({ rules, state }) {
      if (state.turn === 1) return intervene(rules, state, { kind: "join", actor: "player-1", name: "Sam" });
      return state.turn === 2
        ? intervene(rules, state, { kind: "say", actor: "player-1", text: "Yara, what now?" })
        : undefined;
    },
  });
  expect(
    events.filter(({ type, text }) => type === "speech" && /\bSam\b/.test(String(text))).map(({ actor }) => actor),
  ).toEqual(["Yara"]);
});
