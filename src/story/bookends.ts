import { chunk, groupBy, partition } from "es-toolkit";
import { allOf, clip, counted } from "../common/text.js";
import { namerOf } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import { ACTIVE, type Outcome } from "../engine/state.js";
import { SCRIPTED } from "../models/providers.js";
import { ENGLISH } from "../worlds/language.js";
import { castByMind, MOST_LISTED_SINGLY, mindLabel, nameLines } from "./cast-list.js";
import { spectatorChart } from "./chart.js";
import { JOIN, REMATCH, TABLES } from "./controls.js";
import { highlights } from "./highlights.js";
import { type Card, card, type Section } from "./post.js";
import { castOf, iconOf, nameOf, type Stage } from "./stage.js";

/** The first line of the rules that decide the game. */
const goalOf = ({ rules }: Stage): string[] =>
  rules.mechanics
    .find((mechanic) => mechanic.judge)
    ?.rules?.(rules)
    .split("\n", 1) ?? [];

export function opening(stage: Stage): Card {
  const { world } = stage;
  const cast =
    world.cast.length > MOST_LISTED_SINGLY
      ? castByMind(stage)
      : world.cast.map(
          ({ name, icon, tagline }) =>
            `${icon} ${[name, tagline].filter(Boolean).join(", ")} (${mindLabel(stage.minds[name])})`,
        );
  const scripted = Object.values(stage.minds).includes(SCRIPTED)
    ? [
        `Scripted castaways follow fixed rules; no language model plays them.${world.language === ENGLISH ? "" : ` They say their written lines, which may not be in ${world.language}.`}`,
      ]
    : [];
  return card("info", {
    title: `🏝️ ${world.title}`,
    lines: [world.premise],
    chart: spectatorChart(stage),
    sections: [
      { title: "The cast", lines: [...cast, ...scripted] },
      { title: "The goal", lines: goalOf(stage) },
    ],
    footer: "/join to play · /help rules has the rest",
    controls: [[JOIN]],
  });
}

const ENDINGS: Record<Outcome, string> = {
  escaped: "The game is over.",
  completed: "The goal is reached.",
  exhausted: "Nobody is left. Nobody scores.",
  "turn-limit": "Time has run out, and nobody got away.",
  budget: "The game has reached a cap on what it may spend.",
  "model-error": "The game cannot go on without its models.",
  stopped: "The game was stopped before anyone got away.",
};

const MOST_HOST_ACTS = 30;
const MOST_HOST_LINES = 10;
const DEED_LENGTH = 120;

export interface Aftermath {
  events: GameEvent[];
  hostActs: { turn: number; deed: string }[];
  audience: Section[];
  spend: string;
}

/** Those with no points share a line for each fate, once the cast is large. */
function scoreLines(stage: Stage): string[] {
  const { status, result } = stage.state;
  const scoreOf = (actor: string): number => result?.scores[actor] ?? 0;
  const fateOf = (actor: string): string => (status[actor] === ACTIVE ? "still stranded" : (status[actor] ?? ""));
  const ranking = castOf(stage).toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const [singly, together] = partition(ranking, (actor) => ranking.length <= MOST_LISTED_SINGLY || scoreOf(actor) > 0);
  const outscored = result?.winners.some((winner) =>
    ranking.some((other) => !result.winners.includes(other) && scoreOf(other) > scoreOf(winner)),
  );
  return [
    // A winner who is outscored looks like a mistake without the rule.
    ...(outscored ? goalOf(stage) : []),
    ...singly.map(
      (actor) =>
        `${iconOf(stage, actor)} ${nameOf(stage, actor)}: ${counted(scoreOf(actor), "point")}, ${fateOf(actor)} (${mindLabel(stage.minds[actor])})`,
    ),
    ...Object.entries(groupBy(together, fateOf)).flatMap(([fate, actors]) =>
      nameLines(
        `No points, ${fate}`,
        actors.map((actor) => nameOf(stage, actor)),
      ),
    ),
  ];
}

/** A deed that was done again and again is told once, with its turns. */
function hostLines(acts: Aftermath["hostActs"]): string[] {
  const lines = [...new Set(acts.map(({ deed }) => deed))].map((deed) => {
    const turns = [...new Set(acts.filter((act) => act.deed === deed).map(({ turn }) => String(turn)))];
    return `${clip(`${turns.length > 1 ? "Turns" : "Turn"} ${allOf(turns)}`, DEED_LENGTH / 2)}: ${clip(deed, DEED_LENGTH)}`;
  });
  const [told, more] = [lines.slice(0, MOST_HOST_ACTS), lines.length - MOST_HOST_ACTS];
  const rows = chunk(told, Math.ceil(told.length / MOST_HOST_LINES) || 1).map((some) => some.join(" · "));
  return more > 0 ? [...rows, `… and ${more} more in the replay.`] : rows;
}

export function finale(stage: Stage, { events, hostActs, audience, spend }: Aftermath): Card {
  const { state } = stage;
  const { outcome = "stopped", winners = [] } = state.result ?? {};
  const verdict =
    winners.length > 0 ? `🏆 ${allOf(winners.map((actor) => nameOf(stage, actor)))} escaped first.` : ENDINGS[outcome];
  return card("headline", {
    title: `The end, on turn ${state.turn}`,
    lines: [verdict],
    sections: [
      { title: "Scores", lines: scoreLines(stage) },
      ...highlights(events, namerOf(state.names)),
      { title: "What the host did", lines: hostLines(hostActs) },
      ...audience,
    ].filter(({ lines }) => lines.length > 0),
    footer: `${spend} · /recap, /trades and /rumours tell all · /island start plays again`,
    controls: [[REMATCH, TABLES]],
    withReplay: true,
  });
}
