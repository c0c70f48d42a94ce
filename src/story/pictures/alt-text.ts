import { capitalize, countBy, groupBy, maxBy } from "es-toolkit";
import { allOf, clip, oneLine } from "../../common/text.js";
import { columnOf, rowOf, tileAt } from "../../engine/grid.js";
import type { Scenery } from "../chart-data.js";
import { MOST_NAMED } from "./layout.js";
import { styleOf } from "./looks.js";
import { settingOf } from "./scenery.js";

export const ALT_LIMIT = 1024;
const MOST_TILES_LISTED = 10;
const MORE = " There is more than fits here.";

function overall(scenery: Scenery): string {
  const [{ ground, terrain }, { look, place }] = [scenery, settingOf(scenery)];
  const size = ground.length;
  const unseen = [...ground.join("")].filter((tile) => !terrain.some(({ symbol }) => symbol === tile)).length;
  const fog = unseen > 0 ? ` ${styleOf(look).fog.name} hides ${unseen} of its ${size * size} tiles.` : "";
  return `Map of the ${place}, from A1 in the north-west to ${tileAt(size - 1, size - 1)} in the south-east.${fog}`;
}

function weather(scenery: Scenery): string[] {
  const [{ stormDue, stormStruck }, { storms, winter, rain }] = [scenery, settingOf(scenery)];
  const lines = [
    ...(winter ? ["It is winter."] : []),
    ...(rain ? ["It is raining."] : []),
    ...(stormStruck ? ["A storm has just struck."] : []),
    ...(stormDue === undefined ? [] : [`Storm warning for turn ${stormDue}.`]),
  ];
  return lines.length > 0 || !storms ? lines : ["The weather is calm."];
}

function ending(scenery: Scenery): string[] {
  if (scenery.escaped !== undefined) return [`The game is over, and ${scenery.escaped || "nobody"} sailed away.`];
  return settingOf(scenery).over ? ["The game is over."] : [];
}

function people(scenery: Scenery): string[] {
  const { people, ground, terrain, sealed } = scenery;
  if (sealed) return [`Where the ${settingOf(scenery).people} are is secret.`];
  const youFirst = people.toSorted((a, b) => Number(b.you) - Number(a.you));
  return Object.entries(groupBy(youFirst, ({ at }) => at)).map(([at, group]) => {
    const under = terrain.find(({ symbol }) => symbol === ground[rowOf(at)]?.[columnOf(at)]);
    const verb = group.length > 1 || group[0]?.you ? "are" : "is";
    return `${allOf(group.map(({ name, you }) => (you ? "You" : name)))} ${verb} at ${at}${under ? ` (${under.label})` : ""}.`;
  });
}

function land({ ground, terrain }: Scenery, mostListed: number): string[] {
  return terrain
    .toSorted((a, b) => Number(a.plain) - Number(b.plain) || Number(b.landmark) - Number(a.landmark))
    .map(({ symbol, label, plain }) => {
      const tiles = ground.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === symbol ? tileAt(x, y) : [])));
      if (plain) return `The rest in view is ${label}.`;
      return `${capitalize(label)}: ${tiles.length > mostListed ? `${tiles.length} tiles` : tiles.join(", ")}.`;
    });
}

/** Where they all are would leave no room for the map itself, and the key beside it says so too. */
function crowd(scenery: Scenery): string[] {
  const [at, most = 0] = maxBy(Object.entries(countBy(scenery.people, (one) => one.at)), ([, count]) => count) ?? [];
  return [
    ...people({ ...scenery, people: scenery.people.filter(({ you }) => you) }),
    `${scenery.people.length} ${settingOf(scenery).people} are in view${most > 1 ? `, ${most} of them at ${at}` : ""}.`,
  ];
}

function things(scenery: Scenery): string[] {
  const words = styleOf(settingOf(scenery).look).marks;
  return Object.values(groupBy(scenery.things, ({ icon, label }) => `${icon} ${label}`)).flatMap((same) =>
    same.slice(0, 1).map(({ icon, label }) => {
      const word = words && Object.hasOwn(words, icon) && !label.includes(words[icon] ?? "") ? ` (${words[icon]})` : "";
      return `At ${same.map(({ at }) => at).join(", ")}: ${label}${word}.`;
    }),
  );
}

/** What matters most comes first, and it stops at the end of a sentence. */
export function describe(scenery: Scenery): string {
  const roomy = settingOf(scenery).look === "island";
  const sentences = [
    overall(scenery),
    ...ending(scenery),
    ...weather(scenery),
    ...(roomy || scenery.people.length <= MOST_NAMED ? people(scenery) : crowd(scenery)),
    ...scenery.rafts.map(({ label, at, progress }) => `${label} at ${at}: ${progress}.`),
    ...(roomy ? scenery.things.map(({ label, at }) => `At ${at}: ${label}.`) : things(scenery)),
    ...land(scenery, roomy ? Number.POSITIVE_INFINITY : MOST_TILES_LISTED),
  ].map((sentence) => clip(oneLine(sentence), ALT_LIMIT / 2));
  const upTo = (count: number): string => sentences.slice(0, count).join(" ");
  if (upTo(sentences.length).length <= ALT_LIMIT) return upTo(sentences.length);
  return upTo(sentences.findIndex((_, index) => upTo(index + 1).length + MORE.length > ALT_LIMIT)) + MORE;
}
