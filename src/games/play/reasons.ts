/** The engine words an obstacle for models, and prompts must stay as they are. This words it for a person. */
export const plainly = (reason: string): string =>
  reason.replace(
    /First ("go [^"]+"), once for every (\d+) steps of the way\./,
    'Walk there first: put $1 before it. One "go" covers up to $2 steps.',
  );
