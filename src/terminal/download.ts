import { writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import { messageOf, UserError } from "../common/errors.js";
import type { Card } from "../story/post.js";

/** Saves a reply's file, never over another, and says where it is. */
export function withFileSaved({ file, ...reply }: Card, folder = "."): Card {
  if (!file) return reply;
  const { name, ext } = parse(file.name);
  for (let copy = 1; ; copy++) {
    const path = resolve(folder, `${name}${copy > 1 ? `-${copy}` : ""}${ext}`);
    try {
      writeFileSync(path, file.text, { flag: "wx", mode: 0o600 });
      return { ...reply, lines: [...reply.lines, `Saved as ${path}`] };
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "EEXIST") continue;
      throw new UserError(`The file cannot be saved (${messageOf(error)}). Play from a folder that you can write to.`);
    }
  }
}
