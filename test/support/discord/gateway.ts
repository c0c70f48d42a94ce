import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayIntentBits } from "discord.js";
import { groupBy } from "es-toolkit";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { guildPayload, userPayload } from "./payloads.js";
import { type State, shardOf } from "./state.js";

const { Guilds, GuildMembers, GuildPresences, MessageContent } = GatewayIntentBits;
const PRIVILEGED = GuildMembers | GuildPresences | MessageContent;
const GUILDS_PER_SHARD = 2500;

const shardSchema = z
  .tuple([z.int().min(0), z.int()])
  .refine(([id, count]) => id < count)
  .default([0, 1]);

const frameSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal([1, 3]) }),
  z.object({
    op: z.literal(2),
    d: z.object({ token: z.string(), intents: z.number(), shard: z.unknown().optional() }),
  }),
  z.object({ op: z.literal(6), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

interface Session {
  intents: number;
  shard: [id: number, count: number];
  /** Everything dispatched so far, for replay on resume. */
  frames: string[];
  socket?: WebSocket;
}

/** An event with no guild goes to shard 0. */
function isFor({ shard: [id, count] }: Session, name: string, data: unknown) {
  const event = data as { id?: string; guild_id?: string };
  const guildId = /^GUILD_(CREATE|UPDATE|DELETE)$/.test(name) ? event.id : event.guild_id;
  return shardOf(guildId ?? "0", count) === id;
}

export class Gateway {
  logins = 0;
  resumes = 0;
  private readonly sessions = new Map<string, Session>();
  private readonly shardsDown = new Set<number>();
  private readonly sockets: WebSocketServer;

  constructor(
    private readonly state: State,
    server: Server,
  ) {
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket) => (state.refusingSockets ? socket.close(4000) : this.greet(socket)));
    state.events.on("dispatch", (name, data) => {
      for (const session of this.sessions.values()) if (isFor(session, name, data)) this.send(session, name, data);
    });
  }

  get connected() {
    return [...this.sessions.values()].some((session) => session.socket);
  }

  /** Without a close code the connections are simply cut. */
  drop(code?: number) {
    for (const session of this.sessions.values()) session.socket = undefined;
    for (const socket of this.sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** It stays down until it is restored. It can then resume, and is sent what it missed. */
  dropShard(shard: number) {
    this.shardsDown.add(shard);
    for (const session of this.sessions.values()) {
      if (session.shard[0] !== shard) continue;
      session.socket?.close(4000);
      session.socket = undefined;
    }
  }

  restoreShard(shard: number) {
    this.shardsDown.delete(shard);
  }

  askToReconnect() {
    for (const socket of this.sockets.clients) socket.send(JSON.stringify({ op: 7, d: null }));
  }

  forgetSessions() {
    this.sessions.clear();
  }

  close() {
    this.drop();
    this.sockets.close();
  }

  private greet(socket: WebSocket) {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      this.receive(socket, String(data));
      this.state.changed();
    });
    socket.on("close", (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(id);
      }
      this.state.changed();
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  }

  private receive(socket: WebSocket, raw: string) {
    let frame: z.infer<typeof frameSchema>;
    try {
      frame = frameSchema.parse(JSON.parse(raw));
    } catch {
      return this.refuse(socket, 4002, `unknown frame ${raw.slice(0, 40)}`);
    }
    if (frame.op === 1) socket.send(JSON.stringify({ op: 11 }));
    if (frame.op !== 2 && frame.op !== 6) return;
    if (frame.d.token.replace(/^Bot /, "") !== this.state.token) socket.close(4004, "Authentication failed.");
    else if (frame.op === 2) this.identify(socket, frame.d.intents, frame.d.shard);
    else this.resume(socket, frame.d.session_id, frame.d.seq);
  }

  private identify(socket: WebSocket, intents: number, pair: unknown) {
    if (!Number.isInteger(intents) || intents < 0 || intents >= 2 ** 26)
      return this.refuse(socket, 4013, "bad intents");
    if (intents & PRIVILEGED) return this.refuse(socket, 4014, "privileged intents are not enabled");
    const shard = shardSchema.safeParse(pair).data;
    if (!shard) return this.refuse(socket, 4010, `bad shard ${JSON.stringify(pair)}`);
    if (this.shardsDown.has(shard[0])) return socket.close(4000);

    const { state } = this;
    const id = randomUUID();
    const session = { intents, shard, frames: [], socket };
    const guilds = [...state.guilds.values()].filter(
      (guild) => !guild.deleted && shardOf(guild.id, shard[1]) === shard[0],
    );
    if (guilds.length > GUILDS_PER_SHARD) return this.refuse(socket, 4011, "too many guilds for one shard");
    this.sessions.set(id, session);
    this.logins += 1;
    this.send(session, "READY", {
      v: 10,
      user: userPayload(state.bot),
      application: { id: state.applicationId, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: id,
      shard,
      resume_gateway_url: `ws://${state.host}`,
    });
    const live = [...state.channels.values()].filter(({ deleted }) => !deleted);
    const channels = groupBy(live, ({ guild }) => guild.id);
    for (const guild of guilds)
      this.send(session, "GUILD_CREATE", guildPayload(guild, channels[guild.id] ?? [], state.bot));
  }

  private resume(socket: WebSocket, id: string, seq: number) {
    const session = this.sessions.get(id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    if (this.shardsDown.has(session.shard[0])) return socket.close(4000);
    session.socket = socket;
    this.resumes += 1;
    for (const frame of session.frames.slice(seq)) socket.send(frame);
    this.send(session, "RESUMED", {});
  }

  private send(session: Session, name: string, data: unknown) {
    if (/^(GUILD|CHANNEL|THREAD)_/.test(name) && !(session.intents & Guilds)) return;
    const frame = JSON.stringify({ op: 0, t: name, s: session.frames.length + 1, d: data });
    session.frames.push(frame);
    session.socket?.send(frame);
  }

  private refuse(socket: WebSocket, code: number, reason: string) {
    this.state.violations.push(`Gateway closed with ${code}: ${reason}`);
    socket.close(code);
  }
}
