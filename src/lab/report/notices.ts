import { compact } from "es-toolkit";
import type { Analysis } from "../analysis/types.js";
import { FEWEST_SEEDS } from "../analysis/verdicts.js";
import { amount, many, whole } from "./format.js";
import { entriesOf, hasManyLapses, isAllScripted, modelsIn, within } from "./minds.js";

export interface Notice {
  title: string;
  text: string;
}

function scripted(analysis: Analysis): Notice | false {
  if (isAllScripted(analysis))
    return {
      title: "Scripted minds.",
      text: "Fixed rules played every seat. These are not findings about language models.",
    };
  return (
    entriesOf(analysis).some(({ model }) => model.scripted) && {
      title: "Some minds are scripted.",
      text: "Those named “scripted” follow fixed rules. Their figures are a baseline, not findings about language models.",
    }
  );
}

function lapses(analysis: Analysis): Notice[] {
  return modelsIn(analysis).flatMap((name) => {
    const [worst] = entriesOf(analysis)
      .filter(({ model }) => model.name === name && !model.scripted && hasManyLapses(model))
      .map(({ condition, model }) => ({ condition, share: (model.fallbacks + model.standIns) / model.decisions }))
      .sort((a, b) => b.share - a.share);
    if (!worst) return [];
    return {
      title: `Many decisions were not ${name}’s own.`,
      text: `The autopilot or another model made ${amount(worst.share, "share")} of them${within(analysis, worst.condition)}, and its figures include that play.`,
    };
  });
}

/** What a reader must know before any figure. */
export function noticesOf(analysis: Analysis): Notice[] {
  const { finished, planned, seeds } = analysis;
  return compact([
    scripted(analysis),
    finished < planned && {
      title: "Unfinished.",
      text: `Only ${whole(finished)} of ${many(planned, "game")} ended, so seats may not be evenly shared. Run the same command to go on.`,
    },
    seeds < FEWEST_SEEDS && {
      title: "Too few seeds to conclude anything.",
      text: `With ${many(seeds, "seed")}, these figures only describe the games played. Nothing is tested on fewer than ${FEWEST_SEEDS}; 30 is a fair start.`,
    },
    ...lapses(analysis),
  ]);
}
