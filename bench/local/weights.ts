import { createWriteStream, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { EnvHttpProxyAgent, fetch } from "undici";
import { UserError } from "../../src/common/errors.js";
import type { Ollama } from "./ollama.js";

/** The best first. All use the ChatML template. */
export const CHAT_MODELS = [
  "Qwen/Qwen2.5-1.5B-Instruct",
  "HuggingFaceTB/SmolLM2-1.7B-Instruct",
  "Qwen/Qwen2.5-0.5B-Instruct",
  "HuggingFaceTB/SmolLM2-360M-Instruct",
  "HuggingFaceTB/SmolLM2-135M-Instruct",
];
export const EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2";

const HUB = process.env.HF_ENDPOINT ?? "https://huggingface.co";
const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];
const POOLING = "1_Pooling/config.json";
const EMBEDDING_FILES = ["modules.json", POOLING, "special_tokens_map.json"];

const CHAT_SETTINGS = `TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx 4096`;

const proxied = process.env.HTTPS_PROXY ?? process.env.https_proxy;

async function download(repository: string, files: string[], folder: string): Promise<boolean> {
  const dispatcher = proxied ? new EnvHttpProxyAgent() : undefined;
  for (const file of files) {
    const { ok, status, body } = await fetch(`${HUB}/${repository}/resolve/main/${file}`, { dispatcher });
    if (!ok || !body) {
      console.error(`${repository} cannot be had: HTTP ${status} for ${file}.`);
      return false;
    }
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    await pipeline(body, createWriteStream(join(folder, file)));
  }
  return true;
}

/** Ollama's converter sees no subfolders, so the pooling settings join the model's own. */
function flattenPooling(folder: string): void {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const config = { ...JSON.parse(read(POOLING)), ...JSON.parse(read("config.json")) };
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "modules.json"), read("modules.json").replace(dirname(POOLING), "."));
  rmSync(join(folder, POOLING));
}

/** Gives Ollama the first of these models that can be had, and returns its name there. */
export async function provide(
  ollama: Ollama,
  cache: string,
  repositories: string[],
  use: "chat" | "embedding",
): Promise<string> {
  const present = await ollama.command("list");
  for (const repository of repositories) {
    const name = repository.replace(/^.*\//, "").toLowerCase();
    if (present.includes(`${name}:`)) return name;
    const folder = join(cache, "weights", name);
    if (!(await download(repository, use === "chat" ? FILES : [...FILES, ...EMBEDDING_FILES], folder))) continue;
    console.error(`Converting ${repository}.`);
    if (use === "embedding") flattenPooling(folder);
    const modelfile = join(folder, "Modelfile");
    const settings = `PARAMETER num_thread ${availableParallelism()}\n${use === "chat" ? CHAT_SETTINGS : ""}`;
    writeFileSync(modelfile, `FROM .\n${settings}\n`);
    // The smallest models lose too much at four bits.
    const bits = /\db-/.test(name) ? "q4_K_M" : "q8_0";
    await ollama.command("create", name, "-f", modelfile, ...(use === "chat" ? ["-q", bits] : []));
    rmSync(folder, { recursive: true });
    return name;
  }
  throw new UserError("No model could be downloaded. Check the connection, or name another with --model.");
}
