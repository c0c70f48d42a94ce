import type { Policy } from "../policy.js";

export const FORGE: Policy[] = [];
