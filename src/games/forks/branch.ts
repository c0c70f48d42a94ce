import { attempt, groupBy } from "es-toolkit";
import { messageOf, UserError } from "../../common/errors.js";
import { allOf } from "../../common/text.js";
import { ACTIVE } from "../../engine/state.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import type { Lineup } from "../../models/contract.js";
import type { Recording } from "../../store/archive.js";
import type { Decider } from "../../store/forks.js";
import type { Change } from "../../store/games.js";
import { PLAYER, type Stage } from "../../story/stage.js";
import { switchOff } from "../../worlds/switches.js";
import { type Lineage, rulesAfter } from "./lineage.js";
import { mindChanges, mindThen, type Recasting, recast } from "./minds.js";
import type { Past } from "./past.js";

export interface Changes {
  models?: Recasting[];
  /** Mechanisms to switch off. */
  off?: string[];
  /** Uses one of the host's powers on the game that is now in the channel. If it throws, there is no fork. */
  act?: () => Promise<void>;
}

/** A fork as it stands before its first turn. */
export interface Branch extends Stage {
  fork: Lineage;
  cast: NonNullable<Change["newCharacters"]>;
  /** Those of the agents who are still in play. */
  models: string[];
}

function withMechanismsOff(past: Past, off: string[]): Pick<Stage, "world" | "rules" | "state"> {
  const world = switchOff(past.world, off);
  const [error, opened] = attempt(() => {
    const rules = rulesAfter(world);
    return { world, rules, state: rules.readState(past.state) };
  });
  if (opened) return opened;
  throw new UserError(`This game cannot go on without ${allOf(off)} (${messageOf(error)}). Choose another mechanism.`);
}

/** It refuses changes that cannot be made. `plans` are the parent's from the fork's turn on. */
export function branchOf({ record }: Recording, past: Past, plans: Decider[], asked: Changes, lineup: Lineup): Branch {
  const off = [...new Set(asked.off?.map((name) => name.toLowerCase()))];
  const { world, rules, state } = withMechanismsOff(past, off);
  const present = record.characters.filter(({ actor }) => actor in state.status);
  const plansOf = groupBy(plans, ({ actor }) => actor);
  const had = Object.fromEntries(
    present.flatMap(({ actor, model }) =>
      model && state.status[actor] === ACTIVE ? [[actor, mindThen(model, plansOf[actor] ?? [], lineup.strong)]] : [],
    ),
  );
  const minds = recast(had, asked.models ?? [], lineup.onOffer, new Vocabulary(rules, state.names));
  const cast = present.map(({ actor, name, person, model, muted }) => ({
    ...{ actor, name, person, muted },
    model: minds[actor] ?? model,
    userId: null,
  }));
  const switched = off.length > 0 ? [{ until: past.played.length, mechanics: past.world.mechanics }] : [];
  const changes = [
    ...mindChanges(had, minds),
    ...(off.length > 0 ? [`${allOf(off)} ${off.length > 1 ? "are" : "is"} switched off`] : []),
    ...(asked.act ? ["the host uses a power"] : []),
  ];
  return {
    ...{ world, rules, state, cast, open: true, models: Object.values(minds) },
    minds: Object.fromEntries(cast.map(({ actor, model }) => [actor, model ?? PLAYER])),
    fork: { parent: record.id, turn: state.turn, changes, eras: [...past.eras, ...switched] },
  };
}
