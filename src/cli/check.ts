import { counted } from "../common/text.js";
import { vet } from "../games/running/vetting.js";
import { checkWorld } from "../worlds/load.js";
import { mostAgents, type WorldFile } from "../worlds/world.js";

/** How many play by default, and how many can. The file's `cast` is neither, once it has extras. */
export function castIn(world: WorldFile): string {
  const most = mostAgents(world);
  return `${counted(world.agents, "agent")}${most > world.agents ? ` (up to ${most})` : ""}`;
}

export function runCheck(file: string, { json }: { json?: boolean }): void {
  const checked = checkWorld(file);
  const { world } = checked;
  const warnings = vet(checked);
  for (const warning of warnings) (json ? console.error : console.log)(`Warning: ${warning}`);
  const parts = [counted(Object.keys(world.mechanics).length, "mechanic"), castIn(world)];
  if (warnings.length > 0) parts.push(counted(warnings.length, "warning"));
  console.log(json ? JSON.stringify(world) : `${file} is a valid world: ${parts.join(", ")}.`);
}
