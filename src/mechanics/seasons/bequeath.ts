import { clamp, isEqual, uniqWith } from "es-toolkit";
import { sortedEntries } from "../../common/records.js";
import { sceneFor } from "../../engine/draft.js";
import type { Rules } from "../../engine/rules.js";
import type { GameState } from "../../engine/state.js";
import { Claims } from "../claims/slice.js";
import { Host } from "../host.js";
import { Promises } from "../promises/slice.js";
import { Reputation } from "../reputation/slice.js";
import { seasons } from "./index.js";
import type { Legacy } from "./legacy.js";
import { farewellKey, Seasons } from "./slice.js";

/** What a finished game leaves to the next, if its world has seasons. */
export function legacyOf(rules: Rules, state: GameState): Legacy | undefined {
  if (!rules.has(Seasons)) return undefined;
  const scene = sceneFor(rules, state, seasons);
  const { carry, most } = scene.settings(Seasons);
  const { standing, opinions } = scene.state(Reputation);
  const { told, cameTrue } = scene.state(Host).record;
  const faded = (score: number): number => clamp(Math.trunc(score * carry), -most, most);
  const felt = ({ score }: { score: number }): boolean => score !== 0;

  return {
    standings: sortedEntries(standing)
      .map(([actor, { score, deed, others }]) => ({ actor, score: faded(score), deed, others }))
      .filter(felt),
    grudges: sortedEntries(opinions)
      .flatMap(([holder, book]) =>
        // The truth comes out at the end, so a grudge that rests on a rumour is dropped.
        sortedEntries(book)
          .filter(([, { via }]) => !via)
          .map(([actor, { score, deed, others }]) => ({
            ...{ holder, actor, deed, others },
            score: faded(score - (standing[actor]?.score ?? 0)),
          })),
      )
      .filter(felt),
    wrongs: uniqWith(
      scene.state(Claims).misdeeds.map(({ who, wrong }) => ({ who, wrong })),
      isEqual,
    ),
    debts: scene.state(Promises).debts,
    lastWords: scene
      .state(Seasons)
      .farewells.map(({ actor, denounced }) => ({
        actor,
        denounced,
        name: scene.name(actor),
        text: scene.text(farewellKey(actor)),
      }))
      .filter(({ text, denounced }) => text || denounced.length > 0),
    warnings: [],
    host: {
      told: Math.ceil(told * carry),
      cameTrue: Math.round((cameTrue / Math.max(1, told)) * Math.ceil(told * carry)),
    },
  };
}
