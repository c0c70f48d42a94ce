import type { Policy } from "../policy.js";

export const TOWN: Policy[] = [];
