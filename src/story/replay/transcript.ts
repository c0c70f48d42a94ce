import { escape as escapeHtml } from "es-toolkit";
import type { Beat, Item, Replay } from "./data.js";

// The story as plain HTML, for a viewer that runs no scripts, such as a phone's preview of a file.

type Clean = (text: string) => string;

const told = ({ icon, text, whisper, flag }: Item): string =>
  `${icon} ${text}${whisper ? `: ${whisper}` : ""}${flag ? ` [${flag.label}]` : ""}`;

export const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;

function beatHtml(beat: Beat, { cast }: Replay, clean: Clean): string {
  const put = (name: string, text: string): string => (text ? tag(name, clean(text)) : "");
  if (beat.kind === "work") return "";
  if (beat.kind !== "line") return put("p", beat.kind === "news" ? told(beat) : beat.text);
  const asides = [beat.thought && `💭 ${beat.thought}`, ...beat.deeds.map(told)].map((text) => put("small", text));
  return `<p>${put("b", `${cast[beat.who]?.name} (${beat.by})`)} ${put("span", beat.say)}${asides.join("")}</p>`;
}

export function turnHtml(replay: Replay, number: number, clean: Clean): string {
  const beats = (replay.turns[number]?.beats ?? []).map((beat) => beatHtml(beat, replay, clean)).join("");
  return beats && `${tag("h2", number ? `Turn ${number}` : "The start")}${beats}`;
}

/** Without `turns` it says only why the page is empty. */
export function transcriptOf(replay: Replay, turns: string[] | undefined, clean: Clean): string {
  const { title, premise, playedBy, cost, caveats, ending } = replay;
  const advice = "This viewer runs no scripts. Open the file in a web browser for the map and the rest.";
  const opening = [advice, premise, `${playedBy}. ${cost.total}.`, ...caveats].map((text) => tag("p", clean(text)));
  const result =
    turns && ending
      ? [ending.verdict, ...ending.details].map((line, at) => tag(at ? "p" : "h2", clean(line))).join("")
      : "";
  return `${tag("h1", clean(title))}${opening.join("")}${turns?.join("") ?? ""}${result}`;
}
