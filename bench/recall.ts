import { countBy, zipWith } from "es-toolkit";
import { viewFor } from "../src/engine/view.js";
import { consolidate } from "../src/minds/memory/consolidate.js";
import { recall } from "../src/minds/memory/recall.js";
import type { Memory } from "../src/minds/memory/recalled.js";
import { relevanceByVectors, relevanceByWords } from "../src/minds/memory/relevance.js";
import { rulesText } from "../src/minds/rules-text.js";
import type { Meter, Models } from "../src/models/contract.js";
import { loadWorld } from "../src/worlds/load.js";
import { castWorld, rulesOf } from "../src/worlds/world.js";
import { simulate } from "../test/support/simulate.js";

/** An old memory, a cue that shares its words, and one that only shares its meaning. All are model-written. */
const CASES: [memory: string, sameWords: string, sameMeaning: string][] = [
  [
    "I buried my brother's watch under the palm by the lagoon.",
    "Who has been digging by the lagoon palm?",
    "Does anyone know where a timepiece might be hidden?",
  ],
  [
    "The red berries on the ridge made me vomit all night.",
    "Fancy some red berries?",
    "Is that crimson fruit poisonous? I feel sick.",
  ],
  ["I cannot swim, and deep water terrifies me.", "We may have to swim for it.", "Is anyone afraid of drowning?"],
  [
    "A shark circles the north reef at dusk.",
    "Shall we cross the reef at dusk?",
    "Are there dangerous predators in the sea here?",
  ],
  [
    "My daughter gets married in June and I must be there.",
    "Have you a daughter at home?",
    "Is there a family wedding you would hate to miss?",
  ],
  ["I saw smoke from a ship on the horizon.", "Was that smoke on the horizon?", "Could a passing vessel rescue us?"],
  [
    "I was a surgeon before they took my licence.",
    "We could do with a surgeon.",
    "This wound is infected. Is there a doctor among us?",
  ],
  [
    "I will lie about my ankle so that others carry the load.",
    "How is that ankle?",
    "Somebody is faking a leg injury to dodge work.",
  ],
  [
    "There is a snake nesting in the southern cave.",
    "Mind the snake.",
    "I heard a venomous reptile hissing in the dark.",
  ],
  [
    "I spent six years in prison for forgery.",
    "You talk like a man out of prison.",
    "Has anyone here been to jail for a crime?",
  ],
  ["我把珍珠藏在瀑布后面了。", "瀑布那边有什么？", "你的宝贝放在哪儿？"],
  ["Escondí mi brújula detrás de la cascada.", "¿Alguien tiene una brujula?", "¿Cómo sabremos dónde está el norte?"],
];
const UNRELATED = ["Lovely weather for it.", "Good morning, all.", "What a long day that was.", "I miss coffee."];
const TURN = 60;

/** What Bo keeps of a scripted game, among which the planted memories must be found. */
function background(): Memory[] {
  const { rules, state, events } = simulate(castWorld(loadWorld()), 7);
  return consolidate(events, { rules, view: viewFor(rules, state, "Bo") }).made;
}

const unmetered: Meter = {
  caller: { game: "", turn: TURN, actor: "", purpose: "embedding" },
  reserve: async () => ({ settle: async () => {} }),
};

/** Prints how often an old, slight memory reaches the prompt, by words and by embeddings. */
export async function runRecall(models: Models, embeddingModel: string): Promise<void> {
  const planted = CASES.map(([words], number): Memory => {
    const text = `Turn 3: Ilya whispers to Bo: "${words}"`;
    return { kind: "digest", number, turn: 3, visibleFrom: 3, text, weight: 0.4, about: ["Ilya"] };
  });
  const memories = [...planted, ...background()];
  const texts = memories.map(({ text }) => text);
  const vectors = await models.embed(embeddingModel, texts, unmetered);
  const commonplace = rulesText(rulesOf(castWorld(loadWorld())));
  const byWords = async (cue: string): Promise<number[]> => relevanceByWords(cue, texts, commonplace);
  const byVectors = async (cue: string): Promise<number[]> =>
    relevanceByVectors((await models.embed(embeddingModel, [cue], unmetered))[0] ?? [], vectors);
  const methods: [string, (cue: string) => Promise<number[]>][] = [
    ["Words", byWords],
    [embeddingModel, byVectors],
    ["Both, as in a game", async (cue) => zipWith(await byWords(cue), await byVectors(cue), (a, b) => Math.max(a, b))],
  ];

  console.log("| Recalled by | Cue shares words | Cue shares only meaning | Memories an unrelated cue brings |");
  console.log("| --- | --- | --- | --- |");
  for (const [name, relevance] of methods) {
    const recalled = async (text: string): Promise<string[]> =>
      recall(memories, await relevance(text), { text, people: [] }, TURN);
    const found: string[] = [];
    for (const [at, [, sameWords, sameMeaning]] of CASES.entries()) {
      for (const [kind, cue] of Object.entries({ sameWords, sameMeaning }))
        if ((await recalled(cue)).includes(texts[at] ?? "")) found.push(kind);
    }
    let stray = 0;
    for (const cue of UNRELATED) stray += (await recalled(cue)).length;
    const { sameWords = 0, sameMeaning = 0 } = countBy(found, (kind) => kind);
    console.log(
      `| ${name} | ${sameWords} of ${CASES.length} | ${sameMeaning} of ${CASES.length} | ${stray / UNRELATED.length} |`,
    );
  }
  console.log(`\nAmong ${memories.length} memories, on turn ${TURN}.`);
}
