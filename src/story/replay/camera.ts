import { sceneFor } from "../../engine/draft.js";
import type { GameEvent } from "../../engine/events.js";
import { columnOf, rowOf, type Tile } from "../../engine/grid.js";
import type { Mechanic, Overview, Scene } from "../../engine/mechanic.js";
import type { Rules } from "../../engine/rules.js";
import { ACTIVE, type ActorId, type GameState } from "../../engine/state.js";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { FireLit } from "../../mechanics/campfire/slice.js";
import { amountOf } from "../../mechanics/items.js";
import { Moved } from "../../mechanics/land/go.js";
import { knownRoutes, Land } from "../../mechanics/land/slice.js";
import { SAILED } from "../../mechanics/packs/index.js";
import { fullWork, Rafts, raftName, seatsOf } from "../../mechanics/raft/slice.js";
import { Storm, Weather } from "../../mechanics/weather.js";
import { climateOf, summitOf, terrainOf } from "../chart-land.js";
import type { LookName } from "../pictures/looks.js";
import { illustrate } from "../pictures/terrain-art.js";
import type { Frame, Island, RaftShown, Spot, Standing } from "./data.js";

export type Shot = Omit<Frame, "people"> & { people: (Omit<Standing, "who"> & { actor: ActorId })[] };
export type Film = { island: Island; shots: Shot[] } | { missing: string };

const spotOf = (tile: Tile): Spot => [columnOf(tile), rowOf(tile)];

/** The page shows these in its own way. */
const SHOWN_APART = [Land.id, Rafts.id, Alliances.id];

function raftsIn(scene: Scene): RaftShown[] {
  return scene.state(Rafts).rafts.map((raft) => ({
    at: spotOf(raft.at),
    name: raftName(raft, scene.name),
    seats: seatsOf(scene, raft),
    parts: [
      ...Object.entries(scene.settings(Rafts).materials).map(([label, needs]) => ({
        label,
        needs,
        has: amountOf(raft.materials, label),
      })),
      { label: "work", has: raft.work, needs: fullWork(scene) },
    ],
  }));
}

/** Takes the whole truth of a game, secrets included, once a turn. */
export class Camera {
  readonly #layouts: string[] = [];
  readonly #shots: Shot[] = [];
  readonly #lastSeen = new Map<ActorId, Tile>();

  constructor(
    private readonly rules: Rules,
    private readonly look: LookName,
    /** As they are stored now, which may not be as they were. */
    private readonly names: Record<ActorId, string>,
  ) {}

  /** `events` are those of the turn that ended in this state, under these `rules`. */
  shoot(ended: GameState, events: GameEvent[], rules = this.rules): void {
    if (!rules.has(Land)) return;
    const state = { ...ended, names: { ...ended.names, ...this.names } };
    const sceneOf = (mechanic: Mechanic): Scene => sceneFor(rules, state, mechanic);
    const read = <T>(id: string, look: (scene: Scene) => T[]): T[] =>
      rules.mechanics.filter((mechanic) => mechanic.id === id).flatMap((mechanic) => look(sceneOf(mechanic)));
    const others: Overview[] = rules.mechanics
      .filter(({ id }) => !SHOWN_APART.includes(id))
      .flatMap((mechanic) => mechanic.overview?.(sceneOf(mechanic), true) ?? []);
    const [land] = read(Land.id, (scene) => [scene.state(Land)]);
    const tiles = land?.tiles ?? "";
    if (!this.#layouts.includes(tiles)) this.#layouts.push(tiles);
    const warned = read(Weather.id, (scene) => scene.state(Weather).coming).some(({ warning }) => warning !== null);
    const sky = events.some(Storm.is) ? "storm" : warned ? "warning" : "fair";
    const moves = events.filter(Moved.is);

    const people = Object.entries(state.status).flatMap(([actor, status]): Shot["people"] => {
      const told = moves.filter((move) => move.actor === actor);
      const before = this.#lastSeen.get(actor);
      const at = land?.walkers[actor]?.at ?? told.at(-1)?.to ?? before;
      if (!at) return [];
      // A mechanic can move people in a way of its own.
      const walks = told.length === 0 && before && before !== at ? [{ from: before, to: at }] : told;
      this.#lastSeen.set(actor, at);
      const details = others.flatMap(({ byActor }) => byActor?.[actor] ?? []);
      return [
        {
          actor,
          at: spotOf(at),
          trail: walks
            .flatMap(({ from, to }, index) => [...(index === 0 ? [from] : []), ...this.#way(tiles, from, to)])
            .map(spotOf),
          state: status === ACTIVE ? "here" : status === SAILED ? "sailed" : "gone",
          detail: status === ACTIVE ? details.join(" · ") : status,
        },
      ];
    });
    this.#shots[state.turn] = {
      layout: this.#layouts.indexOf(tiles),
      people,
      rafts: read(Rafts.id, raftsIn),
      things: others
        .flatMap(({ marks }) => marks ?? [])
        .map(({ at, icon = "📍", label }) => ({ at: spotOf(at), icon, label })),
      weather: rules.has(Weather) ? sky : undefined,
      ...climateOf(others),
      campfire: events.some(FireLit.is),
      notes: others.flatMap(({ notes }) => notes ?? []),
    };
  }

  /** A straight line would cut through buildings and across the sea. */
  #way(map: string, at: Tile, to: Tile): Tile[] {
    return (this.look !== "island" && knownRoutes(this.rules, { at, map }).get(to)) || [to];
  }

  film(): Film {
    const { rules, look } = this;
    if (!rules.has(Land)) return { missing: "This world has no map." };
    const terrain = illustrate(terrainOf(rules), look).map(({ label, colour: _, ...kind }) => ({
      ...kind,
      name: label,
    }));
    const island = {
      look,
      summit: summitOf(rules, look),
      size: rules.settings(Land).size,
      terrain,
      layouts: this.#layouts,
    };
    return { island, shots: this.#shots };
  }
}
