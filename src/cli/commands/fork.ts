import type { Command } from "commander";

export function addFork(_program: Command): void {}
