import { countBy, uniq } from "es-toolkit";
import { allOf, counted } from "../../common/text.js";
import { mindLabel } from "../cast-list.js";
import type { Chronicle, Figure } from "../chronicle/chronicle.js";
import { mindOf, usualSource } from "../chronicle/index.js";
import { PLAYER } from "../stage.js";
import type { Person } from "./data.js";

type Made = Chronicle["sources"][number];

const LABELS: Record<string, string> = {
  fallback: "scripted fallback",
  autopilot: "scripted autopilot",
  order: "standing order",
};

/** The round of decisions that each kind of step plays. */
const PHASES: Record<string, string> = { propose: "plan", resolve: "reply", speak: "floor" };

/** While secrets are kept no model is named, since a stronger one is called in for a theft. */
function labelOf({ source, model }: Made, figure: Figure, open: boolean): string {
  if (source !== "model") return LABELS[source] ?? source;
  const named = model ?? figure.model;
  return open && named ? mindLabel(named) : "AI";
}

/** Who made what a castaway said in one step. `sources` are that turn's. */
export function authorOf(figure: Figure, step: string, sources: Made[], open: boolean): string {
  // Only a player speaks between the steps.
  if (step === "intervene") return PLAYER;
  const made = sources.filter(({ actor, phase }) => actor === figure.actor && phase.startsWith(PHASES[step] ?? step));
  return uniq(made.map((one) => labelOf(one, figure, open))).join(" or ") || "source not recorded";
}

/** A model can fail, a player can be away, and a host can change who plays. */
function wasPartlyScripted(figure: Figure, sources: Made[]): boolean {
  const byScript = ({ actor, source }: Made): boolean =>
    actor === figure.actor && ["scripted", "fallback", "autopilot"].includes(source);
  return usualSource(figure) !== "scripted" && sources.some(byScript);
}

export function creditOf(figure: Figure, sources: Made[]): string {
  return `${mindOf(figure)}${wasPartlyScripted(figure, sources) ? ", with scripted turns" : ""}`;
}

export function plansOf(figure: Figure, sources: Made[], open: boolean): Person["plans"] {
  // How someone has planned can be a secret, such as that they follow a standing order.
  const plans = open ? sources.filter(({ actor, phase }) => actor === figure.actor && phase === "plan") : [];
  return Object.entries(countBy(plans, (made) => labelOf(made, figure, open))).map(([by, count]) => ({ by, count }));
}

export function playedBy({ cast, sources }: Chronicle): string {
  const kinds = countBy(cast, (figure) => (figure.takenOver ? "player" : usualSource(figure)));
  const models = uniq(cast.filter((figure) => usualSource(figure) === "model").map(({ model }) => model));
  const minds = [
    models.length > 0 && (models.length === 1 ? `${models[0]}` : `${models.length} models`),
    kinds.player && counted(kinds.player, "player"),
    kinds.scripted && counted(kinds.scripted, "scripted mind"),
  ].filter((part) => typeof part === "string");
  const aside = cast.some((figure) => wasPartlyScripted(figure, sources)) ? ", with some turns scripted" : "";
  return `Played by ${allOf(minds) || "nobody"}${aside}`;
}
