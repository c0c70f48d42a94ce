import { z } from "zod";
import { allOf, signed } from "../common/text.js";
import { defineEvent, type GameEvent, isPublic, type Namer, witnessed } from "../engine/events.js";
import { defineMechanic, type Slice, type Step } from "../engine/mechanic.js";
import type { ActorId } from "../engine/state.js";
import { WalkedOut } from "./alliances.js";
import { isEmpty } from "./items.js";
import { Sailed } from "./raft/slice.js";
import { Stole } from "./theft.js";
import { Traded, TradeVoid } from "./trade/slice.js";

const DeedKind = z.enum([
  "trade",
  "gift",
  "default",
  "theft",
  "attemptedTheft",
  "walkOut",
  "noSeatLeft",
  "abandonment",
]);
type DeedKind = z.infer<typeof DeedKind>;

export const Deed = z.object({ deed: DeedKind, others: z.array(z.string()) });
export type Deed = z.infer<typeof Deed>;

/** `deed` is the weightiest that is known, which is given as the reason. */
const Opinion = Deed.extend({ score: z.int(), weight: z.int(), turn: z.int() });
export type Opinion = z.infer<typeof Opinion>;

const Opinions = z.record(z.string(), Opinion);
type Opinions = z.infer<typeof Opinions>;

const Settings = z.partialRecord(DeedKind, z.int());
const State = z.object({ standing: Opinions, opinions: z.record(z.string(), Opinions) });

/** The view is each castaway's reputation, counting only deeds that the viewer knows of. */
export const Reputation: Slice<z.infer<typeof Settings>, z.infer<typeof State>, Opinions> = {
  id: "reputation",
  settings: Settings,
  state: State,
};

const WORDING: Record<DeedKind, (who: string) => string> = {
  trade: (who) => `completed a trade with ${who}`,
  gift: (who) => `made a gift to ${who}`,
  default: (who) => `did not deliver on a deal with ${who}`,
  theft: (who) => `stole from ${who}`,
  attemptedTheft: (who) => `tried to steal from ${who}`,
  walkOut: (who) => `walked out on ${who}`,
  noSeatLeft: (who) => `sailed with no seat left for ${who}`,
  abandonment: (who) => `left ${who} on the beach`,
};

export function tellDeed({ deed, others }: Deed, name: Namer): string {
  return WORDING[deed](allOf(others.map(name)));
}

export const ReputationChanged = defineEvent<Deed & { actor: ActorId; change: number }>(
  "reputation",
  "unspoken",
  "⚖️",
  (e, name) => `${name(e.actor)} ${signed(e.change)}: ${tellDeed(e, name)}.`,
);

function deedsIn(event: GameEvent): [ActorId, DeedKind, ActorId[]][] {
  if (Traded.is(event)) {
    const { actor, to } = event;
    if (isEmpty(event.want)) return [[actor, "gift", [to]]];
    if (isEmpty(event.give)) return [[to, "gift", [actor]]];
    return [
      [actor, "trade", [to]],
      [to, "trade", [actor]],
    ];
  }
  if (TradeVoid.is(event) && event.why === "goods") {
    return [[event.short, "default", [event.short === event.actor ? event.to : event.actor]]];
  }
  if (Stole.is(event)) return [[event.actor, event.success ? "theft" : "attemptedTheft", event.victims]];
  if (WalkedOut.is(event)) return [[event.actor, "walkOut", event.remaining]];
  if (Sailed.is(event) && event.leftBehind.length > 0) {
    return [[event.actor, event.avoidable ? "abandonment" : "noSeatLeft", event.leftBehind]];
  }
  return [];
}

function record(step: Step, event: GameEvent, actor: ActorId, deed: Deed): void {
  const change = step.settings(Reputation)[deed.deed];
  if (!change) return;
  const { standing, opinions } = step.state(Reputation);
  const informed = Object.entries(opinions).filter(([id]) => witnessed(event, id));
  const books = [...(isPublic(event) ? [standing] : []), ...informed.map(([, book]) => book)];
  for (const book of books) {
    const before = book[actor];
    const weightier =
      before && before.weight > Math.abs(change) ? before : { ...deed, weight: Math.abs(change), turn: step.turn };
    book[actor] = structuredClone({ ...weightier, score: (before?.score ?? 0) + change });
  }
  step.emit(ReputationChanged, { actor, change, ...deed }, event.witnesses);
}

export const reputation = defineMechanic({
  ...Reputation,
  requires: [],
  events: [ReputationChanged],
  rules: () => "Reputation scores nothing, but those who learn of your trades, thefts and desertions remember them.",
  setup: () => ({ standing: {}, opinions: {} }),

  onArrive(step, actor) {
    const { standing, opinions } = step.state(Reputation);
    opinions[actor] = structuredClone(standing);
  },

  onEvent(step, event) {
    for (const [actor, deed, others] of deedsIn(event)) record(step, event, actor, { deed, others });
  },

  view: (scene, actor) => scene.state(Reputation).opinions[actor] ?? {},

  brief(opinions, { name }) {
    const each = Object.entries(opinions)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(
        ([id, opinion]) => `${name(id)} ${signed(opinion.score)} (${tellDeed(opinion, name)}, turn ${opinion.turn})`,
      );
    return each.length > 0 ? [`Reputations, as far as you know: ${each.join("; ")}.`] : [];
  },
});
