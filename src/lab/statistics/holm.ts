/** Holm's adjusted p values, in the order given. */
export function holm(ps: number[]): number[] {
  const adjusted = [...ps];
  let least = 0;
  for (const [rank, [place, p]] of [...ps.entries()].sort(([, a], [, b]) => a - b).entries()) {
    least = Math.max(least, Math.min(1, p * (ps.length - rank)));
    adjusted[place] = least;
  }
  return adjusted;
}
