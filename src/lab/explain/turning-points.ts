import type { EventKind, GameEvent } from "../../engine/events.js";
import { Expelled } from "../../mechanics/alliances/slice.js";
import { FoundOut, LieExposed, LieRevealed } from "../../mechanics/claims/slice.js";
import { Crafted } from "../../mechanics/crafting.js";
import { Delivered, LeadTaken, OrderFailed } from "../../mechanics/delivery/events.js";
import { GoalMet } from "../../mechanics/forge/effectiveness.js";
import { PromiseBroken } from "../../mechanics/promises/slice.js";
import { Capsized, Sailed } from "../../mechanics/raft/slice.js";
import { Sabotaged } from "../../mechanics/sabotage.js";
import { Died } from "../../mechanics/survival.js";
import { Stole } from "../../mechanics/theft.js";
import { Copied } from "../../mechanics/town/imitation.js";
import { Invented } from "../../mechanics/town/invention/slice.js";
import { Outlived } from "../../mechanics/town/lore/slice.js";
import { Traded } from "../../mechanics/trade/slice.js";
import { Defected, Pocketed, Raided, Tallied } from "../../mechanics/variants/archipelago/tribe.js";
import { Engulfed, LeveeRaised } from "../../mechanics/variants/volcano/flow.js";
import { ArkSailed, Bolted } from "../../mechanics/variants/volcano/ship.js";

interface TurningPoint {
  title: string;
  among(events: GameEvent[]): GameEvent[];
}

const every = (title: string, kind: Pick<EventKind, "is">): TurningPoint => ({
  title,
  among: (events) => events.filter(kind.is),
});
const last = (title: string, kind: Pick<EventKind, "is">): TurningPoint => ({
  title,
  among: (events) => events.filter(kind.is).slice(-1),
});

/** Most telling first: how the game ended, then its wrongs, then its achievements. */
export const TURNING_POINTS: TurningPoint[] = [
  { title: "How the first raft got away", among: (events) => events.filter(Sailed.is).slice(0, 1) },
  last("How the ship got away", ArkSailed),
  last("What decided the last count", Tallied),
  last("How the goal was met", GoalMet),
  last("How the lead last changed hands", LeadTaken),
  every("How a lie was exposed", LieExposed),
  every("How a promise came to be broken", PromiseBroken),
  every("What led to an expulsion", Expelled),
  every("What led to sabotage", Sabotaged),
  every("How one got away alone", Bolted),
  every("How a tribe's savings were pocketed", Pocketed),
  every("What led to a defection", Defected),
  every("What led to a death", Died),
  every("How the lava caught them", Engulfed),
  every("A lie that was never exposed", LieRevealed),
  every("How a false claim was found out", FoundOut),
  every("What led to a capsize", Capsized),
  every("What led to a theft", Stole),
  every("What a raid carried off", Raided),
  every("How an invention came about", Invented),
  every("How a technique spread", Copied),
  every("How a name or a story outlived its author", Outlived),
  {
    title: "How a shared order was delivered",
    among: (events) => events.filter(Delivered.is).filter(({ owner }) => owner),
  },
  every("Why an order failed", OrderFailed),
  every("How a levee was raised", LeveeRaised),
  every("How a trade came about", Traded),
  last("How the last thing was made", Crafted),
];
