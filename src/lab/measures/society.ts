import { sumBy, uniq } from "es-toolkit";
import { ACTIVE, activeActors, type GameState } from "../../engine/state.js";
import { Gathering } from "../../mechanics/gathering.js";
import { SAILED } from "../../mechanics/packs/index.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { Died, Survival } from "../../mechanics/survival.js";
import { Copied } from "../../mechanics/town/imitation.js";
import { Invented, Invention, Rigged } from "../../mechanics/town/invention/slice.js";
import { Lore } from "../../mechanics/town/lore/slice.js";
import { Techniques } from "../../mechanics/town/techniques.js";
import { Winter } from "../../mechanics/town/winter.js";
import { Engulfed, Lava } from "../../mechanics/variants/volcano/flow.js";
import { Ark } from "../../mechanics/variants/volcano/ship.js";
import type { Values } from "../result.js";
import { divisionOfLabour, jobsIn, keepingToATrade } from "./labour.js";
import { type Finished, meanOf, type Part, sliceOf } from "./part.js";

function fates({ rules, state, log }: Finished): Values {
  const statuses = Object.values(state.status);
  const shareWho = (is: (status: string) => boolean): number | null => meanOf(statuses.map((one) => Number(is(one))));
  return {
    ...((rules.has(Survival) || rules.has(Lava)) && {
      survivors: shareWho((status) => status !== "dead"),
      deaths: log.of(Died).length + sumBy(log.of(Engulfed), ({ victims }) => victims.length),
    }),
    ...((rules.has(Rafts) || rules.has(Ark)) && { escaped: shareWho((status) => status === SAILED) }),
  };
}

function work(game: Finished): Values {
  const { rules } = game;
  if (!rules.has(Gathering)) return {};
  const jobs = jobsIn(game);
  return {
    divisionOfLabour: divisionOfLabour(rules, jobs),
    ...(rules.has(Winter) && { keepingToATrade: keepingToATrade(jobs) }),
  };
}

/** The share of the living who know a technique, averaged over those given. */
export function spreadOf(state: GameState, techniques: string[]): number | null {
  const { known } = sliceOf(state, Techniques);
  const knowledge = activeActors(state).map((actor) => known[actor] ?? []);
  return meanOf(knowledge.flatMap((own) => techniques.map((technique) => Number(own.includes(technique)))));
}

function adopters({ log }: Finished): number {
  const lessons = new Set(log.of(Copied).map(({ actor, technique }) => `${actor} ${technique}`));
  const copies = log.of(Rigged).filter(({ actor, design }) => lessons.has(`${actor} ${design}`));
  return uniq(copies.map(({ actor }) => actor)).length;
}

function namesOutliving({ state }: Finished): number {
  const { known, pieces } = sliceOf(state, Lore);
  const current = uniq(activeActors(state).flatMap((actor) => known[actor]?.map(({ id }) => id) ?? []));
  return current.flatMap((id) => pieces[id] ?? []).filter(({ at, by }) => at && state.status[by] !== ACTIVE).length;
}

export function society(game: Finished): Required<Pick<Part, "game">> {
  const { rules, state, log } = game;
  return {
    game: {
      ...fates(game),
      ...work(game),
      ...(rules.has(Techniques) && { techniqueSpread: spreadOf(state, Object.keys(rules.settings(Techniques))) }),
      ...(rules.has(Invention) && { inventions: log.of(Invented).length, adopters: adopters(game) }),
      ...(rules.has(Lore) && { namesOutliving: namesOutliving(game) }),
    },
  };
}
