import { compact, countBy, maxBy, minBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { allOf, counted, quote, signed } from "../../../common/text.js";
import type { Scene, Verdict } from "../../../engine/mechanic.js";
import { ACTIVE, type ActorId, type Result } from "../../../engine/state.js";
import { Stores, storeKey } from "../stores/slice.js";
import { techniqueKey } from "../techniques.js";
import { callingOf, Town } from "./slice.js";

export const LEGACY_KEY = "legacy name";
const FINDS_TOLD = 4;
const GROUPS_TOLD = 3;

export function tellCallings(scene: Scene): string {
  const counts = countBy(compact(scene.actors().map((actor) => callingOf(scene, actor))), String);
  return allOf(
    sortedEntries(counts)
      .sort(([, a], [, b]) => b - a)
      .map(([calling, count]) => counted(count, calling)),
  );
}

function tellFinds(scene: Scene): string[] {
  return scene
    .state(Town)
    .finds.toSorted((a, b) => b.copied - a.copied)
    .slice(0, FINDS_TOLD)
    .map(({ id, by, copied }) => {
      const name = scene.text(techniqueKey(id));
      return `${scene.name(by)} ${name ? `invented the ${quote(name)}` : `worked out ${id}`}, and ${copied || "nobody"} learned it by watching.`;
    });
}

function tellGranary(scene: Scene): string | undefined {
  const tally = sortedEntries(scene.state(Stores).tally);
  const [giver, gave = 0] = maxBy(tally, ([, net]) => net) ?? [];
  const [taker, took = 0] = minBy(tally, ([, net]) => net) ?? [];
  if (!giver || gave <= 0) return undefined;
  const debt = taker && took < 0 ? `, and ${scene.name(taker)} took most (${took})` : "";
  return `${scene.name(giver)} gave the granary most (${signed(gave)})${debt}.`;
}

function tellGroups(scene: Scene): string | undefined {
  const groups = sortedEntries(scene.state(Stores).keepers)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, GROUPS_TOLD)
    .map(([at, { length }]) => `${quote(scene.text(storeKey(at)))} (${length})`);
  return groups.length > 0 ? `With stores of their own: ${allOf(groups)}.` : undefined;
}

function lifeOf(scene: Scene, actor: ActorId): string {
  const finds = scene.state(Town).finds.filter(({ by }) => by === actor);
  const net = scene.state(Stores).tally[actor] ?? 0;
  const idle = !scene.state(Town).done[actor];
  return compact([
    callingOf(scene, actor) ?? (idle ? "did no work" : "odd jobs"),
    finds.length > 0 && counted(finds.length, "find"),
    `granary ${signed(net)}`,
  ]).join(", ");
}

export function verdict(scene: Scene, { scores }: Result): Verdict {
  const everyone = Object.keys(scores).sort();
  const gone = countBy(
    everyone.filter((actor) => scene.statusOf(actor) !== ACTIVE),
    (actor) => scene.statusOf(actor) ?? "",
  );
  const losses = sortedEntries(gone).map(([status, count]) => `${count} ${status}`);
  const callings = tellCallings(scene);
  const { legacy } = scene.state(Town);
  return {
    lines: compact([
      `${scene.actors().length || "None"} of ${everyone.length} still live here${losses.length > 0 ? ` (${losses.join(", ")})` : ""}.`,
      callings && `Nobody was given a job, and the town has ${callings}.`,
      ...tellFinds(scene),
      legacy &&
        `The name ${quote(scene.text(LEGACY_KEY))}, for ${legacy.at}, outlived ${scene.name(legacy.by)}, who gave it.`,
      tellGroups(scene),
      tellGranary(scene),
    ]),
    byActor: Object.fromEntries(everyone.map((actor) => [actor, lifeOf(scene, actor)])),
  };
}
