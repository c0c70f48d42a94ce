import { groupBy } from "es-toolkit";
import type { JSX } from "preact";
import type { Frame, Island, RaftShown } from "../data.js";
import { svgUrl } from "../svg-url.js";
import { terrainIn } from "./country.js";
import { Face } from "./face.js";
import { Fold } from "./fold.js";
import { counted, game, nameOf } from "./game.js";
import { tileName } from "./geometry.js";
import { IslandMap } from "./map.js";

const WEATHER = { fair: "☀️ Fair", warning: "⚠ Storm warning", storm: "🌩️ Storm" };

function RaftRow({ raft: { name, at, seats, parts } }: { raft: RaftShown }): JSX.Element {
  return (
    <li>
      <p>
        <bdi>{name}</bdi>{" "}
        <span>
          {tileName(at)} · {counted(seats, "seat")}
        </span>
      </p>
      <div class="gauges">
        {parts.map(({ label, has, needs }) => (
          <span key={label} class="gauge" style={{ "--filled": `${Math.min(100, (100 * has) / needs)}%` }}>
            {label} {has}/{needs}
          </span>
        ))}
      </div>
    </li>
  );
}

/** A thing is listed unless a note with its icon already says where it is. */
function notesOf({ notes, things }: Frame): string[] {
  const unlisted = things.filter(
    ({ icon, at }) => !notes.some((note) => note.startsWith(icon) && note.split(/\W/).includes(tileName(at))),
  );
  const alike = Object.entries(groupBy(unlisted, ({ icon, label }) => `${icon} ${label}`));
  return [...notes, ...alike.map(([what, all]) => `${what} at ${all.map(({ at }) => tileName(at)).join(", ")}`)];
}

/** The map, and the same in words. On a phone the words come after the talk. */
export function IslandPanel({ island, frame, turn }: { island: Island; frame?: Frame; turn: number }): JSX.Element {
  if (!frame) return <section class="island panel hint">The map of this turn is left out, to fit the file.</section>;
  const layout = island.layouts[frame.layout] ?? "";
  const sky = [
    frame.weather && WEATHER[frame.weather],
    frame.winter && "❄️ Winter",
    frame.rain && "🌧️ Rain",
    frame.campfire && "🔥 Campfire",
  ].filter(Boolean);
  const notes = (
    <ul class="notes">
      {notesOf(frame).map((note, index) => (
        <li key={index}>{note}</li>
      ))}
    </ul>
  );
  return (
    <div class="island">
      <section class="chart" aria-label="The map">
        <IslandMap island={island} frame={frame} turn={turn} />
        {sky.length > 0 && <p class={`sky ${frame.weather ?? ""}`}>{sky.join(" · ")}</p>}
      </section>
      <section class="panel state" aria-label="How things stand">
        <ul class="rafts">
          {frame.rafts.map((raft, index) => (
            <RaftRow key={index} raft={raft} />
          ))}
        </ul>
        {/* Where there are no rafts, the notes are what says how the game is going. */}
        {!game.traits.rafts && notes}
        <Fold count={frame.people.length} label={`All ${frame.people.length} ${game.traits.people}`}>
          <ul class="roster">
            {frame.people.map(({ who, at, state, detail }) => (
              <li key={who} class={state}>
                <Face who={who} />
                <p>
                  <bdi>{nameOf(who)}</bdi>{" "}
                  <span>{state === "here" ? [tileName(at), detail].filter(Boolean).join(" · ") : detail}</span>
                </p>
              </li>
            ))}
          </ul>
        </Fold>
        {game.traits.rafts && notes}
        <ul class="terrain" aria-label="Terrain">
          {terrainIn(island, frame)
            .filter(({ symbol }) => layout.includes(symbol))
            .map(({ name, icon, ground, sprites: [sprite] }) => (
              <li key={name}>
                {sprite ? <img src={svgUrl(sprite)} alt="" style={{ background: ground }} /> : icon} {name}
              </li>
            ))}
        </ul>
      </section>
    </div>
  );
}
