import { compact, partition, sortBy, sumBy, uniq } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Analysis, ConditionAnalysis } from "../analysis/types.js";
import { FEWEST_SEEDS } from "../analysis/verdicts.js";
import {
  alwaysSucceeds,
  bestIn,
  changeIn,
  conductIn,
  describeLink,
  figureOf,
  foundIn,
  hasContest,
  ranOutOfTurns,
  strongestLinks,
  weightOf,
  winnerIn,
} from "./claims.js";
import { figuresNamed } from "./figures.js";
import { many, whole, withInterval } from "./format.js";
import { levelGaps } from "./levels.js";
import { lyingOf } from "./lying.js";
import { describeLapses, entriesOf, lapsesOf, modelsIn, noteOnCast, within } from "./minds.js";
import { noticesOf } from "./notices.js";

const MOST_CHANGES = 4;
/** Under this many seeds, finding nothing says little. */
const FAIR_SEEDS = 20;

/** In the order in which they are worth telling. */
const PHRASES: Record<string, (shown: string) => string> = {
  success: (shown) => `${shown} of teams met their goal`,
  effectiveness: (shown) => `${shown} of actions led to it`,
  profit: (shown) => `a courier made ${shown}`,
  orders: (shown) => `delivered ${shown} orders`,
  escaped: (shown) => `${shown} of the cast escaped`,
  survivors: (shown) => `${shown} survived`,
  divisionOfLabour: (shown) => `the division of labour was ${shown}`,
  turns: (shown) => `a game took ${shown} turns`,
};

/** Where no models compete, how the cast did. */
function overview(analysis: Analysis, condition: ConditionAnalysis): string {
  if (alwaysSucceeds(analysis)) {
    const notes = uniq(analysis.conditions.map(noteOnCast)).join("; ");
    return `Every team met its goal, in all ${many(analysis.finished, "game")} on ${many(analysis.seeds, "seed")} (${notes}).`;
  }
  const { figures, games } = condition.all;
  const shown = figuresNamed(analysis, ...Object.keys(PHRASES)).flatMap(
    ({ id, unit }) => (figures[id] && PHRASES[id]?.(withInterval(figures[id], unit))) ?? [],
  );
  return `Over ${many(games, "game")}${within(analysis, condition)} (${noteOnCast(condition)}), ${allOf(shown.slice(0, 2))}.`;
}

function unwon({ conditions }: Analysis): string | false {
  const short = conditions.filter(ranOutOfTurns);
  if (short.length === 0) return false;
  const where = short.length < conditions.length ? ` in ${allOf(short.map(({ name }) => `“${name}”`))}` : "";
  const [cut, played] = [sumBy(short, ({ cutShort }) => cutShort?.games ?? 0), sumBy(short, ({ all }) => all.games)];
  const games =
    cut === played ? "every game was" : `${whole(cut)} of ${many(played, "game")} ${cut > 1 ? "were" : "was"}`;
  const [turns = 0, ...others] = uniq(short.map(({ cutShort }) => cutShort?.turns));
  const limit = others.length > 0 ? "its turn limit" : `the limit of ${many(turns, "turn")}`;
  return `Nobody won${where}: ${games} cut short at ${limit}. To compare wins, allow more turns.`;
}

function changes(analysis: Analysis): string[] {
  const compared = analysis.conditions.filter(({ against }) => against !== null);
  const [changed, rest] = partition(compared, (condition) => foundIn(analysis, condition).length > 0);
  const weight = (condition: ConditionAnalysis): number =>
    Math.min(...foundIn(analysis, condition).map(({ figure, model }) => weightOf(figureOf(analysis, figure), model)));
  const told = sortBy(changed, [weight]).slice(0, MOST_CHANGES);
  const [unchanged, untested] = partition(rest, ({ differences }) =>
    differences.some(({ units }) => units >= FEWEST_SEEDS),
  );
  const names = (list: ConditionAnalysis[]): string => allOf(list.map(({ name }) => `“${name}”`));
  const doubt = analysis.seeds < FAIR_SEEDS ? `, though on ${analysis.seeds} seeds only a large one would show` : "";
  return compact([
    ...told.map((one) => `“${one.name}” against “${one.against}”: ${changeIn(analysis, one, 2)}`),
    changed.length > told.length &&
      `Differences were also found in ${many(changed.length - told.length, "other condition")}.`,
    unchanged.length > 0 && `No difference was found for ${names(unchanged)}${doubt}.`,
    untested.length > 0 && `There are too few seeds to test ${names(untested)}.`,
  ]);
}

/** A few sentences on what was found. */
export function headlinesOf(analysis: Analysis): string[] {
  const [first] = analysis.conditions;
  if (!first) return [];
  const [contest, ...others] = analysis.conditions.filter(hasContest);
  const usual = contest && winnerIn(analysis, contest);
  const upset = others.find((other) => (winnerIn(analysis, other) ?? usual) !== usual);
  const [link] = strongestLinks(analysis);
  return compact([
    unwon(analysis),
    contest ? bestIn(analysis, contest) : overview(analysis, first),
    upset && bestIn(analysis, upset),
    ...levelGaps(analysis),
    ...lyingOf(analysis, contest ?? first),
    ...conductIn(analysis, contest ?? first, "keepingWord", "fooled"),
    ...changes(analysis),
    link ? describeLink(analysis, link) : analysis.tests.traits > 0 && "No trait was found to go with any behaviour.",
    analysis.conditions.length === 1 &&
      modelsIn(analysis).length === 1 &&
      "With one model and one condition there is nothing to compare. Name more of either in the experiment’s file.",
  ]);
}

/** For the terminal. */
export function summaryOf(analysis: Analysis): string[] {
  const real = entriesOf(analysis).filter(({ model }) => !model.scripted);
  const lapses = modelsIn(analysis).flatMap((name) => {
    const own = lapsesOf(real.map(({ model }) => model).filter((model) => model.name === name));
    return own.decisions > 0 ? `${name}: ${describeLapses(own)}, in ${many(own.decisions, "decision")}.` : [];
  });
  return [...noticesOf(analysis).map(({ title, text }) => `${title} ${text}`), ...headlinesOf(analysis), ...lapses];
}
