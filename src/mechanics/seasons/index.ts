import { uniq, uniqBy } from "es-toolkit";
import { quote } from "../../common/text.js";
import { EVERYONE } from "../../engine/events.js";
import { defineMechanic, type Step } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { isAccusation } from "../claims/fact.js";
import { noteMisdeed } from "../claims/misdeeds.js";
import { Claimed, Claims } from "../claims/slice.js";
import { Host } from "../host.js";
import { makePromise } from "../promises/actions.js";
import { badPledge } from "../promises/pledge.js";
import { Promises } from "../promises/slice.js";
import { Rafts, Sailed } from "../raft/slice.js";
import { changeOpinions, changeStanding } from "../reputation/books.js";
import { type Deed, Reputation } from "../reputation/slice.js";
import { type Farewell, Legacy } from "./legacy.js";
import { BottleFound, bottleKey, farewellKey, LastWords, Seasons } from "./slice.js";

const ASK =
  "You have escaped. Leave your last words: those still ashore hear them, and the castaways of the next game find them in a bottle. If you also accuse someone, the next game begins wary of them.";

function denounce(step: Step, by: ActorId, who: ActorId): void {
  const deed: Deed = { deed: "denounced", others: step.statusOf(by) ? [by] : [], earlier: true };
  changeOpinions(step, who, deed, () => step.settings(Reputation).denounced ?? 0);
}

function openBottle(step: Step, { actor, name, text, denounced }: Farewell): void {
  const named = uniq(denounced.map(({ who }) => who)).filter((who) => step.statusOf(who) === ACTIVE);
  const event = step.emit(BottleFound, { from: actor, name, text, denounced: named }, EVERYONE);
  step.state(Seasons).bottles.push(event);
  step.keepText(bottleKey(event, "name"), name);
  step.keepText(bottleKey(event, "text"), text);
  for (const who of named) denounce(step, actor, who);
}

/** Whatever concerns someone who is not in this game is passed over. */
function inherit(step: Step, given: unknown): void {
  const legacy = Legacy.parse(given);
  const here = (...actors: ActorId[]): boolean => actors.every((actor) => step.statusOf(actor) === ACTIVE);
  const reason = ({ deed, others }: Deed): Deed => ({ deed, others: others.filter((id) => here(id)), earlier: true });

  for (const past of legacy.standings.filter(({ actor }) => here(actor))) {
    changeStanding(step, past.actor, reason(past), past.score);
    changeOpinions(step, past.actor, reason(past), () => past.score);
  }
  for (const past of legacy.grudges.filter(({ holder, actor }) => here(holder, actor)))
    changeOpinions(step, past.actor, reason(past), (holder) => (holder === past.holder ? past.score : 0));
  const charges = [...legacy.warnings, ...legacy.lastWords.flatMap(({ denounced }) => denounced)];
  for (const { who, wrong } of [...legacy.wrongs, ...charges])
    if (here(who)) noteMisdeed(step, { event: 0, who, wrong, victims: [], witnesses: null, arguable: true });
  for (const farewell of legacy.lastWords) openBottle(step, farewell);
  for (const { by, who } of uniqBy(legacy.warnings, (warning) => `${warning.by}/${warning.who}`))
    if (here(who)) denounce(step, by, who);
  for (const { from, to, pledge } of legacy.debts.filter((debt) => here(debt.from, debt.to))) {
    if (badPledge(step, pledge)) continue;
    // No raft is ready within the usual horizon.
    const due = Math.min(
      step.limits.turns,
      pledge.kind === "seat" ? step.limits.turns : step.turn + step.settings(Promises).horizon,
    );
    makePromise(step, { from, to, pledge: { ...pledge, due }, secret: false, inherited: true });
  }
  const { record } = step.state(Host);
  record.told += legacy.host?.told ?? 0;
  record.cameTrue += legacy.host?.cameTrue ?? 0;
}

export const seasons = defineMechanic({
  ...Seasons,
  requires: [Rafts.id, Promises.id, Claims.id, Host.id, Reputation.id],
  events: [LastWords, BottleFound],
  gist: () => "Grudges and debts outlast the game.",
  rules: () => "Reputations, grudges and unpaid debts follow you into the next game.",
  setup: () => ({ speaking: [], farewells: [], bottles: [] }),
  inherit,

  onEvent(step, event) {
    const state = step.state(Seasons);
    if (Sailed.is(event) && event.first) {
      state.speaking = [...event.crew];
      state.farewells = event.crew.map((actor) => ({ actor, denounced: [] }));
    } else if (Claimed.is(event) && event.actor === state.speaking[0] && !event.to && isAccusation(event.fact)) {
      const { who, wrong } = event.fact;
      state.farewells.find(({ actor }) => actor === event.actor)?.denounced.push({ who, wrong });
    }
  },

  floor(scene) {
    const [actor] = scene.state(Seasons).speaking;
    return actor ? { actor, ask: ASK } : undefined;
  },

  yieldFloor(step, actor, { say }) {
    step.state(Seasons).speaking.shift();
    step.keepText(farewellKey(actor), say);
    if (say) step.emit(LastWords, { actor }, EVERYONE);
  },

  view: (scene) => ({
    lastWords: scene
      .state(Seasons)
      .bottles.map((event) => ({
        name: scene.text(bottleKey(event, "name")),
        text: scene.text(bottleKey(event, "text")),
      }))
      .filter(({ text }) => text),
  }),

  brief: ({ lastWords }) =>
    lastWords.map(({ name, text }) => `Last words of ${name}, who won the last game: ${quote(text)}`),
});
