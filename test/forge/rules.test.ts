import { describe, expect, test } from "vitest";
import { briefing, overviewOf } from "../../src/engine/view.js";
import { effectiveness, effectivenessOf, percent } from "../../src/mechanics/forge/effectiveness.js";
import { unreachable } from "../../src/mechanics/forge/reach.js";
import { rulesOf } from "../../src/worlds/world.js";
import { table } from "./table.js";
import { forgeWith, hostWorld } from "./worlds.js";

const hand = (target, give) => ({ type: "hand", target, give });
const request = (target, give) => ({ type: "request", target, give });
const gather = (item) => ({ type: "gather", item });

describe("roles and goods", () => {
  test("only a role's holder does its work, with its bonus", () => {
    const game = table(forgeWith({ roles: { list: [{}, {}, { bonus: { ore: 1 } }] } }));
    game.place("Grub", "mine");
    game.place("Hild", "mine");
    game.turn({ Grub: [gather("ore")], Hild: [gather("ore")] });
    expect(game.slice("packs").packs).toMatchObject({ Grub: { ore: 3 }, Hild: {} });
    expect(game.refusals()).toEqual(["Only the miner can gather ore. Leave it to Grub."]);
  });

  test("neither words nor a hand-over from afar move goods", () => {
    const game = table(forgeWith());
    game.place("Grub", "depot", { ore: 2 });
    game.place("Anselm", "anvil");
    game.turn({ Grub: [hand("Anselm", { ore: 2 })] }, { Grub: "I give Anselm 2 ore." });
    expect(game.slice("packs").packs.Anselm).toEqual({});
    game.place("Anselm", "depot", { coal: 11 });
    game.turn({ Grub: [hand("Anselm", { ore: 2 })] });
    expect(game.slice("packs").packs.Anselm).toEqual({ coal: 11, ore: 1 });
    expect(Object.values(game.slice("packs").ground)).toEqual([{ ore: 1 }]);
  });

  test("another's pack changes nothing in a view, or in a sealed overview", () => {
    const [poor, rich] = [{}, { bar: 7, sword: 1 }].map((pack) => {
      const game = table(forgeWith());
      game.place("Hild", "anvil", pack);
      game.turn();
      return [game.view("Grub"), overviewOf(game.rules, game.state, false)];
    });
    expect(rich).toEqual(poor);
  });

  test("the goal is met only by handing everything in", () => {
    const game = table(forgeWith());
    game.place("Hild", "anvil", { axe: 1, pickaxe: 1, sword: 1 });
    game.turn({ Hild: [{ type: "submit" }] });
    game.place("Hild", "depot", { axe: 1, pickaxe: 1, sword: 1 });
    game.turn({ Hild: [{ type: "submit", give: { axe: 1 } }] });
    expect(game.state.result).toBeNull();
    game.turn({ Hild: [{ type: "submit" }] });
    expect(game.state.result).toMatchObject({ outcome: "completed", winners: { length: 5 } });
  });

  test("a foe turns every blow until enough stand together", () => {
    const game = table(hostWorld({ foe: { name: "troll", at: "dock", health: 2 }, land: { counts: { dock: 1 } } }));
    const strike = [{ type: "strike" }];
    game.place("HandA", "dock");
    for (const other of ["HandB", "HandC"]) game.place(other, "quarry");
    game.turn({ HandA: strike });
    expect(game.refusals()).toEqual(["It turns every blow until 1 more of you stand here."]);
    game.place("HandB", "dock");
    game.turn({ HandA: strike, HandB: strike });
    expect(game.state.result?.outcome).toBe("completed");
  });
});

describe("ways to organise", () => {
  test.each([
    ["mutual", "all", "all", 0],
    ["coordinator", ["Grub", "Hild"], "all", 1],
    ["parallel", ["Grub"], ["Hild"], 2],
  ])("%s decides who hears", (organisation, ofMember, ofLeader, refused) => {
    const game = table(forgeWith({ team: { organisation } }));
    const asks = [request("Tansy", { coal: 1 }), request("Hild", { axe: 1 })];
    const events = game.turn({ Grub: asks }, { Grub: "Hello.", Hild: "Quiet." });
    const heard = (who) => events.find(({ type, actor }) => type === "speech" && actor === who).witnesses;
    expect([heard("Grub"), heard("Hild"), game.refusals().length]).toEqual([ofMember, ofLeader, refused]);
  });

  test("a leader's assignment goes to those who asked", () => {
    const game = table(forgeWith({ team: { organisation: "coordinator" } }));
    game.turn({ Anselm: [request("Hild", { ore: 4 })] });
    game.turn({ Hild: [{ type: "assign", target: "Grub", give: { ore: 4 } }] });
    expect(game.slice("team").requests).toMatchObject([{ by: "Hild", of: "Grub", to: "Anselm", count: 4 }]);
    expect(briefing(game.rules, game.view("Tansy")).join()).not.toContain("asked");
  });

  test("a leader who fails is replaced, and leaves a role to cover", () => {
    const game = table(forgeWith({ team: { organisation: "coordinator", fails: { turn: 2, role: "smith" } } }));
    game.turn({ Wick: [{ type: "cover" }] });
    game.turn({ Wick: [{ type: "cover" }] });
    expect(game.refusals()).toEqual(["Every role is filled."]);
    expect(game.state.status.Hild).toBe("collapsed");
    expect(game.slice("roles").Wick).toEqual(["carrier", "smith"]);
    expect(game.state.status[game.slice("team").leader]).toBe("active");
  });
});

describe("effectiveness", () => {
  const deeds = Array.from({ length: 27 }, (_, id) => ({ id, actor: "A", causes: id > 0 ? [id - 1] : [] }));

  test("12 of 27 gives 44.4 %, and a failed task 0", () => {
    expect(percent(effectiveness(deeds, [11]).share)).toBe("44.4 %");
    expect(effectiveness(deeds, undefined).share).toBe(0);
  });

  test("it follows each unit of goods, and the request that was met", () => {
    const own = table({ ...forgeWith(), mechanics: { ...forgeWith().mechanics, goal: { make: { bar: 1 } } } });
    own.place("Grub", "mine");
    own.turn({ Grub: [gather("ore")], Anselm: [request("Grub", { ore: 1 }), request("Wick", { log: 1 })] });
    own.turn({ Grub: [gather("ore")] });
    own.place("Grub", "furnace", { ore: 4 });
    own.place("Anselm", "furnace", { coal: 1 });
    own.turn({ Grub: [hand("Anselm", { ore: 4 })] });
    own.turn({ Anselm: [{ type: "craft", item: "bar" }] });
    const { useful, total } = effectivenessOf(own.events);
    const told = useful.map(({ id }) => own.events.find((event) => event.id === id)).map((e) => `${e.turn} ${e.type}`);
    expect([told, total]).toEqual([["1 goods_requested", "1 gathered", "3 handed_over", "4 crafted"], 6]);
  });
});

describe("a world file", () => {
  const goal = { make: { boat: 1 } };
  test.each([
    [{}, /asks for nothing/],
    [{ goal: { make: { ship: 1 } } }, /no "ship" here/],
    [{ goal: { ...goal, at: "moon" } }, /"moon" is not a terrain/],
    [{ goal: { each: { wood: 9 } } }, /does not fit in a pack/],
    [{ goal: { make: { saw: 1 } }, packs: { tools: ["saw"] } }, /dealTools to false/],
    [{ goal, roles: { list: [{ name: "cutter", gathers: ["boat"] }] } }, /"boat", which has no source/],
    [{ goal, team: { leader: "boss" } }, /"boss" is not a role/],
  ])("%j is refused", (mechanics, reason) => {
    expect(() => rulesOf(hostWorld(mechanics))).toThrow(reason);
  });

  test.each([
    [{ goal }, /^$/],
    [{ goal: { make: { gem: 3 } }, packs: { kit: { gem: 1 } } }, /^$/],
    [{ goal: { make: { gem: 4 } }, packs: { kit: { gem: 1 } } }, /needs 1 gem more/],
    [{ goal, crafting: { rope: { needs: { boat: 1 } } } }, /leads back to boat/],
    [{ goal, crafting: { rope: { cost: 4 } } }, /rope takes 4 AP/],
    [{ goal, packs: { capacity: 5 } }, /needs 6 goods at once/],
    [{ goal: { make: { stone: 500 } } }, /at least 1000 AP/],
    [{ foe: { name: "troll", at: "dock", health: 9, heals: 2 } }, /cannot wear the troll down/],
  ])("whether %j can be reached", (mechanics, reason) => {
    expect(unreachable(rulesOf(hostWorld(mechanics)), 3).join()).toMatch(reason);
  });
});
