import { range, upperFirst } from "es-toolkit";
import { ALLIES } from "../../mechanics/alliances/slice.js";
import { Cache } from "../../mechanics/cache.js";
import { type Fact, SEAT, tellFact, WORK, Wrong } from "../../mechanics/claims/fact.js";
import { Claims } from "../../mechanics/claims/slice.js";
import { Gathering } from "../../mechanics/gathering.js";
import { itemsIn } from "../../mechanics/items.js";
import { allItems, Packs } from "../../mechanics/packs/slice.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { Weather } from "../../mechanics/weather.js";
import type { Situation } from "../scripted/situation.js";
import { askOfEach, branch, byTile, type Choice, leaf } from "./choice.js";

const COUNTS = [0, 1, 2, 3, 4, 6, 8, 12];
const FORECAST_TURNS = 3;
const MOST_RUMOURS = 10;
const CHARGES: Record<Wrong, string> = {
  theft: "Theft",
  sabotage: "Sabotage",
  lie: "Lying",
  promise: "Breaking a promise",
  betrayal: "Betrayal",
};

const inWords = (s: Situation, fact: Fact): string => upperFirst(tellFact(fact, (id) => s.name(id)));

function telling(s: Situation, fact: Fact, label = inWords(s, fact), via?: string): Choice {
  const to = (listener: string, target?: string): Choice =>
    leaf(listener, [{ type: via ? "gossip" : "claim", fact, ...(via && { via }), ...(target && { target }) }]);
  return branch(label, "Who hears it?", () => [
    to("Everyone"),
    ...(s.allies.length > 0 ? [to("Only your allies", ALLIES)] : []),
    ...s.land.contacts.map((id) => to(`Only ${s.name(id)}`, id)),
  ]);
}

function places(s: Situation): Choice[] {
  const sources = Object.values(s.settings(Gathering) ?? {}).map(({ from }) => from);
  const caves = s.atlas.tilesOf(s.settings(Cache)?.hiddenIn ?? "");
  const cache = [false, true].flatMap((not) => caves.map((at) => telling(s, { about: "cache", at, not })));
  return [
    branch("Where the cache is", "What do you say?", () => cache),
    ...sources.map((terrain) =>
      branch(`Where a ${terrain} is`, "Which tile?", () =>
        byTile(s, (at, label) => telling(s, { about: "place", at, terrain, not: false }, label)),
      ),
    ),
  ];
}

function holdings(s: Situation, about: "pack" | "raft", items: string[]): Choice[] {
  return askOfEach(s, [s.me, ...s.land.contacts], "Of what?", (who) =>
    items.map((item) =>
      branch(upperFirst(item), "At least how much?", () =>
        COUNTS.map((count) => telling(s, { about, who, item, count })),
      ),
    ),
  );
}

export function claims(s: Situation): Choice[] {
  const raftParts = [...itemsIn(s.settings(Rafts)?.materials ?? {}), WORK, SEAT];
  const storms = (s.rules.has(Weather) ? range(s.turn, s.turn + FORECAST_TURNS) : []).flatMap((turn) =>
    [false, true].map((not) => telling(s, { about: "storm", turn, not })),
  );
  const rumours = (s.seen(Claims)?.heard ?? [])
    .slice(-MOST_RUMOURS)
    .map(({ actor, fact }) => telling(s, fact, `${inWords(s, fact)}, says ${s.name(actor)}`, actor));
  return [
    ...places(s),
    branch("Whether a storm is coming", "What do you say?", () => storms),
    branch("What someone carries", "Who?", () => (s.rules.has(Packs) ? holdings(s, "pack", allItems(s.rules)) : [])),
    branch("How far a raft has got", "Whose?", () => holdings(s, "raft", raftParts)),
    branch("That you are innocent", "What do you say?", () =>
      Wrong.options.map((wrong) => telling(s, { about: "deed", who: s.me, wrong, not: true })),
    ),
    branch("Pass on what you heard", "Which claim?", () => rumours.toReversed()),
  ];
}

export function accusations(s: Situation): Choice[] {
  return askOfEach(s, s.land.contacts, "Of what?", (target) =>
    Wrong.options.map((deed) => leaf(CHARGES[deed], [{ type: "accuse", target, deed }])),
  );
}
