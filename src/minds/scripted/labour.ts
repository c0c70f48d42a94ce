import { maxBy, meanBy, minBy, sumBy } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import { distance, type Tile } from "../../engine/grid.js";
import type { ActorId } from "../../engine/state.js";
import { Gathered } from "../../mechanics/gathering.js";
import { amountOf, isEmpty, itemsIn, listItems, minus, plus } from "../../mechanics/items.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Built, Deposited, Rafts } from "../../mechanics/raft/slice.js";
import { Battered } from "../../mechanics/weather.js";
import type { Day } from "./day.js";
import { makeRoom } from "./needs.js";
import type { Situation } from "./situation.js";

/** How to get somewhere: straight, or by way of something worth seeing. */
export type Travel = (day: Day, goal: Tile) => boolean;
const straight: Travel = (day, goal) => day.walkTo(goal);

/** Who fetches what. It rests on what all allies know, so each works out the same rota without a word. */
export function rota(s: Situation, needs: Bundle = s.needs): Map<ActorId, string> {
  const items = itemsIn(needs).filter((item) => s.sourceOf(item));
  const jobs = new Map<ActorId, string>();
  const rate = (item: string): number =>
    sumBy([...jobs], ([id, job]) => (job === item ? s.yieldOf(item, s.toolsOf(id)) : 0));
  for (const id of s.team) {
    const skill = items.find((item) => s.yieldOf(item, s.toolsOf(id)) > s.yieldOf(item, []));
    if (skill && rate(skill) === 0) jobs.set(id, skill);
  }
  for (const id of s.team.filter((member) => !jobs.has(member))) {
    const slowest = maxBy(
      items,
      (item) => (amountOf(needs, item) * s.yieldOf(item, s.toolsOf(id))) / (rate(item) + 0.1),
    );
    if (slowest) jobs.set(id, slowest);
  }
  return jobs;
}

/** What someone was seen to gather and has not been seen to part with. */
export function seenCarrying(s: Situation, actor: ActorId): Bundle {
  let load: Bundle = {};
  for (const event of s.recent.filter((each) => each.actor === actor)) {
    if (Gathered.is(event)) load = plus(load, event.items);
    if (Deposited.is(event) || Battered.is(event)) load = {};
  }
  return load;
}

function chooseJob(day: Day): { item: string; amount: number } | undefined {
  const { s } = day;
  const lacking = minus(day.needs, minus(plus(day.pack, day.due), day.owed));
  const unclaimed = s.allies.reduce((rest, ally) => minus(rest, seenCarrying(s, ally)), lacking);
  const items = itemsIn(unclaimed).filter((item) => s.sourceOf(item) && !s.isBlightedOut(item));
  const begun = items.find((item) => amountOf(day.pack, item) > 0 && s.sourceOf(item) === s.atlas.terrainAt(day.at));
  const assigned = rota(s, day.needs).get(s.me);
  // Goods promised for tonight come first, or the deal is void.
  const promised = itemsIn(minus(day.owed, day.pack)).find((item) => s.sourceOf(item));
  const item = promised ?? begun ?? items.find((each) => each === assigned) ?? items[0];
  return item ? { item, amount: Math.max(1, amountOf(unclaimed, item)) } : undefined;
}

/** The team's beach, or the one that makes for the least carrying. */
export function siteOf(s: Situation): Tile | undefined {
  if (s.raft) return s.raft.at;
  const abandoned = s.rivalRafts.find(({ owners }) => owners.length === 0);
  if (abandoned) return abandoned.at;
  const bulkiest = maxBy(itemsIn(s.needs), (item) => amountOf(s.needs, item));
  const source = bulkiest && s.sourceOf(bulkiest);
  const sites = s.atlas.tilesOf(s.settings(Rafts)?.site ?? "").filter((tile) => s.atlas.route(s.land.at, tile));
  // Judged from where the whole team stands, so that allies who are apart choose the same one.
  const walk = (tile: Tile): number => meanBy(s.team, (id) => distance(tile, s.whereIs(id) ?? s.land.at));
  const fields = source ? s.atlas.tilesOf(source) : [];
  const carry = (tile: Tile): number =>
    fields.length > 0 ? Math.min(...fields.map((field) => distance(tile, field))) : 0;
  return minBy(sites, (tile) => walk(tile) + 1.5 * carry(tile));
}

/** Gathers and carries until the raft has its materials or the day is spent. */
export function haul(day: Day, travel: Travel = straight): void {
  const { s } = day;
  const site = siteOf(s);
  const halfPack = (s.settings(Packs)?.capacity ?? 0) / 2;
  // Each round spends a point or empties the pack, so this many are enough.
  for (let round = 0; round <= s.view.actionPoints; round++) {
    if (day.at === site) day.deposit();
    if (isEmpty(day.needs)) return;
    const job = s.exhausted ? undefined : chooseJob(day);
    const source = job && s.sourceOf(job.item);
    if (job && day.room < halfPack && isEmpty(day.cargo)) makeRoom(day);

    const field = source ? s.atlas.nearest(day.at, source) : undefined;
    const fits = job && day.room >= Math.min(job.amount, s.yieldOf(job.item));
    const nearer = field && site && day.room >= halfPack && s.atlas.steps(day.at, field) < s.atlas.steps(day.at, site);
    if (!job || !source || (!isEmpty(day.cargo) && !(fits && (field === day.at || nearer)))) {
      if (!site) return void day.search(s.settings(Rafts)?.site ?? "");
      day.intend(deliveryAim(day, site));
      if (day.at === site || !travel(day, site)) return;
      continue;
    }
    const why = `the raft needs ${listItems(day.needs)}`;
    const slots = { item: job.item, place: `the ${source}`, needs: listItems(day.needs) };
    if (!field) {
      day.intend({ cue: "explore", slots, doing: `looking for ${job.item}`, why });
      return void day.search(source);
    }
    const there = travel(day, field);
    day.intend({ cue: "gather", slots, doing: `${there ? "gathering" : "going for"} ${job.item} at ${field}`, why });
    if (!there || !day.gather(job.item)) return;
  }
}

function deliveryAim(day: Day, site: Tile) {
  const load = listItems(day.cargo);
  return isEmpty(day.cargo)
    ? { doing: `making for ${site}`, why: "there is nothing for me to fetch" }
    : {
        cue: "deliver" as const,
        slots: { give: load, place: site },
        doing: `carrying ${load} to ${site}`,
        why: `the raft needs ${listItems(day.needs)}`,
      };
}

/** The work that the team's raft needs to seat its owners and `guests` more. */
export function workWanted(s: Situation, guests = 0): number {
  return Math.min(s.seats, s.team.length + guests) * (s.settings(Rafts)?.workPerSeat ?? 0);
}

/** What allies who outrank this builder will add today, going by who was at it yesterday. */
export function workExpected(s: Situation): number {
  const rank = (id: ActorId): number => s.craftOf(s.toolsOf(id)) * s.team.length - s.team.indexOf(id);
  const busy = s.allies.filter(
    (id) => s.whereIs(id) === s.raft?.at && rank(id) > rank(s.me) && s.lately(Built, 1).some((e) => e.actor === id),
  );
  return sumBy(busy, (id) => s.craftOf(s.toolsOf(id)));
}

/** Goes to a raft that has its materials, and builds until it has `wanted` work. */
export function build(day: Day, wanted: number): void {
  const { s } = day;
  const site = siteOf(s);
  if (!site || !isEmpty(day.needs)) return;
  const work = s.raft?.work ?? 0;
  const slots = { place: site, count: String(wanted - work) };
  const why = `it needs ${Math.max(0, wanted - work)} more work`;
  if (day.walkTo(site) && work + workExpected(s) < wanted && !s.exhausted && day.do({ type: "build" })) {
    day.intend({ cue: "build", slots, doing: `building the raft at ${site}`, why });
  }
  day.intend({ doing: `${day.at === site ? "staying by" : "making for"} the raft at ${site}`, why });
}
