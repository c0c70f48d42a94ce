import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { restore } from "../../src/store/backup/restore.js";
import { lockData } from "../../src/store/lock.js";
import { dataFolder } from "../support/data-folder.js";
import { tempFolder } from "../support/temp-folder.js";

test("beside the process that has the data, a game is refused and a backup is made", async () => {
  const [folder, cwd] = [await dataFolder(), tempFolder()];
  const castaways = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(PACKAGE_ROOT, "dist/src/cli/main.js"), ...args], {
      cwd,
      env: { CASTAWAYS_DATA: folder },
    });
  const unlock = await lockData(folder);
  await expect(castaways("play")).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("already using") });
  expect((await castaways("backup", "saved.gz")).stdout).toContain("Backed up 0 games");
  await unlock();
  expect(await restore(tempFolder(), join(cwd, "saved.gz"))).toMatchObject({ games: 0 });
});
