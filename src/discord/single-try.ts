import { type Client, REST } from "discord.js";

/** For requests that make something: the library's blind retries could make it four times, and tell nobody. */
export class SingleTry {
  readonly #rest: REST;

  constructor(private readonly client: Client) {
    this.#rest = new REST({ ...client.rest.options, retries: 0 });
  }

  post(...request: Parameters<REST["post"]>): Promise<unknown> {
    if (this.client.token) this.#rest.setToken(this.client.token);
    return this.#rest.post(...request);
  }
}
