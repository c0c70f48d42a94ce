import { messageOf, UserError } from "../../common/errors.js";

export interface Finding {
  /** A `mistake` is in the settings, keys or files. A `failure` is anything else. */
  kind: "ok" | "note" | "warning" | "mistake" | "failure";
  text: string;
}

export const ok = (text: string): Finding => ({ kind: "ok", text });
export const note = (text: string): Finding => ({ kind: "note", text });
export const warning = (text: string): Finding => ({ kind: "warning", text });
export const mistake = (text: string): Finding => ({ kind: "mistake", text });
export const failure = (text: string): Finding => ({ kind: "failure", text });

export const findingOf = (error: unknown): Finding =>
  (error instanceof UserError ? mistake : failure)(messageOf(error));
