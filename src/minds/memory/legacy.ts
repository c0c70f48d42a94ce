import { orderBy } from "es-toolkit";
import { quote } from "../../common/text.js";
import type { GameEvent } from "../../engine/events.js";
import type { GameState } from "../../engine/state.js";
import { farewellKey } from "../../mechanics/seasons/slice.js";
import { memorable, memoryOf } from "./consolidate.js";
import type { Memory } from "./recalled.js";
import { WEIGHTY, type Witness } from "./salience.js";

const EVENTS_CARRIED = 3;
/** The legacy of this number is the last reflection of the earlier game. */
const REFLECTION = 0;

/** The reflection that a character goes by: its latest, or else the one that it brought along. */
export function latestReflection(memories: Memory[]): Memory | undefined {
  const own = memories.filter(({ kind }) => kind === "reflection");
  return (
    orderBy(own, ["number"], ["desc"])[0] ??
    memories.find(({ kind, number }) => kind === "legacy" && number === REFLECTION)
  );
}

/** What a character brings from a finished game: how it ended, its last words and reflection, and what marked it most. */
export function carriedFrom(witness: Witness, ended: GameState, events: GameEvent[], memories: Memory[]): Memory[] {
  const { me } = witness.view;
  const carried = (number: number, text: string, weight: number, about: string[] = []): Memory => {
    return { kind: "legacy", number, turn: 0, visibleFrom: 0, text, weight, about };
  };
  const reflection = latestReflection(memories.filter(({ kind }) => kind === "reflection"));
  const lastWords = ended.texts[farewellKey(me)];
  const result = `In the last game you ${ended.result?.winners.includes(me) ? "won" : "did not win"}`;
  const marks = memorable(events, witness)
    .map((event) => memoryOf(event, witness))
    .filter(({ weight, about }) => weight >= WEIGHTY && about.length > 0);
  return [
    ...(reflection ? [carried(REFLECTION, `Last game. ${reflection.text}`, reflection.weight)] : []),
    carried(1, lastWords ? `${result}. Your last words: ${quote(lastWords)}` : `${result}.`, 0.7),
    ...orderBy(marks, ["weight", "turn"], ["desc", "desc"])
      .slice(0, EVENTS_CARRIED)
      .map(({ text, weight, about }, at) => carried(2 + at, `Last game. ${text}`, weight, about)),
  ];
}
