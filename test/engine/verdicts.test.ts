import { groupBy, memoize } from "es-toolkit";
import { expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import { type Intent, MAX_ACTIONS } from "../../src/engine/decision.js";
import { witnessed } from "../../src/engine/events.js";
import { tilesWithin } from "../../src/engine/grid.js";
import { type Intervention, intervene } from "../../src/engine/intervene.js";
import type { Rules } from "../../src/engine/rules.js";
import type { ActorId, GameState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { seen, type View, viewFor } from "../../src/engine/view.js";
import { Judged } from "../../src/mechanics/claims/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { rulesOf, type World } from "../../src/worlds/world.js";
import { HonestSpeaker, sightsIn } from "../support/honest-speaker.js";
import { claim } from "../support/island.js";
import { deciders, forEveryGame, roundOf } from "../support/random-games.js";

/** So that one round can try many claims. */
const talkative = (world: World): Rules => rulesOf({ ...world, limits: { ...world.limits, claims: MAX_ACTIONS } });

/** Plays the round as the others played it, but with these claims for `me`, and gives the rulings on them. */
function rulingsOn(rules: Rules, state: GameState, round: Input, me: ActorId, actions: Intent[]) {
  const decisions = { ...("decisions" in round && round.decisions), [me]: { actions } };
  const { events } = applyInput(rules, state, roundOf(state, decisions));
  const made = events.filter(({ type, actor }) => type === "claimed" && actor === me).map(({ id }) => id);
  return events.filter(Judged.is).filter((ruling) => made.includes(ruling.claim));
}

/** The game moves on after the speaker has looked, and before they are heard. */
function upset(rules: Rules, state: GameState, view: View, chance: Chance): GameState {
  const at = chance.pick(tilesWithin(rules.settings(Land).size, seen(view, Land).at, 2));
  const intervention = chance.pick<Intervention>([
    { kind: "power", power: { type: "reshape", at, terrain: chance.pick(["spring", "grass"]) } },
    { kind: "quit", actor: chance.pick(state.order.filter((id) => id !== view.me)) },
    { kind: "join", actor: "player-late", name: "Late" },
  ]);
  try {
    return intervene(rules, state, intervention).state;
  } catch (error) {
    if (error instanceof UserError) return state;
    throw error;
  }
}

test("an honest speaker is never called a liar", () => {
  const reached = new Set<string>();
  forEveryGame(({ world, seed, steps }) => {
    const rules = talkative(world);
    const chance = Chance.from(seed, "honest");
    const speaker = memoize((_id: ActorId) => new HonestSpeaker(rules));
    for (const { before, input, state, events } of steps) {
      const views = deciders(rules, before).map((id) => viewFor(rules, before, id));
      for (const view of views) speaker(view.me).look(view);
      if (views.length > 0 && chance.odds(0.5)) {
        const view = chance.pick(views);
        const grounds = Object.entries(speaker(view.me).claims(view));
        const said = chance
          .shuffle(
            grounds.flatMap(([ground, all]) =>
              chance
                .shuffle(all)
                .slice(0, 3)
                .map((intent) => ({ ground, intent })),
            ),
          )
          .slice(0, MAX_ACTIONS);
        const later = chance.odds(0.5) ? upset(rules, before, view, chance) : before;
        const rulings = rulingsOn(
          rules,
          later,
          input,
          view.me,
          said.map(({ intent }) => intent),
        );
        expect(rulings.filter(({ deceit, verdict }) => deceit || verdict === "lie")).toEqual([]);
        if (rulings.length > 0) for (const { ground } of said) reached.add(ground).add(view.phase);
        for (const { verdict, truthful } of rulings) reached.add(`${verdict}, ${truthful}`);
      }
      for (const id of state.order) speaker(id).witness(events.filter((event) => witnessed(event, id)));
    }
  });
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...["sight", "count", "memory", "gossip", "belief", "warning", "accusation", "denial", "plan", "reply", "floor"],
      ...["true, true", "mistaken, false", "hearsay, false", "unfounded, false"],
    ]),
  );
});

test("a speaker who contradicts their own view is always judged a liar", () => {
  const reached = new Set<string>();
  forEveryGame(({ world, seed, steps }) => {
    const rules = talkative(world);
    const chance = Chance.from(seed, "liar");
    let unsettledOn = -1;
    for (const { before, input, events } of steps) {
      // Once the world has been changed under them, speakers get the benefit of the doubt for that turn.
      if (events.some(({ type }) => type === "reshaped" || type === "quit")) unsettledOn = before.turn;
      const [me] = chance.shuffle(deciders(rules, before));
      if (!me || unsettledOn === before.turn || chance.odds(0.75)) continue;
      const sights = groupBy(sightsIn(rules, viewFor(rules, before, me)), ({ fact }) => fact.about);
      const lies = Object.values(sights).flatMap((kind) => chance.shuffle(kind).slice(0, 3));
      const rulings = rulingsOn(
        rules,
        before,
        input,
        me,
        lies.map(({ denial }) => claim(denial)),
      );
      expect(rulings.filter(({ verdict, deceit }) => verdict !== "lie" || !deceit)).toEqual([]);
      for (const { fact } of rulings) reached.add(fact.about);
    }
  });
  expect([...reached].sort()).toEqual(["cache", "pack", "place", "raft"]);
});
