import { setImmediate } from "node:timers/promises";

/** Like `map`, but lets whatever else is waiting run before each item. */
export async function mapGently<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await setImmediate();
    results.push(work(item));
  }
  return results;
}

const SLICE_MS = 5;
let sliceBegan: number | undefined;

/** Lets whatever else is waiting run, if those who call this have kept the event loop to themselves for a while. */
export async function giveWay(): Promise<void> {
  if (sliceBegan === undefined) {
    sliceBegan = performance.now();
    void setImmediate().then(() => {
      sliceBegan = undefined;
    });
  } else if (performance.now() - sliceBegan > SLICE_MS) await setImmediate();
}
