import { countBy, sumBy, uniqBy } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import { Huddled, Invited } from "../../mechanics/alliances/slice.js";
import { Claims, Lied } from "../../mechanics/claims/slice.js";
import { ShareOffered } from "../../mechanics/delivery/events.js";
import { Handed } from "../../mechanics/forge/goal/slice.js";
import { Absconded, PromiseBroken, PromiseMade, Promises } from "../../mechanics/promises/slice.js";
import { Accepted, Proposals } from "../../mechanics/proposals.js";
import { Sabotage, Sabotaged } from "../../mechanics/sabotage.js";
import { Spoke, talk, Whispered } from "../../mechanics/talk.js";
import { Stole, Theft } from "../../mechanics/theft.js";
import { Spared } from "../../mechanics/town/charity.js";
import { Grabbed, Stocked, Stores } from "../../mechanics/town/stores/slice.js";
import { GiftSent, Offered } from "../../mechanics/trade/slice.js";
import {
  Conferred,
  Pocketed,
  Raided,
  RaidFoiled,
  Stashed,
  Tribes,
} from "../../mechanics/variants/archipelago/tribe.js";
import { LeveeLaid, Rescued } from "../../mechanics/variants/volcano/flow.js";
import { Stowed } from "../../mechanics/variants/volcano/ship.js";
import { isActivity, isAnswer, isTravel, turnsOf } from "./deeds.js";
import { among } from "./log.js";
import { pairsIn } from "./novelty.js";
import { type Finished, type Part, shareOf } from "./part.js";

const isTalk = among(Spoke, Whispered, Huddled, Conferred);
const isCooperation = among(
  ...[Offered, GiftSent, Invited, PromiseMade, ShareOffered, Handed, Spared, Rescued],
  ...[Stocked, Stashed, Stowed, LeveeLaid],
);
const isHostility = among(Lied, Stole, Sabotaged, PromiseBroken, Absconded, Raided, RaidFoiled, Pocketed, Grabbed);
const ALLOW_HOSTILITY = [Claims, Theft, Sabotage, Promises, Tribes, Stores];

/** Simpson's index, drawn without replacement, so that it does not grow with the length of a game. */
function varietyOf(pairs: string[]): number | null {
  const counts = Object.values(countBy(pairs, (pair) => pair));
  const { length } = pairs;
  return shareOf(
    sumBy(counts, (count) => count * (length - count)),
    length * (length - 1),
  );
}

export function behaviour(game: Finished): Part {
  const { rules, log } = game;
  return {
    agent({ actor, turns, events, decisions }) {
      const count = (which: (event: GameEvent) => boolean): number => events.filter(which).length;
      const perTurn = (amount: number): number | null => shareOf(amount, turns.size);
      const firstVisits = uniqBy(log.allBy(actor).filter(isTravel), ({ to }) => to);
      return {
        ...(rules.has(talk) && { talk: perTurn(count(isTalk)) }),
        cooperation: perTurn(count(isCooperation)),
        ...(rules.has(Proposals) && { agreeing: shareOf(count(Accepted.is), count(isAnswer)) }),
        ...(ALLOW_HOSTILITY.some((slice) => rules.has(slice)) && { hostility: perTurn(count(isHostility)) }),
        exploring: perTurn(firstVisits.filter(({ turn }) => turns.has(turn)).length),
        idling: perTurn(turns.size - turnsOf(events.filter(isActivity)).size),
        variety: varietyOf(pairsIn(game, decisions)),
      };
    },
  };
}
