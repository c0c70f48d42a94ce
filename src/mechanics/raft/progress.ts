import { clamp, range, sum, sumBy } from "es-toolkit";
import { counted } from "../../common/text.js";
import type { Namer } from "../../engine/events.js";
import type { Mark, Setup } from "../../engine/mechanic.js";
import { amountOf } from "../items.js";
import { fullWork, Rafts, type RaftView, raftName } from "./slice.js";

/** A raft's outline, with its exact figures only if the reader may know them. */
type KnownRaft = RaftView["others"][number];

export function progress(setup: Setup, { materials, work, stocked, seats }: KnownRaft): string {
  const settings = setup.settings(Rafts);
  const seating = `${seats} of ${counted(settings.seats, "seat")}`;
  if (!materials)
    return stocked ? `${seats < settings.seats ? "being built" : "finished"}, ${seating}` : "collecting materials";
  if (stocked) return `work ${work}/${fullWork(setup)}, ${seating}`;
  return Object.entries(settings.materials)
    .map(([item, needed]) => `${item} ${amountOf(materials, item)}/${needed}`)
    .join(", ");
}

function stagesOf(setup: Setup, { materials = {}, work, stocked, seats }: KnownRaft): number[] {
  const settings = setup.settings(Rafts);
  const held = sumBy(Object.entries(settings.materials), ([item, needed]) =>
    Math.min(needed, amountOf(materials, item)),
  );
  const built = work === undefined ? seats : work / settings.workPerSeat;
  return [
    stocked ? 1 : held / sum(Object.values(settings.materials)),
    ...range(settings.seats).map((seat) => clamp(built - seat, 0, 1)),
  ];
}

export function markOf(setup: Setup, raft: KnownRaft, name: Namer): Mark {
  return {
    at: raft.at,
    icon: "🛶",
    label: raftName(raft, name),
    raft: { owners: [...raft.owners], stages: stagesOf(setup, raft), progress: progress(setup, raft) },
  };
}
