import { isPlainObject, mapValues, omit } from "es-toolkit";
import { oneLine } from "../../common/text.js";
import type { GameRows, Row } from "../../store/privacy/records.js";
import { ERASED } from "./censor.js";
import { FREE_FIELDS } from "./decision-words.js";
import { mapStrings } from "./json.js";
import type { Authorship, Part } from "./part.js";

/** One string among a game's inputs. A `reference` names a target, an item or the like, and the rules read it. */
export interface Writing extends Authorship {
  text: string;
  kind: "speech" | "thought" | "name" | "reference";
  turn: number;
}

/** Gives what is to stand in a writing's place. */
export type Rewrite = (writing: Writing) => string;

const THOUGHTS = ["thought", "expect"];

/** An alliance whose name is erased gets a stock one. A place or an invention needs its name, or would not come about. */
function unnamed(_key: string, value: unknown): unknown {
  return isPlainObject(value) && value.type === "invite" && value.name === ERASED ? omit(value, ["name"]) : value;
}

function kindOf(key: string): Writing["kind"] {
  if (THOUGHTS.includes(key)) return "thought";
  if (key === "name") return "name";
  return ["say", "text", "repeated"].includes(key) ? "speech" : "reference";
}

/**
 * Visits all that was handed in to a game, in the order of its steps and then of its saved decisions. Blank text is
 * passed over, since the rules do tell it from words.
 */
export function mapWritings(rows: GameRows, part: Part, rewrite: Rewrite): Pick<GameRows, "Step" | "Decision"> {
  const decided = <Value>(value: Value, turn: number, round: string, actor: string, key = ""): Value => {
    const author = part.ofDecision(turn, round, actor);
    const visit = (text: string, field: string): string =>
      oneLine(text) ? rewrite({ ...author, text, turn, kind: kindOf(field) }) : text;
    return JSON.parse(JSON.stringify(mapStrings(value, visit, key), unnamed));
  };
  let turn = 0;
  let lines = 0;

  function intervened(intervention: Row, version: number): Row {
    return mapStrings(intervention, (text, key) => {
      const { kind, actor } = intervention;
      if (!oneLine(text) || !FREE_FIELDS.includes(key) || (kind !== "say" && kind !== "power")) return text;
      const author = kind === "say" ? part.ofTyped(String(actor)) : part.ofPower(version);
      return rewrite({ ...author, text, turn, kind: "speech" });
    });
  }

  function stepped({ input, version }: Row): unknown {
    if (!isPlainObject(input)) return input;
    if (input.step === "begin") [turn, lines] = [turn + 1, 0];
    if (isPlainObject(input.intervention))
      return { ...input, intervention: intervened(input.intervention, Number(version)) };
    if (!isPlainObject(input.decisions)) return input;
    const round = input.step === "speak" ? `floor ${lines++}` : input.step === "propose" ? "plan" : "reply";
    const decisions = mapValues(input.decisions, (decision, actor) => decided(decision, turn, round, String(actor)));
    return { ...input, decisions };
  }

  return {
    Step: rows.Step.map((row) => ({ ...row, input: stepped(row) })),
    Decision: rows.Decision.map((row) => {
      const at = [Number(row.turn), String(row.phase), String(row.actor)] as const;
      return { ...row, decision: decided(row.decision, ...at), repeated: decided(row.repeated, ...at, "repeated") };
    }),
  };
}

export function writingsIn(rows: GameRows, part: Part): Writing[] {
  const found: Writing[] = [];
  mapWritings(rows, part, (writing) => {
    found.push(writing);
    return writing.text;
  });
  return found;
}
