import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isPlainObject, sumBy, uniq } from "es-toolkit";
import { stringify } from "safe-stable-stringify";
import { counted, sameWord } from "../../common/text.js";
import { RULES_VERSION } from "../../engine/state.js";
import { vet } from "../../games/running/vetting.js";
import { SCRIPTED } from "../../models/providers.js";
import { suggestion } from "../../worlds/file/spelling.js";
import type { Path } from "../../worlds/file/tree.js";
import { checkWorld } from "../../worlds/load.js";
import type { World, WorldFile } from "../../worlds/world.js";
import type { ConditionOutline } from "../result.js";
import { type ExperimentFile, MOST, readExperimentFile, refusalOf, type Setup } from "./file.js";
import { isScripted, mindOf, modelNamed, playedBy, requireStrategies, seatingsOf, withDrawnTraits } from "./seating.js";
import { SetupError, tryOut, under, worldFor } from "./worlds.js";

const USUAL = "usual";

/** A world, and the ways in which the models are dealt to its seats. */
interface Table {
  world: World;
  seatings: string[][];
  digest: string;
}

export interface Condition extends ConditionOutline {
  drawsTraits: boolean;
  /** One for all seeds, or with a suite one for each. */
  tables: Table[];
}

/** Plain data, so that it can be sent to a thread. */
export interface Experiment {
  title: string;
  about: string | null;
  world: string;
  seeds: number[];
  /** In dollars. */
  budget: number | undefined;
  conditions: Condition[];
}

/** One game to be played. `condition`, `table` and `seating` are indexes. */
export interface Trial {
  key: string;
  number: number;
  condition: number;
  table: number;
  seating: number;
  seed: number;
}

const digestOf = (value: object): string => createHash("sha256").update(stringify(value)).digest("hex").slice(0, 20);

function leavesOf(value: unknown, path: Path = []): string[] {
  if (isPlainObject(value) && Object.keys(value).length > 0)
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
  return [
    `${path.join(".")}: ${[value]
      .flat()
      .map((one) => (isPlainObject(one) ? stringify(one) : one))
      .join(", ")}`,
  ];
}

function changesIn({ off = [], mechanics = {}, limits = {}, ...rest }: Setup): string[] {
  const settings = Object.entries({ ...rest, ...limits, ...mechanics });
  return [
    ...off.map((name) => `${name.toLowerCase()} off`),
    ...settings.flatMap(([key, value]) => leavesOf(value, [key])),
  ];
}

function conditionOf(file: ExperimentFile, base: WorldFile, name: string, own: Setup): Omit<Condition, "against"> {
  const { models: named = [SCRIPTED], seats, traits, suite } = { ...file, ...own };
  const models = under(["models"], () => named.map(modelNamed));
  if (models.every(isScripted) && [file.off, own.off].flat().some((one) => sameWord(one ?? "", "reflection"))) {
    const message = "scripted minds never reflect, so this would change nothing. Name a model, or take it out.";
    throw new SetupError([{ path: ["off"], message }]);
  }
  const tables = (suite ? file.seeds : file.seeds.slice(0, 1)).map((seed): Table => {
    const world = worldFor(base, seed, [file, own]);
    const seatings = under(["seats"], () => seatingsOf(models, world.cast.length, seats));
    return { world, seatings, digest: digestOf([RULES_VERSION, name, world, traits === "drawn"]) };
  });
  const [{ world }] = tables as [Table];
  tryOut(world, { ...file, ...own });
  under(["models"], () => requireStrategies(models, world));
  const agents = world.cast.length;
  return {
    name,
    changes: changesIn(own),
    models: uniq(models),
    agents,
    fixedSeats: seats === "fixed",
    drawsTraits: traits === "drawn",
    tables,
  };
}

/** A world's path is read from the experiment's folder. */
function openWorld(path: string, asked: string): WorldFile {
  const beside = resolve(dirname(path), asked);
  const checked = checkWorld(/[./\\]/.test(asked) && existsSync(beside) ? beside : asked);
  if (!checked.isBundled) vet(checked);
  return checked.world;
}

export function readExperiment(path: string): Experiment {
  const { file, source } = readExperimentFile(path);
  const placed = <T>(at: Path, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      // A condition takes what it does not set from the top of the file.
      const whose = (key: Path): Path => (source.find([...at, ...key.slice(0, 1)]).whole ? at : []);
      throw refusalOf(
        source,
        error.faults.map((fault) => ({ ...fault, path: [...whose(fault.path), ...fault.path] })),
      );
    }
  };
  const base = placed([], () => under(["world"], () => openWorld(path, file.world)));
  const listed = Object.entries(file.conditions ?? {});
  const written = listed.length > 0 ? listed : [[USUAL, null] as const];
  const names = written.map(([name]) => name);

  const conditions = written.map(([name, entry], index): Condition => {
    const { against: asked = index > 0 ? names[0] : undefined, ...own } = entry ?? {};
    const others = names.filter((other) => other !== name);
    const against = asked === undefined ? null : others.find((other) => sameWord(other, asked));
    if (against === undefined) {
      const message = `names no other condition. ${suggestion(asked ?? "", others)}`;
      throw refusalOf(source, [{ path: ["conditions", name, "against"], message }]);
    }
    return { ...placed(["conditions", name], () => conditionOf(file, base, name, own)), against };
  });

  const { seeds, budget, title = base.title, about = null } = file;
  const games = seeds.length * sumBy(conditions, ({ tables }) => tables[0]?.seatings.length ?? 0);
  if (games > MOST.games) {
    const message = `these make ${counted(games, "game")}, and an experiment can have ${MOST.games}. Give fewer.`;
    throw refusalOf(source, [{ path: ["seeds"], message }]);
  }
  return { title, about, world: base.id, seeds, budget, conditions };
}

/** Seed by seed, so that an experiment that is cut short is still balanced. */
export function trialsOf({ seeds, conditions }: Experiment): Trial[] {
  return seeds
    .flatMap((seed, place) =>
      conditions.flatMap(({ tables }, condition) => {
        const table = place % tables.length;
        const { seatings, digest } = tables[table] as Table;
        return seatings.map((models, seating) => ({
          key: digestOf([digest, seed, models]),
          condition,
          table,
          seating,
          seed,
        }));
      }),
    )
    .map((trial, index) => ({ ...trial, number: index + 1 }));
}

function tableOf({ conditions }: Experiment, trial: Trial): Table {
  return conditions[trial.condition]?.tables[trial.table] as Table;
}

export const modelsOf = (experiment: Experiment, trial: Trial): string[] =>
  tableOf(experiment, trial).seatings[trial.seating] ?? [];

export const needsModel = (experiment: Experiment, trial: Trial): boolean =>
  !modelsOf(experiment, trial).every(isScripted);

export function worldOf(experiment: Experiment, trial: Trial): World {
  const { world } = tableOf(experiment, trial);
  const models = modelsOf(experiment, trial);
  const draws = experiment.conditions[trial.condition]?.drawsTraits;
  const cast = world.cast.map((persona, seat) =>
    playedBy(draws ? withDrawnTraits(persona, trial.seed) : persona, models[seat] ?? SCRIPTED),
  );
  return { ...world, cast };
}

/** Each of the cast's minds, as the application names them. */
export function mindsOf(experiment: Experiment, trial: Trial): Record<string, string> {
  const { cast } = tableOf(experiment, trial).world;
  const minds = modelsOf(experiment, trial).map(mindOf);
  return Object.fromEntries(cast.map(({ name }, seat) => [name, minds[seat] ?? SCRIPTED]));
}
