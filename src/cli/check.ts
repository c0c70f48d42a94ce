import { counted } from "../common/text.js";
import { loadWorld } from "../worlds/load.js";

export function runCheck(file: string, { json }: { json?: boolean }): void {
  const world = loadWorld(file);
  const parts = [counted(Object.keys(world.mechanics).length, "mechanic"), `a cast of ${world.cast.length}`];
  console.log(json ? JSON.stringify(world) : `${file} is a valid world: ${parts.join(", ")}.`);
}
