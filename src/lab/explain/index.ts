import { maxBy } from "es-toolkit";
import { clip, oneLine, quote } from "../../common/text.js";
import type { GameEvent } from "../../engine/events.js";
import { bearingOf, Explainer, turnsOf } from "../../games/causes/explainer.js";
import { type Branch, flatten } from "../../games/causes/tree.js";
import { nameOf } from "../../story/stage.js";
import type { Played } from "../played.js";
import type { Chain } from "../result.js";
import { type Decider, deciderOf, decidersOn } from "./choices.js";
import { TURNING_POINTS } from "./turning-points.js";

const MOST_CHAINS = 3;
const MOST_LINES = 14;
const MOST_CANDIDATES = 20;
const THOUGHT_LENGTH = 120;

function lineOf(explainer: Explainer, decider: Decider, branch: Branch, heard: Set<string>): Chain["lines"][number] {
  const { events, depth } = branch;
  const [{ id, turn }] = events;
  const thought = events.length === 1 && !decider(events[0])?.unasked ? explainer.thoughtBehind(events[0]) : undefined;
  const mind =
    thought &&
    !heard.has(thought.text) &&
    `${nameOf(explainer.stage, thought.actor ?? "")} thought: ${quote(clip(thought.text, THOUGHT_LENGTH))}`;
  if (thought) heard.add(thought.text);
  const notes = [turn !== events.at(-1)?.turn && turnsOf(branch), bearingOf(branch)].filter(Boolean);
  const deciders = decidersOn(decider, events);
  const parts = [
    explainer.tell(events),
    notes.length > 0 && `(${notes.join("; ")})`,
    deciders.length > 0 && `[${deciders.join("; ")}]`,
    mind,
  ];
  return { event: id, turn, depth, text: oneLine(parts.filter(Boolean).join(" ")) };
}

/** The chains behind a few of a game's turning points. */
export function notableChains(game: Played): Chain[] {
  const explainer = new Explainer({ ...game, open: true, minds: {} }, game.events);
  // An event here does not name its round, but the thought that came with it does.
  const decider = deciderOf(game.rules, game.decisions, (event, made) => {
    const thinking = made.filter(({ decision }) => decision.thought === explainer.thoughtBehind(event)?.text);
    return thinking.length > 0 ? thinking : made;
  });
  const branchesOf = (event: GameEvent): Branch[] => flatten(explainer.tree(event, { lines: MOST_LINES }));
  const chains: Chain[] = [];
  for (const { title, among } of TURNING_POINTS) {
    // Of several alike, the one with most of a story.
    const branches = maxBy(among(game.events).slice(0, MOST_CANDIDATES).map(branchesOf), ({ length }) => length) ?? [];
    const heard = new Set<string>();
    if (branches.length > 1)
      chains.push({ title, lines: branches.map((branch) => lineOf(explainer, decider, branch, heard)) });
    if (chains.length === MOST_CHAINS) break;
  }
  return chains;
}
