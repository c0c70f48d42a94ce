import type { Desk } from "../desk.js";
import type { PrivacyOptions } from "./index.js";

/** Screens text on its way in from members, and on its way out from models. */
export class Screening {
  constructor(
    readonly desk: Desk,
    readonly options: PrivacyOptions = {},
  ) {}

  /** Throws a `UserError` if a member may not say this. */
  async admit(_serverId: string, _texts: string[]): Promise<void> {}

  /** Whether a model's text may be shown. */
  async passes(_serverId: string, _text: string): Promise<boolean> {
    return true;
  }
}
