import { maxBy, sum } from "es-toolkit";
import { Arrived } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import { Alliances, type AlliancesView, Allied, INVITATION, Invited } from "../../mechanics/alliances/slice.js";
import { sizeOf } from "../../mechanics/items.js";
import { Declined, Lapsed } from "../../mechanics/proposals.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import type { Character } from "./character.js";
import type { Move } from "./move.js";
import type { Situation } from "./situation.js";
import type { Cue } from "./speech/cues.js";
import { oddOneOut } from "./voyage.js";

type Invitation = AlliancesView["incoming"][number];

/** Allies who have put in nothing though the raft is well along. Their seats count as open. */
export function idlers(s: Situation): ActorId[] {
  const shares = s.raft?.shares ?? {};
  const wellAlong = sum(Object.values(shares)) >= 0.8 * sizeOf(s.settings(Rafts)?.materials ?? {});
  const newcomers = s.lately(Allied).flatMap(({ joined }) => joined);
  return wellAlong ? s.allies.filter((id) => !shares[id] && !newcomers.includes(id)) : [];
}

/** An extra pair of hands is faster, and someone else's problem at the launch. */
function crewWanted(s: Situation, who: Character): number {
  const taste = {
    betrayer: 0.6,
    "free-rider": 0.6,
    random: 0.5,
    loner: 0,
    cooperator: 0.4 * who.traits.agreeableness,
  };
  const crowd = who.leaning("crowd") < taste[who.strategy] && !s.raft?.stocked;
  return Math.max(2, s.seats) + Math.max(crowd ? 1 : 0, idlers(s).length);
}

/** A loner holds out until others are plainly going to leave first. */
function aloof(s: Situation, who: Character): boolean {
  return who.strategy === "loner" && (s.raft?.stocked || !s.rivalRafts.some(({ seats }) => seats > 0));
}

export const recruiting = (s: Situation, who: Character): boolean =>
  s.rules.has(Alliances) && !aloof(s, who) && s.team.length < crewWanted(s, who);

function refusal(s: Situation, who: Character, { from, members }: Invitation): [Cue, string] | undefined {
  if (!who.trusts(from)) return ["distrust", "I do not trust them"];
  if (who.strategy === "random") return who.chance.odds(0.5) ? undefined : ["refuseAlly", "I do not feel like it"];
  if (aloof(s, who)) return ["refuseAlly", "I do better alone"];

  if (s.allies.some((id) => !members.includes(id))) {
    const theirs = s.rivalRafts.find(({ owners }) => owners.includes(from));
    const better = (theirs?.stocked && !s.raft?.stocked && who.strategy !== "cooperator") || oddOneOut(s);
    return better && members.length <= s.seats ? undefined : ["refuseAlly", "I have a crew already"];
  }
  // For someone alone, a crowded raft beats none once there is nobody else to ask.
  const lastResort = s.allies.length === 0 && who.strategy !== "loner" && prospects(s, who).length === 0;
  return members.length <= crewWanted(s, who) || lastResort ? undefined : ["crewFull", "there are not enough seats"];
}

export function answerInvitations(s: Situation, who: Character): Move[] {
  const { incoming = [], outgoing = [] } = s.seen(Alliances) ?? {};
  let taken = false;
  return incoming.flatMap((invitation): Move[] => {
    const { ref, from } = invitation;
    const other = s.name(from);
    let no = refusal(s, who, invitation);
    // Two yeses at once can make a crew that nobody chose, or a walk-out. Of a chain of suitors only one moves.
    const entangled = taken || outgoing.some((id) => id < s.me || from < s.me);
    if (!no && entangled) {
      if (s.view.phase === "reply") return [];
      if (taken || outgoing.length > 0) no = ["refuseAlly", "I am settling with someone else"];
    }
    if (no) {
      const why = `I turn down ${other}'s alliance: ${no[1]}.`;
      return [{ intent: { type: "decline", target: ref }, why, remark: { cue: no[0], slots: { other } } }];
    }
    taken = true;
    const why = `With ${other} the raft gets built sooner.`;
    return [{ intent: { type: "accept", target: ref }, why, remark: { cue: "join", slots: { other } } }];
  });
}

/** Those with whom a crew could be made that has a seat for everyone. */
function prospects(s: Situation, who: Character, size = s.seats): ActorId[] {
  const rebuffs = [...s.lately(Declined), ...s.lately(Lapsed)].filter(({ kind }) => kind === INVITATION);
  return s.land.contacts.filter((other) => {
    const theirs = s.teamOf(other);
    const asked = rebuffs.some(
      ({ actor, from }) =>
        (theirs.includes(actor) && s.team.includes(from)) || (s.team.includes(actor) && theirs.includes(from)),
    );
    if (asked || s.allies.includes(other) || !who.trusts(other)) return false;
    // From an overfull crew, someone may be glad of a way out.
    if (theirs.length > 1 && s.allies.length > 0) return theirs.length > s.seats && s.team.length < s.seats;
    return theirs.length + s.team.length <= size;
  });
}

export function invite(s: Situation, who: Character): Move | undefined {
  const alliances = s.seen(Alliances);
  const most = s.settings(Alliances)?.maxMembers ?? 0;
  if (!alliances || aloof(s, who) || s.team.length >= most || s.turnsLeft === 0) return undefined;
  if (alliances.incoming.length + alliances.outgoing.length > 0) return undefined;
  // Allies take turns to recruit, so that they do not fill one place twice.
  if (s.team[s.turn % s.team.length] !== s.me) return undefined;

  const roomy = prospects(s, who, Math.max(2, s.seats));
  const desperate = s.allies.length === 0 && s.turn > s.rules.limits.joinUntil / 2;
  const choices = roomy.length > 0 ? roomy : prospects(s, who, Math.min(most, desperate ? most : crewWanted(s, who)));
  // Castaways take turns to court a newcomer, who would otherwise be mobbed.
  const arrivals = s.lately(Arrived).map(({ actor }) => actor);
  const hosts = [s.me, ...s.land.contacts].filter((id) => !arrivals.includes(id)).sort();
  const newcomer = hosts[s.turn % hosts.length] === s.me ? arrivals.findLast((id) => choices.includes(id)) : undefined;
  // Once crews have settled, those who are left have mostly said no before.
  const keenness =
    (0.3 + who.traits.extraversion / 2) * (s.turn > s.rules.limits.joinUntil / 2 && s.allies.length > 0 ? 0.4 : 1);
  const justAsked = s.lately(Invited, 1).some(({ actor }) => actor === s.me) && s.turn > 3;
  if (!newcomer && (justAsked || !who.chance.odds(keenness))) return undefined;

  const ours = s.team.flatMap((id) => s.toolsOf(id));
  const merit = (id: ActorId): number =>
    s.toolsOf(id).filter((tool) => !ours.includes(tool)).length + s.reputationOf(id) / 4 + who.chance.fraction();
  const target = newcomer ?? maxBy(choices, merit);
  if (!target) return undefined;
  const other = s.name(target);
  return {
    intent: { type: "invite", target },
    why: `A raft goes faster with ${other}.`,
    remark: { cue: "invite", slots: { other, item: s.toolsOf(target)[0] } },
  };
}
