import type { GameEvent } from "../../engine/events.js";
import type { Tile } from "../../engine/grid.js";
import { FoundCache } from "../../mechanics/cache.js";
import { Crafted } from "../../mechanics/crafting.js";
import {
  Delivered,
  DrinkBought,
  HandedOver,
  PickedUp,
  ScooterBought,
  Travelled,
} from "../../mechanics/delivery/events.js";
import { Struck } from "../../mechanics/forge/foe.js";
import { Handed, Submitted } from "../../mechanics/forge/goal/slice.js";
import { Covered } from "../../mechanics/forge/roles.js";
import { Gathered } from "../../mechanics/gathering.js";
import { Moved } from "../../mechanics/land/go.js";
import { Took } from "../../mechanics/packs/index.js";
import { Accepted, Declined } from "../../mechanics/proposals.js";
import { Built, Capsized, Deposited, Sailed } from "../../mechanics/raft/slice.js";
import { Sabotaged } from "../../mechanics/sabotage.js";
import { Stole } from "../../mechanics/theft.js";
import { Botched, Invented, Rigged, Varied } from "../../mechanics/town/invention/slice.js";
import { Drew, Grabbed, Stocked } from "../../mechanics/town/stores/slice.js";
import { Pioneered, Puzzled, WorkedOut } from "../../mechanics/town/techniques.js";
import { Countered } from "../../mechanics/trade/slice.js";
import { DugInVain, Unearthed } from "../../mechanics/treasure/index.js";
import { Bought, Sold } from "../../mechanics/variants/archipelago/prices.js";
import { Borrowed, Pocketed, Raided, RaidFoiled, Stashed } from "../../mechanics/variants/archipelago/tribe.js";
import { LeveeLaid, Rescued } from "../../mechanics/variants/volcano/flow.js";
import { Bolted, Fitted, Stowed } from "../../mechanics/variants/volcano/ship.js";
import { among, type Kind } from "./log.js";

export const DEVISING: Kind[] = [Invented, Varied, Rigged, Botched];

const WORK: Kind[] = [
  ...[Gathered, Crafted, Deposited, Built, Stowed, Fitted, LeveeLaid, Sold, Stocked, ...DEVISING],
  ...[PickedUp, Delivered, HandedOver, Handed, Submitted, Struck],
];

const ERRANDS: Kind[] = [
  ...[Took, FoundCache, Unearthed, DugInVain, Sailed, Capsized, Bolted, Rescued, Covered, Stole, Sabotaged],
  ...[Bought, Stashed, Borrowed, Pocketed, Raided, RaidFoiled, DrinkBought, ScooterBought],
  ...[Drew, Grabbed, Pioneered, WorkedOut, Puzzled],
];

/** A step of what the world asks to be done. */
export const isWork = among(...WORK);

/** Work, or anything else that is worth going somewhere for. */
export const isDeed = among(...WORK, ...ERRANDS);

export const isAnswer = among(Accepted, Declined, Countered);

export const isTravel = (event: GameEvent): event is GameEvent & { from: Tile; to: Tile } =>
  Moved.is(event) || Travelled.is(event);

export const isActivity = (event: GameEvent): boolean => isTravel(event) || isDeed(event);

export const turnsOf = (events: { turn: number }[]): Set<number> => new Set(events.map(({ turn }) => turn));
