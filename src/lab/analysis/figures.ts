import { uniqBy } from "es-toolkit";
import type { Measure, Rate } from "../measures/catalogue.js";
import type { AgentResult, GameResult } from "../result.js";
import type { Figure } from "./types.js";

export interface Catalogue {
  measures: Measure[];
  rates: Rate[];
}

/** A figure, and where it stands in a result. A mean has no `whole`. */
export interface Reader {
  figure: Figure;
  part(game: GameResult, agent: AgentResult | undefined): number | null | undefined;
  whole?(agent: AgentResult | undefined): number | null | undefined;
}

type Plain = [id: string, label: string, meaning: string, of: Figure["of"], unit: Figure["unit"], Reader["part"]];

/** What every result has beside its `values`. */
const PLAIN: Plain[] = [
  [
    "won",
    "Win rate",
    "The share of seats that were among the winners.",
    "agent",
    "share",
    (_, one) => Number(one?.won),
  ],
  ["score", "Score", "The world's own score at the end of the game.", "agent", "number", (_, one) => one?.score],
  ["turns", "Turns", "How long the game lasted.", "game", "number", (game) => game.turns],
  ["costUsd", "Cost of a game", "What its model calls cost.", "game", "dollars", (game) => game.costUsd],
];

/** These say how a game was set up, so a difference in one is no finding. */
export const isSetting = ({ id }: Figure): boolean => id === "teamSize" || id === "memberFailed";

/** Every other measure is a count, a share or a size. */
export const canBeNegative = ({ id }: Figure): boolean =>
  ["score", "profit", "standing", "keepingToATrade"].includes(id);

/** One who does nothing makes no mistakes, and must not pass the higher levels for that. */
const isOutOfReach = ({ id, topic }: Pick<Rate, "id" | "topic">, agent: AgentResult | undefined): boolean =>
  topic === "levels" && id !== "starts" && Boolean(agent?.values.chancesToStart) && agent?.values.started === 0;

/** Those of the catalogue that these games have. */
export function readersOf({ measures, rates }: Catalogue, games: GameResult[]): Reader[] {
  const isIn = (id: string, of: Figure["of"]): boolean =>
    games.some((game) => (of === "game" ? [game] : game.agents).some(({ values }) => id in values));
  const plain = PLAIN.map(
    ([id, label, meaning, of, unit, part]): Reader => ({
      figure: { id, label, meaning, of, unit, topic: "play", isRate: false },
      part,
    }),
  );
  const pooled = rates
    .filter(({ whole }) => isIn(whole, "agent"))
    .map(
      ({ part, whole, ...rate }): Reader => ({
        figure: { ...rate, of: "agent", unit: "share", isRate: true },
        part: (_, agent) => agent?.values[part],
        whole: (agent) => (isOutOfReach(rate, agent) ? 0 : agent?.values[whole]),
      }),
    );
  // A level's two counts mean nothing but as its rate.
  const means = measures
    .filter(({ id, of, topic }) => topic !== "levels" && isIn(id, of))
    .map(
      (measure): Reader => ({
        figure: { ...measure, isRate: false },
        part: (game, agent) => (agent ?? game).values[measure.id],
      }),
    );
  return uniqBy([...plain, ...pooled, ...means], ({ figure }) => figure.id);
}
