import { allOf, counted } from "../common/text.js";
import { namerOf } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import { ACTIVE, type Outcome } from "../engine/state.js";
import { SCRIPTED } from "../models/providers.js";
import { ENGLISH } from "../worlds/language.js";
import { spectatorChart } from "./chart.js";
import { JOIN, PREDICT, REMATCH, TABLES } from "./controls.js";
import { highlights } from "./highlights.js";
import { type Card, card } from "./post.js";
import { castOf, iconOf, nameOf, PLAYER, type Stage } from "./stage.js";

export function mindLabel(mind: string | undefined): string {
  return mind === SCRIPTED || mind === PLAYER ? mind : `AI: ${mind}`;
}

export function opening(stage: Stage): Card {
  const { world, rules } = stage;
  const goal =
    rules.mechanics
      .find((mechanic) => mechanic.judge)
      ?.rules?.(rules)
      .split("\n") ?? [];
  const cast = world.cast.map(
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
      { title: "The goal", lines: goal },
    ],
    footer: "/join to play, /help for the rest",
    controls: [[JOIN, PREDICT]],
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

export function finale(stage: Stage, events: GameEvent[], spend: string): Card {
  const { state } = stage;
  const { outcome = "stopped", winners = [], scores = {} } = state.result ?? {};
  const ranking = castOf(stage)
    .toSorted((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
    .map((actor) => {
      const fate = state.status[actor] === ACTIVE ? "still stranded" : state.status[actor];
      return `${iconOf(stage, actor)} ${nameOf(stage, actor)}: ${counted(scores[actor] ?? 0, "point")}, ${fate} (${mindLabel(stage.minds[actor])})`;
    });
  const verdict =
    winners.length > 0 ? `🏆 ${allOf(winners.map((actor) => nameOf(stage, actor)))} escaped first.` : ENDINGS[outcome];
  return card("headline", {
    title: `The end, on turn ${state.turn}`,
    lines: [verdict],
    sections: [{ title: "Scores", lines: ranking }, ...highlights(events, namerOf(state.names))],
    footer: `${spend} · /trades, /alliances and /reputation tell all · /island start plays again`,
    controls: [[REMATCH, TABLES]],
  });
}
