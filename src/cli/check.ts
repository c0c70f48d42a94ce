import { counted } from "../common/text.js";
import { vet } from "../games/running/vetting.js";
import { checkWorld } from "../worlds/load.js";

export function runCheck(file: string, { json }: { json?: boolean }): void {
  const checked = checkWorld(file);
  const { world } = checked;
  const warnings = vet(checked);
  for (const warning of warnings) (json ? console.error : console.log)(`Warning: ${warning}`);
  const parts = [counted(Object.keys(world.mechanics).length, "mechanic"), `a cast of ${world.cast.length}`];
  if (warnings.length > 0) parts.push(counted(warnings.length, "warning"));
  console.log(json ? JSON.stringify(world) : `${file} is a valid world: ${parts.join(", ")}.`);
}
