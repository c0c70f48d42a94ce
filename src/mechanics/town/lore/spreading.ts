import { minBy } from "es-toolkit";
import type { Witnesses } from "../../../engine/events.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../../engine/state.js";
import { currency, Forgotten, knownTo, Lore, loreKey, Outlived, PassedOn, pieceOf, tellingOf } from "./slice.js";

/** Returns whether it was new to the hearer. Whoever has a name for a place keeps it, so rival names can live on. */
export function hear(scene: Scene, hearer: ActorId, id: number): boolean {
  const known = knownTo(scene, hearer);
  const piece = pieceOf(scene, id);
  const same = known.find((other) => other.id === id);
  if (same) same.heard++;
  const kin = known.filter((other) => (pieceOf(scene, other.id).at === null) === (piece.at === null));
  if (same || (piece.at && kin.some((other) => pieceOf(scene, other.id).at === piece.at))) return false;

  const room = scene.settings(Lore)[piece.at ? "places" : "stories"];
  const lost = kin.length >= room ? minBy(kin, ({ heard }) => heard) : undefined;
  scene.state(Lore).known[hearer] = [...known.filter((other) => other !== lost), { id, heard: 1 }];
  return true;
}

/** Those of the listeners to whom it was new. */
export function tell(scene: Scene, teller: ActorId, id: number, listeners: Witnesses): ActorId[] {
  if (!scene.settings(Lore).spreads) return [];
  return (Array.isArray(listeners) ? listeners : scene.actors()).filter(
    (other) => other !== teller && hear(scene, other, id),
  );
}

/** No rule may read what was said, so each speech carries the next thing that the speaker knows. */
export function passOn(step: Step, actor: ActorId, listeners: Witnesses): void {
  const [next, ...rest] = knownTo(step, actor);
  if (!next) return;
  step.state(Lore).known[actor] = [...rest, next];
  const to = tell(step, actor, next.id, listeners);
  if (!to[0]) return;
  const telling = tellingOf(step, next.id);
  step.emit(PassedOn, { actor, to, ...telling }, [actor, ...to]);

  const piece = pieceOf(step, next.id);
  if (piece.outlived || step.statusOf(piece.by) === ACTIVE) return;
  piece.outlived = true;
  step.emit(Outlived, { actor, to: to[0], ...telling }, []);
}

export function sweep(step: Step): void {
  const { pieces } = step.state(Lore);
  const alive = new Set(currency(step).map(({ piece }) => piece));
  for (const id of Object.keys(pieces)
    .map(Number)
    .filter((piece) => !alive.has(piece))) {
    step.emit(Forgotten, tellingOf(step, id), []);
    delete pieces[id];
    step.keepText(loreKey(id), "");
  }
}
