import type { Mechanic } from "../../engine/mechanic.js";
import { couriers } from "./couriers/index.js";
import { dispatch } from "./dispatch/index.js";
import { sharing } from "./sharing/index.js";
import { traffic } from "./traffic.js";

export const DELIVERY: Mechanic[] = [traffic, couriers, dispatch, sharing];
