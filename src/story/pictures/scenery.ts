import { UNSEEN } from "../../mechanics/land/slice.js";
import type { Chart, Scenery, Setting } from "../chart-data.js";

const MARKER = /^(.*) \(([A-Z]\d+)\)$/s;

const ISLAND: Setting = { look: "island", place: "island", people: "castaways", storms: true, over: false };

/** Scenery stored before there were other worlds is the island's. */
export const settingOf = ({ setting }: Scenery): Setting => setting ?? ISLAND;

/** A chart stored by an earlier version has only its grid and legend, so the ground under a marker is unknown. */
export function sceneryOf({ rows, legend, scenery }: Chart): Scenery {
  if (scenery) return scenery;
  const terrain = legend.filter(({ label, symbol }) => !MARKER.test(label) && symbol !== UNSEEN);
  const markers = legend.flatMap(({ label: text, icon, colour }) => {
    const [, label, at] = MARKER.exec(text) ?? [];
    return label && at ? { label, at, icon, person: colour === "person" } : [];
  });
  return {
    ground: rows.map((row) =>
      row
        .map(
          (cell) => terrain.find(({ symbol, icon }) => symbol === cell.symbol && icon === cell.icon)?.symbol ?? UNSEEN,
        )
        .join(""),
    ),
    terrain: terrain.map((kind) => ({ ...kind, plain: false, landmark: false })),
    people: markers.filter(({ person }) => person).map(({ label, at }) => ({ name: label, at, you: false })),
    rafts: [],
    things: markers.filter(({ person }) => !person).map(({ label, at, icon }) => ({ label, at, icon })),
    stormStruck: false,
    sealed: false,
  };
}
