import { EventEmitter } from "node:events";
import type { Receipt } from "../models/contract.js";
import type { Charge } from "../store/calls.js";

/** What the application tells whoever monitors it. */
export class Activity extends EventEmitter<{
  /** The clock has got its list of due games. */
  swept: [];
  /** A turn has begun by the clock, this many seconds after it was due. */
  due: [lateSeconds: number];
  played: [outcome: "ok" | "failed", seconds: number];
  /** One request on the wire, as the books have it. */
  called: [model: string, receipt: Receipt, charge: Charge];
}> {}
