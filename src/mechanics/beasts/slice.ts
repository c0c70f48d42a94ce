import { z } from "zod";
import { allOf, counted } from "../../common/text.js";
import type { Bundle } from "../../engine/decision.js";
import { defineEvent } from "../../engine/events.js";
import type { Tile } from "../../engine/grid.js";
import type { Setup, Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, listItems } from "../items.js";
import { Spell } from "../spell.js";
import { Weather } from "../weather.js";

const Settings = z.strictObject({
  name: z.string().min(1).max(30).default("wild boar"),
  turns: Spell.default(4),
  /** Steps a night. */
  pace: z.int().min(1).default(4),
  staminaLoss: z.int().min(0).default(3),
  /** The odds each turn that one comes with no host to send it. */
  chance: z.number().min(0).max(1).optional(),
});

const Beast = z.object({
  at: z.string(),
  /** Its first night and its last. */
  from: z.int(),
  until: z.int(),
  /** It goes for this castaway above all, until it has caught them. */
  quarry: z.string().nullable(),
  caught: z.array(z.string()),
  /** Those who have kept it off. */
  foiledBy: z.array(z.string()),
  /** Until it has hunted, it is where all were told. */
  roaming: z.boolean(),
  event: z.int(),
});
export type Beast = z.infer<typeof Beast>;

const State = z.object({ beast: Beast.nullable().default(null) });

export interface BeastView extends Pick<Beast, "from" | "until" | "roaming"> {
  /** Null while it is out of sight. */
  at: Tile | null;
  huntsMe: boolean;
  /** It never goes for the same castaway twice. */
  spared: boolean;
}

export const Beasts: Slice<z.infer<typeof Settings>, z.infer<typeof State>, BeastView | null> = {
  id: "beasts",
  settings: Settings,
  state: State,
};

/** What keeps off a storm keeps off a beast. */
export const refugeOf = (setup: Setup): string | undefined =>
  setup.has(Weather) ? setup.settings(Weather).shelter : undefined;

export const tellSafety = (refuge: string | null | undefined): string =>
  `${refuge ? `in a ${refuge} or ` : ""}on a tile with someone else`;

export const tellNights = ({ from, until }: Pick<Beast, "from" | "until">): string =>
  from === until ? `on the night of turn ${from}` : `each night from turn ${from} to ${until}`;

type Named = { beast: string };

export const BeastCame = defineEvent<
  Named & Pick<Beast, "at" | "from" | "until" | "quarry"> & { refuge: string | null }
>(
  "beast_came",
  "headline",
  "🐗",
  (e, name) =>
    `A ${e.beast} breaks cover at ${e.at}${e.quarry ? `, and it has ${name(e.quarry)}'s scent` : ""}! It hunts ${tellNights(e)}. Sleep ${tellSafety(e.refuge)}.`,
);
export const Prowled = defineEvent<Named & { at: Tile }>(
  "beast_prowled",
  "news",
  "🐗",
  (e) => `The ${e.beast} prowls to ${e.at}, and catches nobody.`,
);
export const Mauled = defineEvent<Named & { actor: ActorId; at: Tile; items: Bundle; loss: number }>(
  "mauled",
  "headline",
  "🐗",
  (e, name) =>
    `The ${e.beast} catches ${name(e.actor)} alone at ${e.at}! ${name(e.actor)} loses ${e.loss} stamina${isEmpty(e.items) ? "" : `, and it makes off with ${listItems(e.items)}`}.`,
);
export const Foiled = defineEvent<Named & { at: Tile; by: ActorId[]; refuge: string | null }>(
  "beast_foiled",
  "news",
  "🐗",
  (e, name) =>
    e.refuge
      ? `The ${e.beast} snuffles round the ${e.refuge} at ${e.at} all night, but cannot get at ${allOf(e.by.map(name))}.`
      : `${allOf(e.by.map(name))} stand together at ${e.at}, and drive off the ${e.beast}.`,
);
export const BeastLeft = defineEvent<Named & { caught: number }>(
  "beast_left",
  "news",
  "🐗",
  (e) => `The ${e.beast} is gone. It caught ${e.caught > 0 ? counted(e.caught, "castaway") : "nobody"}.`,
);
