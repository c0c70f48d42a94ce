import { z } from "zod";
import { fields } from "../../engine/decision.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { ALLIES, allianceOf, NO_ALLIANCE, teamOf } from "../alliances/slice.js";
import { GOSSIP } from "../faculties.js";
import { notPresent, outOfReach } from "../land/slice.js";
import { exposeLies, hear } from "./evidence.js";
import { Fact, isAccusation, Wrong } from "./fact.js";
import { badFact } from "./knowledge.js";
import { hasClaimed, makeClaim, proves, type Utterance, verdictOn } from "./verdict.js";

type Said = { fact: Fact; target?: string; via?: string };

function utterance(scene: Scene, actor: ActorId, { fact, target, via }: Said, gossip: boolean): Utterance {
  const to = target === ALLIES ? teamOf(scene, actor).filter((id) => id !== actor) : target ? [target] : null;
  return { actor, fact, to, via: via && via !== actor ? via : null, gossip };
}

function unsayable(scene: Scene, actor: ActorId, { fact, target, via }: Said): Obstacle {
  if (isAccusation(fact) && fact.who === actor) return "That is you. Name someone else.";
  if (via && via !== HOST && !scene.statusOf(via)) return notPresent(scene, actor, via);
  if (target === ALLIES) return allianceOf(scene, actor) ? badFact(scene, actor, fact) : NO_ALLIANCE;
  return (target && outOfReach(scene, actor, target)) || badFact(scene, actor, fact);
}

function warning(scene: Scene, said: Utterance): string | undefined {
  const { verdict } = verdictOn(scene, said);
  if (verdict === "unfounded") return "You have not seen or been told that. If it is false, it can count as a lie.";
  if (verdict !== "lie") return undefined;
  return `${said.via ? `${scene.name(said.via)} made no such claim to you` : "You know that to be false"}, so it is a lie.`;
}

export function utter(step: Step, said: Utterance): number {
  const claim = makeClaim(step, said);
  hear(step, claim);
  exposeLies(step, (lie) => proves(said, lie));
  return claim.id;
}

function claiming<Args>(gossip: boolean, read: (args: Args) => Said) {
  const said = (scene: Scene, actor: ActorId, args: Args): Utterance => utterance(scene, actor, read(args), gossip);
  return {
    kind: "claim" as const,
    needless(scene: Scene, actor: ActorId, args: Args): boolean {
      const { fact, to } = said(scene, actor, args);
      return "at" in fact && hasClaimed(scene, actor, fact, to);
    },
    check: (scene: Scene, actor: ActorId, args: Args): Obstacle => unsayable(scene, actor, read(args)),
    caution: (scene: Scene, actor: ActorId, args: Args): string | undefined => warning(scene, said(scene, actor, args)),
    apply: (step: Step, actor: ActorId, args: Args): undefined => void utter(step, said(step, actor, args)),
  };
}

export const claim = defineAction<Said>({
  type: "claim",
  args: z.object({ fact: Fact, target: fields.target.optional() }),
  synonyms: ["report"],
  example: "claim the cache is at C2",
  rule: () =>
    'State one of these, truly or not: "cache at C2", "spring at E3", "storm on turn 9" (each also with "no"), "Bo has 3 wood" (at least that many), "Bo has no vine", "Bo\'s raft has 6 work", "Bo stole" or "I never stole". All hear it, unless you tell just one castaway or "allies". A place goes on your listeners\' maps. It is a lie if you know better, or if you make it up and it is false.',
  ...claiming(false, (args: Said) => args),
});

export const gossip = defineAction<Said>({
  type: "gossip",
  args: z.object({ fact: Fact, target: fields.target.optional(), via: fields.via.optional() }),
  synonyms: ["rumour", "rumor"],
  example: "gossip to Bo from Ilya that Vesper stole",
  rule: () =>
    'Pass on a claim that you heard and name its teller, to all or to one castaway or "allies". If it is false, the blame goes to whoever started it. Naming someone who made no such claim is a lie.',
  tags: () => [GOSSIP],
  ...claiming(true, (args: Said) => args),
});

type Charge = { target: string; deed: Wrong };

export const accuse = defineAction<Charge>({
  type: "accuse",
  args: z.object({ target: fields.target, deed: Wrong }),
  synonyms: ["denounce", "expose"],
  example: "accuse Bo of theft",
  rule: () =>
    'Claim in public that someone is guilty of "theft", "sabotage", "lie", "promise" (a broken one) or "betrayal". Listeners weigh it by their opinion of you. A lie that you can prove is exposed at once.',
  ...claiming(false, ({ target, deed }: Charge) => ({ fact: { about: "deed", who: target, wrong: deed, not: false } })),
});
