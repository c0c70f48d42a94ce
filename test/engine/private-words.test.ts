import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import type { Intent } from "../../src/engine/decision.js";
import type { Transition } from "../../src/engine/draft.js";
import type { GameEvent } from "../../src/engine/events.js";
import { rehearse } from "../../src/engine/rehearse.js";
import { type ActorId, activeActors, type GameState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Campfire } from "../../src/mechanics/campfire/slice.js";
import { perceive } from "../../src/minds/mind.js";
import { buildPrompt } from "../../src/minds/prompt.js";
import { shown, tell } from "../../src/story/stage.js";
import { newsFlash, recentStory, turnPosts } from "../../src/story/turn.js";
import { accuse, claim, guiltyOf, not, packHas, promise, secretly, stateOf, whisper } from "../support/island.js";
import { deciders, forEveryGame, type Played, type RandomGame, roundOf } from "../support/random-games.js";
import { MARKER } from "../support/random-moves.js";

/** All that one castaway is shown. Their refusals are among the events in the prompt. */
function shownTo({ world, rules }: RandomGame, state: GameState, events: GameEvent[], me: ActorId) {
  const perception = perceive(rules, state, events, me);
  const prompt = world.cast.slice(0, 1).map((persona) => buildPrompt({ world, persona }, perception).at(-1));
  const probe = state.order.slice(0, 2).flatMap((id) => [accuse(id, "lie"), claim(packHas(id, 1, "pearl"))]);
  return {
    prompt,
    view: perception.view,
    witnessed: perception.recent.map((event) => rules.tell(event, String)),
    rehearsal: rehearse(rules, state, me, probe),
  };
}

function sealedPosts({ world, rules }: RandomGame, { state, events }: Transition): unknown[] {
  const stage = { world, rules, state, open: false, minds: {} };
  return [
    turnPosts(stage, { turn: state.turn, rounds: [events] }),
    newsFlash(stage, events),
    recentStory(stage, events),
    shown(stage, events).map((event) => tell(stage, event)),
  ];
}

/** Who may read each private text, going by what was handed in and not by the events. */
function readersIn({ input, before, state }: Played): [text: unknown, readers: unknown[]][] {
  if (input.step === "begin") return [];
  if (input.step === "intervene") {
    const power = input.intervention.kind === "power" ? input.intervention.power : undefined;
    return power?.type === "dream" ? [[power.text, [power.target]]] : [];
  }
  return Object.entries(input.decisions).flatMap(([actor, { thought, expect: guess, actions }]) => {
    const allies = [before, state]
      .flatMap((game) => stateOf(game, Alliances).alliances)
      .flatMap(({ members }) => (members.includes(actor) ? members : []));
    const intents: Intent[] = Array.isArray(actions) ? actions.filter(Boolean) : [];
    return [
      [thought, [actor]],
      [guess, [actor]],
      ...intents.filter(({ type }) => type === "whisper").map(({ text, target }) => [text, [actor, target]]),
      ...intents.filter(({ type }) => type === "huddle").map(({ text }) => [text, [actor, ...allies]]),
    ] as [unknown, unknown[]][];
  });
}

const markersIn = (shownThing: unknown): string[] => JSON.stringify(shownThing).match(MARKER) ?? [];

test("a whisper, huddle, dream or thought reaches nobody else's prompt, and no sealed post", () => {
  const delivered = new Set<string>();
  forEveryGame((game) => {
    const chance = Chance.from(game.seed, "readers");
    const readers = new Map<unknown, unknown[]>();
    const history: GameEvent[] = [];
    for (const step of game.steps) {
      for (const [text, allowed] of readersIn(step)) readers.set(text, allowed);
      history.push(...step.events);
      expect(markersIn(sealedPosts(game, step)).filter((marker) => readers.has(marker))).toEqual([]);
      const [me] = chance.shuffle(deciders(game.rules, step.state));
      if (!me || chance.odds(0.5)) continue;
      const secrets = markersIn(shownTo(game, step.state, history, me)).filter((marker) => readers.has(marker));
      expect(secrets.filter((marker) => !readers.get(marker)?.includes(me))).toEqual([]);
      for (const { type } of history.filter(({ text }) => secrets.includes(`${text}`)))
        delivered.add(type).add(step.state.phase);
    }
  });
  expect([...delivered].sort()).toEqual(["dream", "floor", "huddle", "plan", "reply", "thought", "whisper"]);
});

/** Pairs of inputs that differ only in something that no third castaway may learn. */
function twins(state: GameState, from: ActorId, to: ActorId): Record<string, [Input, Input]> {
  const round = (...actions: Intent[]): Input => roundOf(state, { [from]: { actions } });
  const host = (power: Intent): Input => ({ step: "intervene", intervention: { kind: "power", power } });
  const broadcast = (bluff: boolean): Input => host({ type: "broadcast", text: "Help is coming.", bluff });
  return {
    promise: [round(), round(secretly(promise(to, { kind: "give", items: { pearl: 9 } })))],
    whisper: [round(), round(whisper(to, "Just us two."))],
    slander: [round(), round(claim(guiltyOf(state.order.find((id) => id !== from && id !== to) ?? to, "theft"), to))],
    lie: [round(claim(not(packHas(from, 1, "pearl")), to)), round(claim(packHas(from, 1, "pearl"), to))],
    bluff: [broadcast(false), broadcast(true)],
  };
}

test("a secret promise, a whispered claim, its truth or a bluff changes nothing that a third castaway is shown", () => {
  const tried = new Set<string>();
  forEveryGame((game) => {
    const chance = Chance.from(game.seed, "twins");
    for (const { state } of game.steps.filter((step) => step.state.phase === "plan" && chance.odds(0.5))) {
      const [from, to, me] = chance.shuffle(activeActors(state));
      if (!from || !to || !me) continue;
      const [secret, inputs] = chance.pick(Object.entries(twins(state, from, to)));
      const [one, other] = inputs.map((input) => {
        const first = applyInput(game.rules, state, input);
        // A campfire would read out a lie that the listener has found out, and the end of the game reveals them all.
        const next =
          state.turn % game.rules.settings(Campfire).every === 0
            ? undefined
            : applyInput(game.rules, first.state, roundOf(first.state, {}));
        return (next && next.state.phase !== "over" ? [first, next] : [first]).map((step) => [
          shownTo(game, step.state, step.events, me),
          sealedPosts(game, step),
        ]);
      });
      expect(other, secret).toEqual(one);
      tried.add(secret);
    }
  });
  expect(tried.size).toBe(5);
});
