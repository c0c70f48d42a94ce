import { sumBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { Alliances } from "../../../mechanics/alliances/slice.js";
import { isEmpty, itemsIn, minus, only, overlap, plus } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { itemsOf, type Pledge } from "../../../mechanics/promises/pledge.js";
import { Promises, type Vow } from "../../../mechanics/promises/slice.js";
import { Reputation } from "../../../mechanics/reputation/slice.js";
import type { Character } from "../character.js";
import type { Day } from "../day.js";
import { build, rota, siteOf, workWanted } from "../labour.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { spoken } from "../trade/terms.js";

export type KnownVow = Omit<Vow, "id" | "breach">;

export const vowsKnown = (s: Situation): KnownVow[] => s.seen(Promises) ?? [];

export function vowsBetween(s: Situation, from: ActorId, to: ActorId): KnownVow[] {
  return vowsKnown(s).filter((vow) => vow.from === from && vow.to === to);
}

/** Whether the weightiest thing known of someone is against them. Of the viewer, it is what everyone knows. */
export function hasBadName(s: Situation, actor: ActorId): boolean {
  const opinion = s.seen(Reputation)?.[actor === s.me ? "standing" : "opinions"][actor];
  return opinion !== undefined && (s.settings(Reputation)?.[opinion.deed] ?? 0) < -1;
}

/** The sociable would rather leave a stake with someone than lock it away. */
export function stakeholder(s: Situation, who: Character, other: ActorId): ActorId | undefined {
  const neutral = s.land.contacts.filter((id) => id !== other && !hasBadName(s, id));
  return neutral.length > 0 && who.chance.odds(0.7 * who.traits.extraversion) ? who.chance.pick(neutral) : undefined;
}

/** The honest always mean it. The rest do when a stake makes it cheaper, and otherwise now and then. */
export function meansToKeep(who: Character, { to, pledge, stake }: Pick<KnownVow, "to" | "pledge" | "stake">): boolean {
  const scruples = { cooperator: 1, loner: 1, random: 0.5, "free-rider": 0.4, betrayer: 0.15 }[who.strategy];
  return !isEmpty(stake) || who.leaning(`keep ${pledge.kind} ${to}`) < scruples;
}

/** The viewer's open promises of a kind that they mean to keep. */
export function binding(s: Situation, who: Character, kind: Pledge["kind"]): KnownVow[] {
  return vowsKnown(s).filter((vow) => vow.from === s.me && vow.pledge.kind === kind && meansToKeep(who, vow));
}

/** Outsiders to whom the viewer means to give a seat. */
export function passengersOf(s: Situation, who: Character): ActorId[] {
  return binding(s, who, "seat").flatMap(({ to }) => (s.allies.includes(to) ? [] : to));
}

const itemsLeft = ({ left }: KnownVow): Bundle => itemsOf(left);

/** Goods that are to be handed over, and so must be fetched and kept off the raft. */
export const debtsOf = (s: Situation, who: Character): Bundle =>
  binding(s, who, "give").map(itemsLeft).reduce(plus, {});

/** The part of goods promised for `due` that the crew will not have fetched for itself by then. */
export function stillWantedBy(s: Situation, due: number, goods: Bundle): Bundle {
  const carried = [s.pack, ...Object.values(s.seen(Alliances)?.goods ?? {})].reduce(plus, creditsOf(s));
  // A debt is usually paid before it is due, and not every turn goes to gathering.
  const shifts = Math.max(0, due - s.turn - 1) / 2;
  const jobs = [...rota(s)];
  const fetched = (item: string): number =>
    Math.floor(shifts * sumBy(jobs, ([id, job]) => (job === item ? s.yieldOf(item, s.toolsOf(id)) : 0)));
  const lacking = itemsIn(s.needs).reduce(
    (rest, item) => minus(rest, { [item]: fetched(item) }),
    minus(s.needs, carried),
  );
  return plus(overlap(goods, lacking), minus(goods, only(goods, s.settings(Packs)?.goods ?? [])));
}

/** Goods that others have promised, and that need room. */
export const creditsOf = (s: Situation): Bundle =>
  vowsKnown(s)
    .filter(({ from, to, pledge }) => to === s.me && pledge.kind === "give" && !hasBadName(s, from))
    .map(itemsLeft)
    .reduce(plus, {});

/** Pays a debt whole when it can, and in part when time is short. A borrowed tool is kept until it is due. */
export function payDebt(s: Situation, who: Character, spare: Bundle, leaving: boolean): Move | undefined {
  for (const vow of binding(s, who, "give").toSorted((a, b) => a.due - b.due)) {
    const give = overlap(itemsLeft(vow), spare);
    const whole = spoken(s, give) === spoken(s, itemsLeft(vow));
    const pressing = leaving || vow.due <= s.turn + 1;
    const borrowed = s.toolsOf(s.me).some((tool) => give[tool]);
    if (isEmpty(give) || !(pressing || (whole && !borrowed))) continue;
    const other = s.name(vow.to);
    return {
      intent: { type: "give", target: vow.to, give, secret: vow.secret },
      why: `I owe ${other} ${spoken(s, give)}.`,
      remark: { cue: "pay", slots: { other, give: spoken(s, give) }, to: vow.secret ? vow.to : undefined },
    };
  }
  return undefined;
}

/** Drops other work for a promise that is about to fall due. Returns whether the day goes to it. */
export function meetDeadline(day: Day, who: Character): boolean {
  const { s } = day;
  const site = siteOf(s);
  const delivery = binding(s, who, "deposit").find(
    (vow) => vow.due <= s.turn + 1 && !isEmpty(overlap(itemsLeft(vow), day.cargo)),
  );
  if (delivery && site) {
    day.intend({ doing: `hurrying to ${site}`, why: `I promised ${s.name(delivery.to)} a delivery` });
    if (day.walkTo(site)) day.deposit();
    return day.at !== site;
  }
  if (!s.raft?.stocked || !binding(s, who, "build").some(({ to }) => s.allies.includes(to))) return false;
  build(day, workWanted(s));
  return day.has("build");
}

export function runOffWithStakes(s: Situation, who: Character): Move | undefined {
  const held = vowsKnown(s).find(({ holder }) => holder === s.me);
  const itch = { betrayer: 0.45, "free-rider": 0.25, random: 0.2, loner: 0, cooperator: 0 }[who.strategy];
  if (!held || s.allies.includes(held.from) || !who.chance.odds(itch)) return undefined;
  return {
    intent: { type: "abscond" },
    why: `They were fools to leave ${spoken(s, held.stake)} with me.`,
    remark: { cue: "abscond", slots: { other: s.name(held.from), give: spoken(s, held.stake) } },
    weighty: true,
  };
}
