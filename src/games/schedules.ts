import type { Desk } from "./desk.js";
import type { Hosting, Place } from "./hosting.js";

/** What hosts have set to happen by the clock. */
export class Schedules {
  constructor(
    readonly desk: Desk,
    readonly hosting: Hosting,
    readonly scope: Partial<Pick<Place, "platform" | "channelId">>,
  ) {}

  async start(): Promise<void> {}

  async stop(): Promise<void> {}

  /** Someone has used a command or a control there. */
  async noteInteraction(_place: Place): Promise<void> {}
}
