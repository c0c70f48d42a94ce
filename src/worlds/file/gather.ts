import { realpathSync } from "node:fs";
import { isPlainObject, mapKeys, omit } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { cueNamed, linesIn, mannerNames, Sayings } from "../manners.js";
import { Lines, Persona } from "../world.js";
import { extend } from "./extend.js";
import { type Fault, MOST_FAULTS, type Placed, WorldError } from "./faults.js";
import { understand } from "./issues.js";
import { companyShape, linesShape, type Shape, worldShape } from "./shape.js";
import { type Opened, openParent, openPart } from "./shelf.js";
import { suggestion } from "./spelling.js";
import { isUrl, NOT_A_WORLDS, tidy } from "./tidy.js";
import { listAt, type Path, type Tree } from "./tree.js";

const MOST_ANCESTORS = 8;

/** A world with all that it names read in, and not yet checked. */
export interface Gathered {
  world: Tree;
  /** What the file itself says. */
  own: Tree;
  /** The file, and then those that it extends. */
  lineage: Opened[];
}

/** Voices are most of the reading, and stay as they are between commands. */
const tidied = new WeakMap<object, ReturnType<typeof tidy>>();

/** Reads a file and the files that it names. It goes on past a fault wherever it can, and keeps them all. */
export class Gatherer {
  readonly faults: Placed[] = [];

  constructor(private readonly withVoices = true) {}

  world(source: Opened, heirs: Opened[] = []): Gathered {
    const content = this.#read(
      source,
      worldShape(),
      isPlainObject,
      'world. The least is a line such as "extends: island"',
    );
    const { extends: base, ...own } = omit(content as Tree, ["$schema"]);
    const read = { ...own };
    if (Array.isArray(own.cast)) read.cast = this.#company(source, own.cast, ["cast"]);
    if (Array.isArray(own.extras)) read.extras = this.#company(source, own.extras, ["extras"]);
    if (typeof own.extras === "string") read.extras = this.#extras(source, own.extras) ?? [];
    if (own.extras === false) read.extras = [];
    if (base === undefined) return { world: extend({}, read), own, lineage: [source] };

    const parent = this.#trying(source, ["extends"], () => {
      if (typeof base !== "string") throw new UserError('must name one world, as in "extends: island".');
      const opened = openParent(source, base);
      if ([...heirs, source].some(({ path }) => path && realpathSync(path) === realpathSync(opened.path ?? "")))
        throw new UserError(`${opened.file} would extend itself. Break the circle: a bundled world needs no ".yaml".`);
      if (heirs.length >= MOST_ANCESTORS)
        throw new UserError(`a world can rest on at most ${MOST_ANCESTORS} others. Merge some of the files.`);
      return this.world(opened, [...heirs, source]);
    });
    // Without its parent, all else would seem to be missing.
    if (!parent) throw new WorldError(this.faults);
    return { world: extend(parent.world, read), own, lineage: [source, ...parent.lineage] };
  }

  #note(source: Opened, faults: Fault[]): void {
    for (const fault of faults.slice(0, Math.max(0, MOST_FAULTS - this.faults.length)))
      this.faults.push({ ...fault, file: source.file, line: source.find(fault.path).line });
  }

  #read(source: Opened, shape: Shape, isRight: (content: unknown) => boolean, lacking: string): unknown {
    if (!isRight(source.content))
      throw new WorldError([{ file: source.file, path: [], message: `this holds no ${lacking}.` }]);
    const content = source.content as object;
    const read = shape === linesShape() ? (tidied.get(content) ?? tidy(content, shape)) : tidy(content, shape);
    if (shape === linesShape()) tidied.set(content, read);
    this.#note(source, read.faults);
    return read.value;
  }

  #trying<T>(source: Opened, path: Path, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof WorldError) this.faults.push(...error.faults.filter((one) => !this.faults.includes(one)));
      else if (error instanceof UserError) this.#note(source, [{ path, message: error.message }]);
      else throw error;
      return undefined;
    }
  }

  #extras(world: Opened, file: string): unknown[] | undefined {
    return this.#trying(world, ["extras"], () => {
      const source = openPart(world, "extras", file);
      const list = this.#read(
        source,
        companyShape(),
        Array.isArray,
        "list of characters. See worlds/extras/island.yaml",
      );
      // Their voices are named from the world's folder, as the cast's are.
      return this.#company({ ...source, path: world.path }, listAt(list), []).flatMap((extra, seat) => {
        const { data, faults } = understand(Persona, extra, [seat]);
        this.#note(source, faults);
        return data ?? [];
      });
    });
  }

  #company(source: Opened, written: unknown[], at: Path): unknown[] {
    return written.map((one, seat) => {
      if (!isPlainObject(one)) return typeof one === "string" ? { name: one } : one;
      const { manner, says, lines, ...persona } = one;
      const path = [...at, seat];
      if (isUrl(String(persona.model))) this.#note(source, [{ path: [...path, "model"], message: NOT_A_WORLDS }]);
      if (!this.withVoices) return persona;
      const own = typeof lines === "string" ? this.#voice(source, lines, [...path, "lines"]) : (lines ?? {});
      if (!isPlainObject(own)) return { ...persona, lines: own };
      const spoken = {
        ...this.#mannered(source, manner, says, path),
        ...mapKeys(own, (_, cue) => cueNamed(String(cue))),
      };
      return { ...persona, lines: spoken };
    });
  }

  #mannered(source: Opened, manner: unknown, says: unknown, path: Path): Lines {
    const { data: sayings = {}, faults } = understand(Sayings, says ?? {}, [...path, "says"]);
    this.#note(source, faults);
    const name = String(manner ?? "");
    if (name && !mannerNames().includes(name))
      this.#note(source, [
        { path: [...path, "manner"], message: `no such manner. ${suggestion(name, mannerNames())}` },
      ]);
    return linesIn(mannerNames().includes(name) ? name : "", sayings);
  }

  #voice(world: Opened, file: string, path: Path): Lines {
    const lines = this.#trying(world, path, () => {
      const source = openPart(world, "voices", file);
      const content = this.#read(source, linesShape(), isPlainObject, "lines. See worlds/voices/mara.yaml");
      const { data, faults } = understand(Lines, content);
      this.#note(source, faults);
      return data;
    });
    return lines ?? {};
  }
}
