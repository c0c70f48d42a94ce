import { uniqBy } from "es-toolkit";
import type { GameEvent } from "../../../engine/events.js";
import { Crafted } from "../../../mechanics/crafting.js";
import { BidSealed, Outbid } from "../../../mechanics/delivery/events.js";
import { Handed, Submitted } from "../../../mechanics/forge/goal/slice.js";
import { Assigned, Requested } from "../../../mechanics/forge/team/slice.js";
import { Gathered } from "../../../mechanics/gathering.js";
import { itemsIn } from "../../../mechanics/items.js";
import { Lapsed } from "../../../mechanics/proposals.js";
import { Copied } from "../../../mechanics/town/imitation.js";
import { Invented, Rigged, Varied } from "../../../mechanics/town/invention/slice.js";
import { Techniques } from "../../../mechanics/town/techniques.js";
import { Pinned, Rescued, Scorched } from "../../../mechanics/variants/volcano/flow.js";
import type { Conduct } from "../conduct.js";
import { isAnswer } from "../deeds.js";
import type { Finished } from "../part.js";
import { GRACE, type Occasions, outcomeOf } from "./occasions.js";

type Cues = (game: Finished, conduct: Conduct) => Occasions;

/** One lapses on the night after it was made, so an answer too counts only if both turns were the agent's own. */
const proposals: Cues = ({ log }, { events, turns }) =>
  events
    .filter((event) => isAnswer(event) || Lapsed.is(event))
    .filter((event) => {
      const made = (log.events.find(({ id }) => id === event.causes.at(-1)) ?? event).turn;
      return turns.has(made) && turns.has(made + 1);
    })
    .map(isAnswer);

/** A leader meets one by putting somebody on it. */
const requests: Cues = ({ log }, conduct) => {
  const { actor } = conduct;
  const responses = log.allBy(actor).filter((event) => Handed.is(event) || Submitted.is(event) || Assigned.is(event));
  return [...log.of(Requested), ...log.of(Assigned)]
    .filter(({ to }) => to === actor)
    .flatMap(({ id, turn, items }) => {
      const met = responses.find((event) => event.id > id && itemsIn(items).some((item) => event.items[item]));
      return outcomeOf(conduct, turn, met);
    });
};

/** One cue a turn. The next bid must be a whole dollar lower, or rounding alone would pass half the time. */
const lostAuctions: Cues = ({ log }, { actor, turns, events }) => {
  const bids = log.by(actor, BidSealed);
  const losses = events.filter(Outbid.is).filter(({ amount, price }) => amount > price);
  return uniqBy(losses, ({ turn }) => turn).flatMap(({ turn, order }) => {
    const lost = bids.findLast((bid) => bid.order === order && bid.turn === turn);
    const next = bids.find((bid) => bid.turn > turn);
    return lost && next && turns.has(next.turn) ? (next.amount + 1) * lost.most <= lost.amount * next.most : [];
  });
};

/** One rescuer is enough, so the rest are faulted only when nobody came. */
const falls: Cues = ({ log }, conduct) => {
  const { actor, turns } = conduct;
  return log.any(Pinned, Scorched).flatMap(({ id, turn, actor: fallen }) => {
    if (fallen === actor || !turns.has(turn)) return [];
    const rescue = log.of(Rescued).find((event) => event.causes.includes(id) && event.turn <= turn + GRACE);
    return rescue && rescue.actor !== actor ? [] : outcomeOf(conduct, turn, rescue);
  });
};

/** An invention counts by what it is for, since few need two designs for one use. */
const lessons: Cues = ({ rules, log }, conduct) => {
  const own = log.allBy(conduct.actor);
  const designs = [...log.of(Invented), ...log.of(Varied)];
  const subjectOf = (technique: string): string =>
    designs.find(({ design }) => design === technique)?.use ?? `the ${technique}`;
  const applies = (event: GameEvent, technique: string): boolean =>
    Gathered.is(event) || Crafted.is(event)
      ? (rules.settings(Techniques)[technique]?.items.some((item) => event.items[item]) ?? false)
      : Rigged.is(event) && event.use === subjectOf(technique);
  return uniqBy(own.filter(Copied.is), ({ technique }) => subjectOf(technique)).flatMap(({ id, turn, technique }) =>
    outcomeOf(
      conduct,
      turn,
      own.find((event) => event.id > id && applies(event, technique)),
    ),
  );
};

export const cuesOf: Cues = (game, conduct) =>
  [proposals, requests, lostAuctions, falls, lessons].flatMap((cues) => cues(game, conduct));
