import { isEqual, upperFirst } from "es-toolkit";
import { allOf } from "../../common/text.js";
import { Bundle, type Intent } from "../../engine/decision.js";
import { namerOf } from "../../engine/draft.js";
import { parseTile, type Tile } from "../../engine/grid.js";
import { listItems } from "../../mechanics/items.js";
import { Land } from "../../mechanics/land/slice.js";
import { BUILD, KEEP } from "../../mechanics/orders/slice.js";
import { raftName } from "../../mechanics/raft/slice.js";
import type { Perception } from "../mind.js";
import { phraseOf } from "../phrases.js";
import { Situation } from "../scripted/situation.js";

const CUT = ["wood", "vine"];

/** The action is named purchase because a market has buy, but buy is what people say. */
const deedOf: typeof phraseOf = (intent, name) =>
  intent.type === "purchase" ? `buy a ${intent.item}` : phraseOf(intent, name);

function goalOf(s: Situation, from: Tile, target: string): Tile | undefined {
  const { size, terrain } = s.rules.settings(Land);
  if (Object.hasOwn(s.view.status, target)) return s.land.sightings[target]?.at;
  if (Object.hasOwn(s.land.places, target)) return s.land.places[target];
  return Object.hasOwn(terrain, target) ? s.atlas.nearest(from, target) : parseTile(size, target);
}

function placeName(s: Situation, tile: Tile): string {
  if (s.raft?.at === tile) return "the raft";
  const id = s.atlas.terrainAt(tile) ?? "";
  const kind = s.rules.settings(Land).terrain[id];
  if (!kind || kind.place === "rest") return tile;
  return kind.landmark ? `the ${id} at ${tile}` : `the ${id}`;
}

function walk(s: Situation, from: Tile, target: string, times: number): { words: string; to: Tile } {
  const goal = goalOf(s, from, target);
  if (!goal) {
    const searching = Object.hasOwn(s.rules.settings(Land).terrain, target);
    return { words: searching ? `look for a ${target}` : target === "explore" ? target : `go ${target}`, to: from };
  }
  if (goal === from) return { words: "", to: from };
  const place = Object.hasOwn(s.view.status, target) ? s.name(target) : placeName(s, goal);
  return { words: `${s.atlas.walks(from, goal) <= times ? "go to" : "head for"} ${place}`, to: goal };
}

function chore(s: Situation, intent: Intent, at: Tile): string {
  const { type, item, target, aboard } = intent;
  const name = namerOf(s.view.names);
  switch (type) {
    case "gather":
      return `${CUT.includes(String(item)) ? "cut" : "gather"} ${item}`;
    case "deposit":
      return `${s.raft ? "stock the raft" : "start a raft"}${intent.give ? ` with ${listItems(Bundle.parse(intent.give))}` : ""}`;
    case "build":
      return Object.hasOwn(s.view.status, String(target)) && !s.team.includes(String(target))
        ? `help build ${raftName({ owners: [String(target)] }, name)}`
        : "build the raft";
    case "take":
      return `pick up ${item ?? "what lies there"}`;
    case "launch": {
      const named = Array.isArray(aboard) ? aboard : [];
      const others = named.filter((id) => id !== s.me).map(name);
      return others.length > 0 ? `launch with ${allOf(others)}` : named.length > 0 ? "launch alone" : "launch";
    }
    case KEEP: {
      if (item) return `keep fetching ${item}`;
      const goal = target === BUILD ? undefined : goalOf(s, at, String(target));
      if (goal) return `keep walking to ${placeName(s, goal)}`;
    }
  }
  return deedOf(intent, name);
}

/** A turn's work as a person would say it: "Go to the forest, cut wood". It is empty if the work changes nothing. */
export function describeWork(perception: Perception, work: Intent[], s = Situation.of(perception)): string {
  if (!s) return upperFirst(work.map((intent) => deedOf(intent, namerOf(perception.view.names))).join(", "));
  const steps: string[] = [];
  let { at } = s.land;
  let times = 0;
  for (const [index, intent] of work.entries()) {
    times++;
    if (isEqual(intent, work[index + 1])) continue;
    if (intent.type === "go") {
      const { words, to } = walk(s, at, String(intent.target), times);
      steps.push(words);
      at = to;
    } else steps.push(`${chore(s, intent, at)}${times > 1 ? ` ×${times}` : ""}`);
    times = 0;
  }
  return upperFirst(
    steps
      .filter(Boolean)
      .join(", ")
      .replace(/(?<=the raft, \w+ )the raft/, "it"),
  );
}
