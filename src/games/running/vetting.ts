import { attempt } from "es-toolkit";
import { messageOf } from "../../common/errors.js";
import { echo } from "../../common/text.js";
import type { Decisions } from "../../engine/decision.js";
import type { Transition } from "../../engine/draft.js";
import { awaitingAnswer, begin, createGame, propose, resolve } from "../../engine/turn.js";
import { perceive } from "../../minds/mind.js";
import { scriptedDecision } from "../../minds/policies/index.js";
import { rulesText } from "../../minds/rules-text.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import type { Checked } from "../../worlds/file/check.js";
import { type Fault, WorldError, wordFault } from "../../worlds/file/faults.js";
import { listAt } from "../../worlds/file/tree.js";
import { warningsOf } from "../../worlds/file/warnings.js";
import { looksLike } from "../../worlds/look-alike.js";
import { withoutEmoji } from "../../worlds/names.js";
import { castWorld, namesOf, rulesOf, type World } from "../../worlds/world.js";
import { passesForOfficial } from "../play/names.js";

/** A large cast would hold up the bot, and show nothing more. */
const MOST_ON_TRIAL = 6;

function nameFaults({ world, own }: Checked): Fault[] {
  const vocabulary = new Vocabulary(rulesOf(castWorld(world)), {});
  return (["cast", "extras"] as const).flatMap((part) =>
    world[part].slice(0, listAt(own, part).length).flatMap(({ name }, seat, all) => {
      const twin = all.slice(0, seat).find((other) => looksLike(other.name, name));
      const isTaken = passesForOfficial(name) || vocabulary.means(withoutEmoji(name));
      const problem = twin ? `looks too like ${twin.name}` : isTaken && "already means something in this world";
      return problem ? { path: [part, seat, "name"], message: `${echo(name)} ${problem}. Choose another.` } : [];
    }),
  );
}

export function playOneTurn(world: World): void {
  const rules = rulesOf(world);
  const ask = ({ state, events }: Transition, actors: string[]): Decisions =>
    Object.fromEntries(
      world.cast
        .filter(({ name }) => actors.includes(name))
        .map((persona) => [persona.name, scriptedDecision(perceive(rules, state, events, persona.name), persona, 0)]),
    );
  rulesText(rules);
  const begun = begin(rules, createGame(rules, 0, namesOf(world)).state);
  const proposed = propose(rules, begun.state, ask(begun, begun.state.order));
  resolve(rules, proposed.state, ask(proposed, awaitingAnswer(rules, proposed.state)));
}

/** Scripted minds stand in for any model or player, so a world that they cannot play would stop in mid-game. */
function trialFaults({ world }: Checked): Fault[] {
  const agents = Math.max(world.minAgents ?? 1, Math.min(world.agents, MOST_ON_TRIAL));
  const [error] = attempt(() => playOneTurn(castWorld(world, { agents })));
  if (!error) return [];
  const missed = /has no "([\w-]+)" mechanic/.exec(messageOf(error))?.[1];
  const message = missed
    ? `a game of these cannot be played without ${missed}. Add it, or extend a bundled world.`
    : `a trial turn of these failed (${messageOf(error)}). Start from a bundled world, and change one thing at a time.`;
  return [{ path: ["mechanics"], message }];
}

/** The checks that need minds. Throws a `WorldError`, or gives the world's warnings. */
export function vet(checked: Checked): string[] {
  const faults = [...nameFaults(checked), ...trialFaults(checked)];
  if (faults.length > 0) throw new WorldError(faults.map(checked.place));
  return warningsOf(checked.world).map((warning) => wordFault(checked.place(warning)));
}
