import { DefaultRestOptions } from "discord.js";
import { Attached } from "../../commands/running/upload.js";
import { UserError } from "../common/errors.js";
import { echo } from "../common/text.js";
import { tooLarge } from "../worlds/file/limits.js";

const ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const PATIENCE_MS = 10_000;

/** Discord's own hosts for attachments, and the stand-in or proxy that the operator has set. */
export function isAttachmentUrl(url: string, api: string): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, pathname } = new URL(url);
  const own = api === DefaultRestOptions.api ? [] : [new URL(api).origin];
  return own.includes(origin) || (ORIGINS.includes(origin) && /^\/(ephemeral-)?attachments\//.test(pathname));
}

/** Undefined once the body passes the cap, whatever size it claimed. */
async function download(url: string, mostBytes: number, patienceMs: number): Promise<Uint8Array | undefined> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`status ${response.status}`);
  }
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of response.body ?? []) {
    size += part.length;
    if (size > mostBytes) return undefined;
    parts.push(part);
  }
  return Buffer.concat(parts);
}

export function attached(
  { name, url, size }: { name: string; url: string; size: number },
  api: string,
  patienceMs = PATIENCE_MS,
): Attached {
  return new Attached(name, async (mostBytes) => {
    if (!isAttachmentUrl(url, api))
      throw new UserError(`${echo(name)} is not on Discord's servers, so it was not fetched. Attach the file itself.`);
    const failed = (cause: unknown): never => {
      throw new UserError(`${echo(name)} could not be fetched from Discord. Attach it again.`, { cause });
    };
    const bytes = size <= mostBytes && (await download(url, mostBytes, patienceMs).catch(failed));
    if (!bytes) throw new UserError(`${echo(name)}: ${tooLarge(mostBytes)}`);
    return bytes;
  });
}
