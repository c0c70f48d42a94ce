import { checkUpload } from "../../src/worlds/upload.js";
import type { Look, WorldFile } from "../../src/worlds/world.js";

/** A host's world, with words and terrain that no picture was drawn for. */
export function moonBase(look: Look): WorldFile {
  const text = `
id: moon
title: Moon Base
premise: The supply ship is late.
agents: 3
look: ${look}
words: { icon: 🌙, person: settler, people: settlers, place: colony }
limits: { turns: 4, actionPoints: 3, moves: 2, whispers: 1, claims: 0, joinUntil: 2, capacity: 6 }
mechanics:
  land:
    terrain:
      dust: { symbol: ".", icon: ⬜, colour: gray, place: rest }
      dome: { symbol: "D", icon: 🛸, colour: cyan, landmark: true }
      fungus: { symbol: "#", icon: 🍄, colour: red }
      ice: { symbol: "i", icon: 🧊, colour: blue }
      crystal: { symbol: "c", icon: 🔮, colour: magenta, blocks: true }
    map: ["##...c.i", "##.....i", ".#..c...", "...D....", "c......#", "....ii..", ".c..ii..", "......c."]
  talk: {}
cast:
${["Ada", "Ben", "Cleo"].map((name) => `  - { name: ${name}, icon: 🚀, tagline: a settler, voice: Plain., strategy: cooperator }`).join("\n")}
`;
  return checkUpload({ name: "moon.yaml", text }).world;
}
