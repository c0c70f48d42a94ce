// Drive one castaway by reset and step. The others are scripted.
import { createEnv, loadWorld } from "castaways";

const env = createEnv(loadWorld("island"), { drive: ["Mara"] });

await env.reset(7);
let now = await env.step({ Mara: { say: "I will fetch the wood.", actions: "go forest" } });
console.log(now.observations.Mara.text);

while (!now.result) {
  const { events, suggestions } = now.observations.Mara;
  for (const { type, turn, text } of events) if (type === "storm_warning") console.log(`Turn ${turn}: ${text}`);
  now = await env.step({ Mara: suggestions[0]?.action });
}
console.log(`Outcome: ${now.result.outcome}. Mara's reward is ${now.rewards.Mara}.`);
