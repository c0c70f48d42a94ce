import { attempt, groupBy, range } from "es-toolkit";
import { mapGently } from "../../common/pacing.js";
import { Arrived } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import type { Chronicle } from "../chronicle/chronicle.js";
import { Narrator } from "../chronicle/narrator.js";
import { avatarSvg, colourOf } from "../pictures/avatar.js";
import { Script, withHostLog } from "./beats.js";
import { Bonds } from "./bonds.js";
import type { Film } from "./camera.js";
import type { Beat, Cost, Person, Replay, Turn, Who } from "./data.js";
import { endingOf } from "./ending.js";
import { creditOf, plansOf, playedBy } from "./minds.js";
import { svgUrl } from "./svg-url.js";
import { traitsOf } from "./traits.js";

export interface Material {
  /** Already without secrets, unless `open`. So are the others. */
  chronicle: Chronicle;
  open: boolean;
  /** As it was stored. */
  world: unknown;
  film: Film;
  hostActs: { turn: number; deed: string }[];
  cost: Cost;
}

const DAMAGED: Beat = { kind: "notice", text: "This turn's stored events cannot be told." };

function castOf({ cast, sources, entries }: Chronicle, open: boolean): Person[] {
  const arrivals = entries.map(({ event }) => event).filter(Arrived.is);
  return cast.map((figure) => ({
    name: figure.name,
    tagline: figure.tagline ?? "",
    face: svgUrl(avatarSvg(figure.name)),
    colour: colourOf(figure.name),
    mind: creditOf(figure, sources),
    plans: plansOf(figure, sources, open),
    arrived: arrivals.find(({ actor }) => actor === figure.actor)?.turn ?? 0,
  }));
}

export async function replayData({ chronicle, open, world, film, hostActs, cost }: Material): Promise<Replay> {
  const { id, title, premise, startedAt, seed, caveats, cast } = chronicle;
  const narrator = new Narrator(chronicle);
  const who = (actor: ActorId): Who => cast.findIndex((figure) => figure.actor === actor);
  const script = new Script(chronicle, narrator, who, open);
  const bonds = new Bonds(narrator.name, who);
  const entries = groupBy(chronicle.entries, ({ event }) => event.turn);
  const sources = groupBy(chronicle.sources, ({ turn }) => turn);

  const turns = await mapGently(range(chronicle.turn + 1), (turn): Turn => {
    const own = entries[turn] ?? [];
    // An event of other rules, or a damaged one, may lack what these read.
    const [, beats] = attempt(() => script.beats(own, sources[turn] ?? []));
    const [, ties] = attempt(() => bonds.after(own.map(({ event }) => event)));
    const logged = hostActs.filter((act) => act.turn === turn).map(({ deed }) => deed);
    const shot = "shots" in film ? film.shots[turn] : undefined;
    return {
      beats: withHostLog(beats ?? [DAMAGED], logged, own),
      ...(ties ?? bonds.after([])),
      frame: shot && { ...shot, people: shot.people.map(({ actor, ...rest }) => ({ ...rest, who: who(actor) })) },
    };
  });
  const traits = traitsOf(world);
  return {
    traits,
    title,
    premise,
    imprint: `Game ${id}, begun ${startedAt.toISOString().slice(0, 10)}${seed === undefined ? "" : `, seed ${seed}`}.`,
    playedBy: playedBy(chronicle),
    open,
    caveats: [...caveats, ...("missing" in film ? [film.missing] : [])],
    cast: castOf(chronicle, open),
    island: "island" in film ? film.island : undefined,
    turns,
    ending: endingOf(chronicle, narrator.name, who, traits.rafts),
    cost,
  };
}
