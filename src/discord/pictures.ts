import { messageOf } from "../common/errors.js";
import { drawAvatar, drawChart, type Picture } from "../story/pictures/index.js";
import type { Chart } from "../story/post.js";

const STUDIO = { drawAvatar, drawChart };
export type Studio = typeof STUDIO;

const CAUSES_KEPT = 100;

/** Draws what it can. The words matter more than a picture, so a failure is only logged, once for each cause. */
export class Pictures {
  readonly #told = new Set<string>();

  constructor(
    private readonly warn: (message: string) => void,
    private readonly studio: Studio = STUDIO,
  ) {}

  /** For replies, whose maps are drawn ahead of boards'. */
  readonly urgent: Pick<Pictures, "map"> = { map: (chart) => this.map(chart, true) };

  map(chart: Chart, urgent = false): Promise<Picture | undefined> {
    return this.studio.drawChart(chart, urgent).catch((error) => this.#tell("A map was left out", error));
  }

  avatar(name: string | undefined): Promise<Buffer | undefined> {
    return this.studio.drawAvatar(name).catch((error) => this.#tell("An avatar was left out", error));
  }

  #tell(loss: string, error: unknown): undefined {
    const message = `${loss}: ${messageOf(error)}`;
    if (this.#told.has(message)) return;
    if (this.#told.size >= CAUSES_KEPT) this.#told.clear();
    this.#told.add(message);
    this.warn(message);
  }
}
