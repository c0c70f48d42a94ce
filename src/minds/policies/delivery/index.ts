import type { Policy } from "../policy.js";

export const DELIVERY: Policy[] = [];
