import type { Command } from "commander";

export function addEnv(_program: Command): void {}
