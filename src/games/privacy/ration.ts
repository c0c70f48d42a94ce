import { UserError } from "../../common/errors.js";
import { counted } from "../../common/text.js";
import type { Subject } from "../../store/privacy/records.js";

const MINUTE_MILLISECONDS = 60_000;
const MINUTES = 10;
const SPAN = MINUTES * MINUTE_MILLISECONDS;

/** Limits how often a member can ask for costly work in a server. It is not stored, since it must outlast their erasure. */
export class Ration {
  #taken: { serverId: string; userId: string; at: number }[] = [];

  constructor(
    private readonly verb: string,
    private readonly most: number,
  ) {}

  take({ serverId, userId }: Subject, now: Date): void {
    const at = now.getTime();
    this.#taken = this.#taken.filter((use) => use.at > at - SPAN);
    const oldest = this.#taken.filter((use) => use.serverId === serverId && use.userId === userId).at(-this.most);
    if (oldest) {
      const wait = counted(Math.ceil((oldest.at + SPAN - at) / MINUTE_MILLISECONDS), "minute");
      throw new UserError(
        `You can ${this.verb} your data ${counted(this.most, "time")} in ${MINUTES} minutes, so nothing was done. Try again in ${wait}.`,
      );
    }
    this.#taken.push({ serverId, userId, at });
  }
}
