import { invalid, Refusal } from "./errors.js";
import type { Upload } from "./records.js";

const MIB = 1024 * 1024;
export const FILE_LIMIT = 10 * MIB;

function json(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new Refusal(50109, "the body is not JSON");
  }
}

export async function readBody(request: Request): Promise<{ body: unknown; files: Upload[] }> {
  const bytes = Buffer.from(await request.arrayBuffer());
  const type = request.headers.get("content-type") ?? "";
  if (bytes.length === 0) return { body: undefined, files: [] };
  if (bytes.length > 25 * MIB) throw new Refusal(40005, "the request is over 25 MiB");
  if (type.startsWith("application/json")) return { body: json(bytes.toString()), files: [] };
  if (!type.startsWith("multipart/form-data")) throw invalid(`unknown content type "${type}"`);

  let body: unknown = {};
  const files: Upload[] = [];
  for (const [field, value] of await new Response(bytes, { headers: { "content-type": type } }).formData()) {
    const slot = /^files\[(\d+)]$/.exec(field)?.[1];
    if (field === "payload_json" && typeof value === "string") body = json(value);
    else if (!slot || typeof value === "string") throw invalid(`unknown form field "${field}"`);
    else if (value.size > FILE_LIMIT) throw new Refusal(40005, `${value.name} is over 10 MiB`);
    else files.push({ slot, filename: value.name, data: Buffer.from(await value.arrayBuffer()) });
  }
  return { body, files };
}
