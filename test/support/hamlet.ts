import { WorldFile } from "../../src/worlds/world.js";
import { islandWorld } from "./application.js";

const SOCIAL = ["proposals", "trade", "alliances", "weather", "reputation", "blight", "beasts"];

/** A small world with no raft and no winner. `social` adds the island's other mechanics that need no raft. */
export function hamlet({ social = false, people = 3 } = {}) {
  const { mechanics } = islandWorld();
  return WorldFile.parse({
    id: "hamlet",
    title: "The Hamlet",
    premise: "A few artisans make a living at the edge of a wood.",
    words: { icon: "🛖", person: "artisan", people: "artisans", place: "hamlet" },
    agents: people,
    limits: { turns: 6, actionPoints: 3, moves: 2, whispers: 2, joinUntil: 2, capacity: 60 },
    mechanics: {
      land: {
        size: 6,
        sight: 2,
        stride: 3,
        startDistance: 1,
        mustMeet: false,
        terrain: {
          forest: { symbol: "T", icon: "🌲", place: "anywhere" },
          cave: { symbol: "n", icon: "🦇", place: "inland", landmark: true },
          grass: { symbol: ".", icon: "🟩", place: "rest" },
        },
        counts: { forest: 10, cave: 2 },
      },
      packs: { capacity: 8, goods: ["wood", "bowl"], tools: ["axe"], valuables: ["coin"], kit: { wood: 2, coin: 2 } },
      gathering: { wood: { from: "forest", cost: 1, amount: 1 } },
      crafting: { bowl: { needs: { wood: 2 } } },
      talk: {},
      ...(social && {
        ...Object.fromEntries(SOCIAL.map((id) => [id, mechanics[id]])),
        survival: { ...mechanics.survival, meals: { bowl: 4 } },
        treasure: { items: { coin: 3 } },
        challenges: { reward: { coin: 3 } },
        weather: { ...mechanics.weather, blowsAway: ["wood"] },
      }),
    },
    cast: Array.from({ length: people }, (_, at) => ({
      name: ["Ada", "Ben", "Cy"][at] ?? `Kin${String.fromCharCode(97 + (at % 26), 97 + Math.floor(at / 26))}`,
      voice: "Plain.",
      tendencies: [],
    })),
  });
}
