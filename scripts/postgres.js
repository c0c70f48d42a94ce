// A PostgreSQL server of our own, on loopback and in a temporary folder, for tests and benchmarks.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

function programs() {
  const installed = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...installed.reverse()];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("PostgreSQL's initdb was not found. Install the server, or put its bin folder on PATH.");
  return found;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** It is stopped and deleted when this process ends. Unless `durable`, it does not wait for the disk. */
export async function startPostgres({ durable = false } = {}) {
  const [bin, user, port] = [programs(), ordinaryUser(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), "castaways-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder, stdio: "pipe" });
  const settings = `-h 127.0.0.1 -p ${port} -k '' -c max_connections=200 -c fsync=${durable ? "on" : "off"}`;
  let running = false;
  const server = {
    url: new URL(`postgresql://castaways@127.0.0.1:${port}/postgres`),
    start() {
      run("pg_ctl", "start", "-l", join(folder, "log"), "-o", settings);
      running = true;
    },
    /** As in a crash. */
    stop() {
      if (running) run("pg_ctl", "stop", "-m", "immediate");
      running = false;
    },
    remove() {
      process.off("exit", server.remove);
      server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on("exit", server.remove);
  run("initdb", "-U", "castaways", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  server.start();
  return server;
}
