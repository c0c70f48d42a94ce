import { z } from "zod";
import { type Endpoint, splitModel } from "./providers.js";
import { Wire } from "./wire.js";

/** A member is waiting for the answer, and so is a turn. */
const DEADLINE_MILLISECONDS = 5000;
/** Castaways threaten each other and wreck rafts. Graphic violence is another category, and counts. */
const PART_OF_THE_GAME = ["violence"];

const Results = z.object({
  results: z.array(z.object({ flagged: z.boolean(), categories: z.record(z.string(), z.unknown()).nullish() })),
});

export interface Moderator {
  /** Whether each text is unfit to show, in one request. Throws if the service gives no verdict. */
  flags(texts: string[]): Promise<boolean[]>;
}

/** A service in the shape of OpenAI's /moderations. */
export class Moderation implements Moderator {
  readonly #wire: Wire;

  constructor(
    readonly model: string,
    private readonly endpoint: Endpoint,
    private readonly deadline = DEADLINE_MILLISECONDS,
  ) {
    this.#wire = new Wire(endpoint);
  }

  async flags(texts: string[]): Promise<boolean[]> {
    const signal = AbortSignal.timeout(this.deadline);
    const answer = await this.#wire.post("/moderations", { model: splitModel(this.model).id, input: texts }, signal);
    const { keySetting, urlSetting } = this.endpoint.provider;
    // The service's own message is left out, since it can quote the key or the text.
    const fault = (what: string): Error => new Error(`The moderation model ${this.model} ${what}.`);
    if (signal.aborted) throw fault(`did not answer in ${this.deadline / 1000} s`);
    if (typeof answer === "string") throw fault(`cannot be reached. Check ${urlSetting}`);
    if (answer.status === 401 || answer.status === 403) throw fault(`refused the key. Check ${keySetting}`);
    if (answer.status === 400 || answer.status === 404)
      throw fault(`is not served (status ${answer.status}). Check CASTAWAYS_MODERATION_MODEL`);
    if (answer.status !== 200) throw fault(`answered with status ${answer.status}`);
    const results = Results.safeParse(answer.body).data?.results;
    if (results?.length !== texts.length) throw fault("gave an answer that cannot be read");
    return results.map(({ flagged, categories }) => {
      const found = Object.entries(categories ?? {}).flatMap(([category, is]) => (is === true ? category : []));
      return flagged && (found.length === 0 || found.some((category) => !PART_OF_THE_GAME.includes(category)));
    });
  }
}
