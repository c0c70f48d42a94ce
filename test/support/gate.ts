/** A place where work can be held up, so that a test can act while it is under way. */
export class Gate {
  readonly #arrival = signal();
  readonly #opening = signal();
  readonly reached = this.#arrival.promise;
  readonly open = this.#opening.send;

  pass(): Promise<void> {
    this.#arrival.send();
    return this.#opening.promise;
  }
}

function signal() {
  let send = (): void => {};
  const promise = new Promise<void>((resolve) => {
    send = resolve;
  });
  return { promise, send };
}
