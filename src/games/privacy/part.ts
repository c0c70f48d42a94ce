import { z } from "zod";
import { sameWord } from "../../common/text.js";
import type { GameRows, Row } from "../../store/privacy/records.js";

/** `member` is the one whose data is wanted, and `human` is any other. */
export type Author = "member" | "human" | "model" | "script";

export interface Authorship {
  by: Author;
  /** False if it may be another member's: one who played the same agent, or a host whose act was not logged. */
  sure: boolean;
}

const Characters = z.array(z.object({ actor: z.string(), name: z.string(), model: z.string().nullable() }));
const Players = z.array(z.object({ userId: z.string(), actor: z.string() }));
const Acts = z.array(z.object({ userId: z.string(), step: z.int().nullable() }));

/** The part that one member had in one game. With no `userId`, they had none. */
export class Part {
  /** The character that they played. */
  readonly actor: string | undefined;
  /** That character, unless it is an agent that they took over. */
  readonly castaway: { actor: string; name: string } | undefined;
  readonly #characters: z.infer<typeof Characters>;
  readonly #shared: boolean;
  readonly #acts: z.infer<typeof Acts>;
  readonly #hostId: string;
  readonly #sources: Map<string, unknown>;

  constructor(
    rows: GameRows,
    readonly userId: string | undefined,
  ) {
    const players = Players.parse(rows.Player);
    this.#characters = Characters.parse(rows.Character);
    this.actor = players.find((player) => player.userId === userId)?.actor;
    this.castaway = this.#characters.find(({ actor, model }) => actor === this.actor && !model);
    this.#shared = players.filter(({ actor }) => actor === this.actor).length > 1;
    this.#acts = Acts.parse(rows.HostAct);
    this.#hostId = String(rows.Game[0]?.hostId);
    this.#sources = new Map(rows.Decision.map((row: Row) => [`${row.turn}/${row.phase}/${row.actor}`, row.source]));
  }

  isAnothersName(name: string): boolean {
    return this.#characters.some((other) => other !== this.castaway && sameWord(other.name, name));
  }

  /** Of what a human typed for this character. */
  ofTyped(actor: string): Authorship {
    return { by: actor === this.actor ? "member" : "human", sure: !this.#shared };
  }

  ofDecision(turn: number, round: string, actor: string): Authorship {
    const source = this.#sources.get(`${turn}/${round}/${actor}`) ?? (actor === this.actor ? "player" : "model");
    return source === "player" ? this.ofTyped(actor) : { by: source === "model" ? "model" : "script", sure: true };
  }

  /** A step does not say which host it came from, but the log of hosts' acts does. Early versions logged none. */
  ofPower(step: number): Authorship {
    const act = this.#acts.find((logged) => logged.step === step);
    return { by: (act?.userId ?? this.#hostId) === this.userId ? "member" : "human", sure: act !== undefined };
  }
}
