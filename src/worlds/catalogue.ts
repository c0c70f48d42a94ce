import { attempt } from "es-toolkit";
import { withDefaults } from "./file/defaults.js";
import { Gatherer } from "./file/gather.js";
import { openWorld } from "./file/shelf.js";
import { mostAgents, WorldFile } from "./world.js";

/** A bundled world in one line. It reads no voices, since a suggestion cannot wait for them. */
export function worldLine(name: string): string {
  const [, world] = attempt(() => WorldFile.parse(withDefaults(new Gatherer(false).world(openWorld(name)))));
  if (!world) return name;
  const about = world.summary ?? `${world.title}. ${world.premise}`;
  return `${name} (${world.minAgents ?? 1} to ${mostAgents(world)} agents): ${about}`;
}
