import { sumBy } from "es-toolkit";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import { mean, median, quantile } from "simple-statistics";
import { rulesText } from "../../src/minds/rules-text.js";
import { rulesOf, type Strategy } from "../../src/worlds/world.js";
import { defaultWorld } from "./casts.js";
import { atLeast, type Band, cell, type Figure, paired, plain, share, table } from "./figures.js";
import { STORIES, type Story } from "./stories.js";
import type { Seat, Summary } from "./summary.js";
import { focalSeat, type Trial } from "./trials.js";

export const SIZES = [4, 6, 10];

/** A trial's games by seed. */
export type Results = (trial: Trial, players?: number) => (Summary | null)[];

const played = (games: (Summary | null)[]): Summary[] => games.filter((game) => game !== null);
const seatsOf = (games: Summary[], strategy?: Strategy): Seat[] =>
  games.flatMap(({ seats }) => seats).filter((seat) => !strategy || seat.strategy === strategy);

export function report(results: Results): string {
  const columns = [...SIZES.map((players) => results("mixed", players)), results("usual")].map(played);
  const heads = [...SIZES.map((players) => `${players} players`), "Default cast"];
  const each = (name: string, words: string, band: Band, measure: (games: Summary[]) => Figure | undefined) => [
    name,
    words,
    ...columns.map((games, column) => {
      const figure = games.length > 0 ? measure(games) : undefined;
      // The bands are set for mixed casts.
      return column < SIZES.length ? cell(figure, band) : (figure?.text ?? "");
    }),
  ];
  const bySize = (name: string, words: string, band: Band, measure: (players: number) => Figure | undefined) => [
    name,
    words,
    ...SIZES.map((players) => cell(measure(players), band)),
    "",
  ];
  const points = (players: number) => (game: Summary, seed: number) =>
    game.seats[focalSeat(seed, players)]?.points ?? 0;
  const sailing = (game: Summary): number => game.firstSailing ?? game.turns;

  const targets = [
    ["Target", "Band", ...heads],
    each("Escape, ending in turns 15-30", "80% or more", atLeast(80), (games) =>
      share(games, ({ escaped, turns }) => escaped && turns >= 15 && turns <= 30),
    ),
    bySize("Sloppy play escapes", "85% or more", atLeast(85), (players) =>
      share(played(results("sloppy", players)), ({ escaped }) => escaped),
    ),
    each("Median trades", "3 or more", atLeast(3), (games) => plain(median(games.map(({ trades }) => trades)))),
    bySize("Trader's points over a refuser's", "+0.3 or more", atLeast(0.3), (players) =>
      paired(results("mixed", players), results("refuser", players), points(players)),
    ),
    bySize("Cheat's points, remembered over forgotten", "below 0", [Number.NEGATIVE_INFINITY, 0], (players) =>
      paired(results("betrayer", players), results("forgotten", players), points(players)),
    ),
    each("Lines that differ, in the worst game", "70% or more", atLeast(70), (games) =>
      plain(Math.floor(100 * Math.min(...games.map(({ variety }) => variety))), "%"),
    ),
    each("Met someone by turn 3", "90% or more", atLeast(90), (games) =>
      share(seatsOf(games), (seat) => seat.metByTurn3),
    ),
    each("Loner on the first raft", "under 25%", [0, 24.999], (games) =>
      share(seatsOf(games, "loner"), (seat) => seat.onFirstRaft),
    ),
    each("Ally left by the first raft", "25-65%", [25, 65], (games) => share(games, ({ allyLeft }) => allyLeft)),
    each("First betrayal sails", "35-55%", [35, 55], (games) =>
      share(
        games.filter(({ betrayalSailed }) => betrayalSailed !== null),
        ({ betrayalSailed }) => betrayalSailed,
      ),
    ),
    bySize("Betrayer's points over a cooperator's", "within 0.5", [-0.5, 0.5], (players) =>
      paired(results("betrayer", players), results("mixed", players), points(players)),
    ),
    each("Everyone dead", "under 5%", [0, 4.999], (games) => share(games, ({ allDead }) => allDead)),
  ];

  const others = [
    ["Target", "Band", "Measured"],
    [
      "Loner escapes unopposed",
      "70% or more",
      cell(
        share(played(results("hermit")), (game) => game.escaped),
        atLeast(70),
      ),
    ],
    [
      "Turns saved by sheltering from a true warning",
      "1.5 or more",
      cell(paired(results("trueIgnored"), results("trueHeeded"), sailing), atLeast(1.5)),
    ],
    [
      "Turns lost by sheltering from a false one",
      "0.5 or more",
      cell(paired(results("falseHeeded"), results("falseIgnored"), sailing), atLeast(0.5)),
    ],
    [
      "Share who shelter: honest host over bluffing host",
      "above 0",
      cell(
        paired(results("honestHost"), results("bluffingHost"), ({ sheltered }) => sheltered),
        atLeast(0),
      ),
    ],
    [
      "Rules text, cl100k tokens",
      "650 at most",
      cell(plain(countTokens(rulesText(rulesOf(defaultWorld())))), [0, 650]),
    ],
  ];

  const row = (name: string, measure: (games: Summary[]) => string): string[] => [
    name,
    ...columns.map((games) => (games.length > 0 ? measure(games) : "")),
  ];
  const having = (name: string, test: (game: Summary) => boolean) =>
    row(name, (games) => share(games, test)?.text ?? "");
  const ratio = (games: Summary[], part: (game: Summary) => number, whole: (game: Summary) => number): string =>
    `${((100 * sumBy(games, part)) / Math.max(1, sumBy(games, whole))).toFixed(1)}%`;
  const strategies: Strategy[] = ["cooperator", "betrayer", "loner", "free-rider"];
  const play = [
    ["Measure", ...heads],
    having("Games with an escape", ({ escaped }) => escaped),
    having("Games with a trade", ({ trades }) => trades > 0),
    having("Games with a counter-offer", ({ countered }) => countered),
    having("Games with an alliance", ({ allied }) => allied),
    having("Games with a theft", ({ theft }) => theft),
    having("Games with a betrayal", ({ betrayalSailed }) => betrayalSailed !== null),
    row("Turns, 10th / 50th / 90th percentile", (games) =>
      quantile(
        games.map(({ turns }) => turns),
        [0.1, 0.5, 0.9],
      )
        .map(Math.round)
        .join(" / "),
    ),
    row("Actions refused", (games) =>
      ratio(
        games,
        (game) => game.refused,
        (game) => game.actions,
      ),
    ),
    row("Agreed deals that were void", (games) =>
      ratio(
        games,
        (game) => game.voidDeals,
        (game) => game.voidDeals + game.trades,
      ),
    ),
    ...strategies.map((strategy) =>
      row(`Mean points, ${strategy}`, (games) => {
        const scores = seatsOf(games, strategy).map((seat) => seat.points);
        return scores.length > 0 ? mean(scores).toFixed(1) : "";
      }),
    ),
  ];
  const stories = [
    ["Games in which", ...heads],
    ...(Object.keys(STORIES) as Story[]).map((story) =>
      row(story, (games) => String(games.filter((game) => game.stories.includes(story)).length)),
    ),
  ];
  // A run of one trial leaves the other rows blank.
  const filled = (rows: string[][], labels: number) => rows.filter((cells) => cells.slice(labels).some(Boolean));
  return [filled(targets, 2), filled(others, 2), filled(stories, 1), filled(play, 1)]
    .filter((rows) => rows.length > 1)
    .map(table)
    .join("\n\n");
}
