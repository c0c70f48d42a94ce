import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { Ollama } from "./local/ollama.js";
import { provide } from "./local/weights.js";

const { cache: asked } = new Command("bench:local-lab")
  .description("Installs Ollama, fetches two small models, and runs bench/two-models.yaml on them. It resumes.")
  .option("--cache <folder>", "where the server, the models and the results are kept", ".local")
  .parse()
  .opts<{ cache: string }>();

const CLI = resolve(import.meta.dirname, "../dist/src/cli/main.js");
const MODELS = ["HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"];

const cache = resolve(asked);
const ollama = await Ollama.start(cache, 2);
for (const model of MODELS) await provide(ollama, cache, [model], "chat");
// Nothing else is passed on, so that the run uses none of the operator's own keys, models or data.
const env = { OLLAMA_BASE_URL: ollama.baseUrl, CASTAWAYS_MODEL_TIMEOUT: "600" };
const args = [CLI, "experiment", join(import.meta.dirname, "two-models.yaml"), "--out", "two-models", "--parallel", "2"];
const experiment = spawn(process.execPath, args, { cwd: cache, env, stdio: "inherit" });
// The experiment gets an interrupt too, and stops by itself.
process.on("SIGINT", () => {});
const [status] = await once(experiment, "exit");
console.log(`Those files are under ${cache}.`);
process.exit(status ?? 1);
