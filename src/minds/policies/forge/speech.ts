import { maxBy, uniq } from "es-toolkit";
import { allOf } from "../../../common/text.js";
import type { Chance } from "../../../engine/chance.js";
import { Arrived, type EventKind, type EventOf } from "../../../engine/events.js";
import type { Reader } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Foe } from "../../../mechanics/forge/foe.js";
import { Commissioned, Goal, Handed, Submitted } from "../../../mechanics/forge/goal/slice.js";
import { nextStep } from "../../../mechanics/forge/goal/steps.js";
import { workerOf } from "../../../mechanics/forge/jobs.js";
import { Failed, Team } from "../../../mechanics/forge/team/slice.js";
import { canMake, recipeFor, sourceFor } from "../../../mechanics/forge/ways.js";
import { isEmpty, itemsIn, listItems, plus } from "../../../mechanics/items.js";
import { Spoke } from "../../../mechanics/talk.js";
import type { Persona } from "../../../worlds/world.js";
import type { Perception } from "../../mind.js";
import type { Slots } from "../../scripted/speech/cues.js";
import { canFill, fill } from "../../scripted/speech/voice.js";
import { type Cue, PLAIN_LINES } from "./lines.js";
import type { Plan } from "./work.js";

/** About this many make small talk in a turn, however large the team. */
const CHATTERERS = 5;
/** Always said in a small team, but not by everyone in a large one. */
const COURTESIES: Cue[] = ["arrive", "teamAgree"];
/** One who has waited this many turns for goods says so. */
const NAG_AFTER = 4;
/** Until work has been shared out, nobody can say that there is none for them. */
const SETTLING_TURNS = 3;
const MOST_LISTED = 5;

export interface Moment extends Perception {
  reader: Reader;
  persona: Persona;
  chance: Chance;
  plan: Plan;
}

interface Remark {
  cue: Cue;
  slots?: Slots;
  /** Whom it is said to. It is left unsaid if they cannot hear. */
  to?: ActorId | undefined;
  /** Small talk, which the quiet often skip. */
  idle?: boolean;
}
type Remarks = (Remark | false | undefined)[];

function asking({ plan: { asks }, reader }: Moment): Remarks {
  const loads = uniq(asks.map(({ target }) => target)).map((to) => {
    const own = asks.filter(({ target }) => target === to).map(({ give }) => give);
    return { to, items: listItems(own.reduce(plus)) };
  });
  const [first, second] = loads;
  if (!first) return [];
  if (!second) return [{ cue: asks[0]?.type === "assign" ? "teamAssign" : "teamAsk", to: first.to, slots: first }];
  const list = loads.slice(0, MOST_LISTED).map(({ to, items }) => `${items} from ${reader.name(to)}`);
  return [{ cue: "teamList", slots: { list: list.join("; ") } }];
}

/** Tells one who has asked the wrong person who the right one is. */
function redirecting({ reader, view }: Moment): Remark | undefined {
  if (!reader.has(Team) || reader.seen(Team).leader === view.me) return undefined;
  const { roles, pack } = workerOf(reader);
  const asked = reader.seen(Team).requests.filter(({ of, turn }) => of === view.me && turn === view.turn - 1);
  const amiss = asked.find(({ item }) => !canMake(reader, roles, item) && !pack[item]);
  const maker = amiss && reader.seen(Goal).crew.find((member) => canMake(reader, member.roles, amiss.item));
  return maker && { cue: "teamCannot", to: amiss.by, slots: { item: amiss.item, maker: reader.name(maker.id) } };
}

function reacting({ recent, view, reader, plan }: Moment): Remarks {
  const last = <Data>(kind: EventKind<Data>, turn = view.turn - 1): EventOf<Data> | undefined =>
    recent.filter(kind.is).findLast((event) => event.turn === turn);
  const [fallen, handedIn, newcomer] = [last(Failed, view.turn), last(Submitted), last(Arrived)];
  const gift = recent.filter(Handed.is).findLast(({ to, turn }) => to === view.me && turn === view.turn - 1);
  const order = last(Commissioned) ?? last(Commissioned, view.turn);
  const asked = reader.has(Team) ? reader.seen(Team).requests : [];
  const fresh = asked.find((r) => r.of === view.me && r.turn === view.turn - 1 && r.to === plan.task?.to);
  const overdue = asked.find(
    (r) => r.to === view.me && plan.awaits?.[r.item] && (view.turn - r.turn) % NAG_AFTER === 0,
  );
  const { lacking } = reader.seen(Goal);
  return [
    fallen && { cue: "teamLoss", slots: { other: reader.name(fallen.actor) }, idle: true },
    order && { cue: "teamMore", slots: { items: listItems(order.items) }, idle: true },
    newcomer && { cue: "teamWelcome", to: newcomer.actor, idle: true },
    fresh &&
      plan.doing === "working" && {
        cue: "teamAgree",
        to: fresh.by,
        slots: { items: listItems({ [fresh.item]: fresh.count }) },
      },
    handedIn &&
      !isEmpty(lacking) && {
        cue: handedIn.actor === view.me ? "teamProud" : "teamCheer",
        to: handedIn.actor === view.me ? undefined : handedIn.actor,
        slots: { items: listItems(handedIn.items), needs: listItems(lacking) },
        idle: handedIn.actor !== view.me,
      },
    gift && { cue: "teamThank", to: gift.actor, slots: { items: listItems(gift.items) }, idle: true },
    overdue && { cue: "teamNag", to: overdue.of, slots: { item: overdue.item } },
  ];
}

function working({ plan, reader }: Moment): Remark | undefined {
  const { doing, task } = plan;
  if (doing === "fighting") return { cue: "teamFight", slots: { foe: reader.settings(Foe).name }, idle: true };
  if (doing === "waiting")
    return reader.turn > SETTLING_TURNS
      ? { cue: "teamWait", slots: { item: itemsIn(plan.awaits ?? {})[0] }, idle: true }
      : undefined;
  if (doing === "idle") return reader.turn > SETTLING_TURNS ? { cue: "teamIdle", idle: true } : undefined;
  if (!task) return undefined;
  const worker = workerOf(reader);
  const step = nextStep(reader, worker, task);
  const item = typeof step?.item === "string" ? step.item : "";
  if (task.to && (step?.type === "hand" || step?.target === task.to))
    return { cue: "teamBring", to: task.to, slots: { item: allOf(itemsIn(task.items)) }, idle: true };
  if (sourceFor(reader, worker.roles, item)) return { cue: "gather", slots: { item }, idle: true };
  return recipeFor(reader, worker.roles, item) && { cue: "teamCraft", slots: { item }, idle: true };
}

function remarks(moment: Moment): Remarks {
  const { plan, view } = moment;
  return [
    plan.doing === "covering" && { cue: "teamCover", slots: { role: String(plan.work[0]?.item) } },
    ...asking(moment),
    redirecting(moment),
    view.turn === 1 && { cue: "arrive" },
    plan.doing === "dawdling" && { cue: "teamDawdle", slots: { item: itemsIn(plan.task?.items ?? {})[0] } },
    ...reacting(moment),
    working(moment),
  ];
}

/** A line of the persona's own that has not been heard, else a plain one. Silence beats a repeat. */
function word({ persona, said, recent, chance, reader }: Moment, cue: Cue, slots: Slots): string | undefined {
  const heard = [...said, ...recent.filter(Spoke.is).map(({ text }) => text)];
  const isFresh = (template: string): boolean => {
    const gist = maxBy(template.split(/\{\w+\}/), ({ length }) => length) ?? "";
    return canFill(template, slots) && !heard.some((text) => text.includes(gist));
  };
  const own = persona.lines[cue];
  const mayBePlain = !own || ["teamAsk", "teamAssign", "teamList"].includes(cue);
  const lines = [own ?? [], mayBePlain ? PLAIN_LINES[cue] : []].map((pool) => pool.filter(isFresh)).find((p) => p[0]);
  if (!lines) return undefined;
  // Idle talk is taken in order, so that a character can tell a story. Shared lines go by seat, so that a chorus is rare.
  const seat = reader.seen(Goal).crew.findIndex(({ id }) => id === reader.me);
  const index = own ? (cue === "teamIdle" ? 0 : chance.between(0, lines.length - 1)) : seat + reader.turn;
  return fill(lines[index % lines.length] ?? "", slots);
}

export function speak(moment: Moment): string {
  const { reader, persona, chance, view } = moment;
  const team = reader.has(Team) ? reader.seen(Team) : undefined;
  if (team?.organisation === "parallel") return "";
  const hears = (other: ActorId): boolean => !team?.leader || team.leader === view.me || team.leader === other;
  const crowd = Math.min(1, CHATTERERS / reader.seen(Goal).crew.length);
  const heard = chance.odds(crowd);
  const chatty = heard && chance.odds(0.25 + persona.traits.extraversion * 0.6);
  for (const remark of remarks(moment)) {
    if (!remark || (remark.idle && !chatty) || (remark.to && !hears(remark.to))) continue;
    if (!heard && COURTESIES.includes(remark.cue)) continue;
    const line = word(moment, remark.cue, { other: remark.to && reader.name(remark.to), ...remark.slots });
    if (line) return line;
  }
  return "";
}
