/** Said with promises, seats and votes. */
export const PACTS = {};
