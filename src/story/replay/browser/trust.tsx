import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Who } from "../data.js";
import { castAt, game, nameOf, signed, turnAt } from "./game.js";
import { allianceColour, Graph } from "./graph.js";
import { type Opinion, opinionsAt, RING, strongest } from "./opinions.js";

/** More than this is a tangle. */
const MOST_ARROWS = 12;

function InWords({ opinion: { holder, about, score, why, fresh } }: { opinion: Opinion }): JSX.Element {
  return (
    <li class={score > 0 ? "trust" : "distrust"}>
      <b>{signed(score)}</b>
      <p>
        <bdi>{nameOf(holder)}</bdi> {score > 0 ? "trusts" : "distrusts"} <bdi>{nameOf(about)}</bdi>
        {fresh && <em> changed</em>}
        <span>
          {nameOf(about)} {why}
        </span>
      </p>
    </li>
  );
}

export function TrustPanel({ turn }: { turn: number }): JSX.Element {
  const [picked, choose] = useState<Who>();
  const all = useMemo(() => opinionsAt(turn), [turn]);
  const { alliances, frame } = turnAt(turn);
  const people = castAt(turn);
  const chosen = people.find((who) => who === picked);
  const theirs = all.filter(({ holder, about }) => holder === chosen || about === chosen);
  const listed = chosen === undefined ? strongest(all, MOST_ARROWS) : theirs;
  const drawn = strongest(listed, MOST_ARROWS);
  const gone = frame?.people.filter(({ state }) => state === "gone").map(({ who }) => who) ?? [];
  const total = chosen === undefined ? all.length : theirs.length;
  return (
    <section class="panel bonds" aria-labelledby="bonds">
      <header>
        <h2 id="bonds">Who trusts whom</h2>
        <select
          aria-label="Whose trust to show"
          value={chosen ?? ""}
          onChange={({ currentTarget: { value } }) => choose(value === "" ? undefined : Number(value))}
        >
          <option value="">Everyone</option>
          {people.map((who) => (
            <option key={who} value={who}>
              {nameOf(who)}
            </option>
          ))}
        </select>
      </header>
      <Graph
        people={RING.filter((who) => people.includes(who))}
        gone={gone}
        opinions={drawn}
        alliances={alliances}
        chosen={chosen}
        choose={choose}
      />
      <p class="legend" aria-hidden="true">
        <span class="trust">trusts</span>
        <span class="distrust">distrusts</span>
        <span class="allied">allies</span>
      </p>
      <ul class="ties">
        {alliances.map(({ name, members }, index) => (
          <li key={members[0]} class="alliance" style={{ "--ring": allianceColour(index) }}>
            <b aria-hidden="true" />
            <p>
              <bdi>{name || "An alliance"}</bdi>
              <span>Allies: {members.map(nameOf).join(", ")}</span>
            </p>
          </li>
        ))}
        {listed.map((opinion) => (
          <InWords key={`${opinion.holder} ${opinion.about}`} opinion={opinion} />
        ))}
      </ul>
      {total === 0 && (
        <p class="hint">
          {game.open ? "No opinions yet. Deeds make them." : "Opinions are secret until the game is over."}
        </p>
      )}
      {total > drawn.length && (
        <p class="hint">
          Of {total} opinions, the strongest for and against are drawn.
          {chosen === undefined && " Choose someone to see all of theirs."}
        </p>
      )}
    </section>
  );
}
