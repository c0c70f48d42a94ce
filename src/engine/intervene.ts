import { z } from "zod";
import { describeIssues, UserError } from "../common/errors.js";
import { Intent, Speech } from "./decision.js";
import { Draft, type Transition } from "./draft.js";
import { Arrived, EVERYONE, PowerUsed, Quit } from "./events.js";
import type { Rules } from "./rules.js";
import { ACTIVE, type ActorId, activeActors, type GameState, LEFT, Outcome } from "./state.js";
import { conclude } from "./turn.js";

/** What people do to a game between its steps. */
export const Intervention = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("join"), actor: z.string(), name: z.string() }),
  z.object({ kind: z.literal("quit"), actor: z.string() }),
  z.object({ kind: z.literal("say"), actor: z.string(), text: Speech }),
  z.object({ kind: z.literal("power"), power: Intent }),
  z.object({ kind: z.literal("inherit"), legacy: z.unknown() }),
  z.object({ kind: z.literal("end"), outcome: Outcome }),
]);
export type Intervention = z.infer<typeof Intervention>;

/** Takes effect at once, or throws a `UserError` and changes nothing. */
export function intervene(rules: Rules, state: GameState, asked: Intervention): Transition {
  const input = Intervention.parse(asked);
  if (state.phase === "over") throw new UserError("That game has ended. Start another with /island start.");
  if ((input.kind === "quit" || input.kind === "say") && state.status[input.actor] !== ACTIVE) {
    throw new UserError("Your castaway is no longer in play. You can join the next game.");
  }
  const draft = new Draft(rules, state);
  switch (input.kind) {
    case "join":
      admit(draft, input.actor, input.name);
      break;
    case "quit":
      draft.causedBy(draft.emit(Quit, { actor: input.actor }, EVERYONE), () => draft.retire(input.actor, LEFT));
      break;
    case "say":
      if (!input.text) throw new UserError("There is nothing to say in that. Type some words.");
      draft.each((mechanic, step) =>
        mechanic.onWords?.(step, input.actor, { say: input.text, thought: "", expect: "" }),
      );
      break;
    case "power":
      usePower(draft, input.power);
      break;
    case "inherit":
      draft.each((mechanic, step) => mechanic.inherit?.(step, input.legacy));
      break;
    case "end":
      conclude(draft, input.outcome);
  }
  return draft.finish();
}

/** Why nobody new can arrive now, if that is so. */
export function closedToNewcomers({ limits }: Rules, state: GameState): string | undefined {
  if (state.turn > limits.joinUntil) return `New castaways can arrive only until turn ${limits.joinUntil}.`;
  if (activeActors(state).length >= limits.capacity) return `This world has room for ${limits.capacity} and is full.`;
  return undefined;
}

function admit(draft: Draft, actor: ActorId, name: string): void {
  const { state } = draft;
  const closed = closedToNewcomers(draft.rules, state);
  if (closed) throw new UserError(closed);
  if (actor in state.status) throw new Error(`The id "${actor}" is in use.`);
  state.status = { ...state.status, [actor]: ACTIVE };
  state.names = { ...state.names, [actor]: name };
  state.order = [...state.order, actor];
  draft.causedBy(draft.emit(Arrived, { actor }, EVERYONE), () =>
    draft.each((mechanic, step) => mechanic.onArrive?.(step, actor)),
  );
}

function usePower(draft: Draft, intent: Intent): void {
  const found = draft.rules.powers.get(intent.type);
  if (!found) throw new UserError(`This world has no "${intent.type}" power.`);
  const args = found.power.args.safeParse(intent);
  if (!args.success) throw new UserError(describeIssues(args.error));
  const step = draft.stepFor(found.owner);
  const obstacle = found.power.check?.(step, args.data);
  if (obstacle) throw new UserError(obstacle);
  // Nobody witnesses the use itself, so a bluff looks like the real thing.
  draft.causedBy(draft.emit(PowerUsed, { power: intent }, []), () => found.power.apply(step, args.data));
}
