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
