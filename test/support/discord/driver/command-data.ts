import { channelPayload, memberPayload, userPayload } from "../payloads.js";
import { BASE_PERMISSIONS } from "../permissions.js";
import type { User } from "../records.js";
import { fitsType, isBranch, type Option } from "../rules/commands.js";
import type { State } from "../state.js";
import { Channel } from "./channel.js";

export type Role = { role: { id: string; name: string } };
/** `url` and `size` replace what Discord would say of it. */
export type File = { filename: string; data: string | Uint8Array; url?: string; size?: number };
export type OptionValue = string | number | boolean | Channel | Role | File | { user: User };
export type OptionValues = Record<string, OptionValue>;

const names = (list: { name: string }[]) => list.map(({ name }) => name).join(", ") || "none";

function findCommand(state: State, guildId: string, line: string) {
  const [name, ...words] = line.replace(/^\//, "").split(" ");
  const available = state.commands.filter((c) => c.type === 1 && (c.guild_id ?? guildId) === guildId);
  const command = available.find((c) => c.name === name);
  if (!command) throw new Error(`/${name} is not registered. Registered: ${names(available)}.`);

  let options = command.options ?? [];
  const branches = words.map((word) => {
    const branch = options.find((option) => isBranch(option) && option.name === word);
    if (!branch) throw new Error(`/${name} has no subcommand "${word}". It has: ${names(options.filter(isBranch))}.`);
    options = branch.options ?? [];
    return branch;
  });
  if (options.some(isBranch)) throw new Error(`/${line} needs a subcommand: ${names(options)}.`);
  return { command, branches, options };
}

/** Why Discord's own client would not send this value, if it would not. */
function objection(option: Option, value: OptionValue) {
  if (value instanceof Channel) {
    const allowed = option.type === 7 && (option.channel_types?.includes(value.record.type) ?? true);
    return allowed ? undefined : "does not take this channel";
  }
  if (typeof value === "object" && "role" in value) return option.type === 8 ? undefined : "does not take a role";
  if (typeof value === "object" && "filename" in value) return option.type === 11 ? undefined : "does not take a file";
  if (typeof value === "object") return option.type === 6 || option.type === 9 ? undefined : "does not take a member";
  if (!fitsType(option.type, value)) return `is of type ${option.type}, which ${JSON.stringify(value)} is not`;
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    return `must be one of ${option.choices.map((choice) => choice.value).join(", ")}`;
  }
  const { min_value = -Infinity, max_value = Infinity, min_length = 1, max_length = 6000 } = option;
  if (typeof value === "number" && (value < min_value || value > max_value)) {
    return `must be from ${min_value} to ${max_value}`;
  }
  if (typeof value === "string" && (value.length < min_length || value.length > max_length)) {
    return `must be ${min_length} to ${max_length} characters long`;
  }
  return undefined;
}

/** The `data` of a slash command, or of its autocomplete when an option is in focus. */
export function commandData(state: State, guildId: string, line: string, values: OptionValues, focus?: string) {
  const { command, branches, options } = findCommand(state, guildId, line);
  const missing = options.filter((option) => option.required && !(option.name in values));
  if (missing.length && !focus) throw new Error(`/${line} needs: ${names(missing)}.`);

  const users: Record<string, unknown> = {};
  const members: Record<string, unknown> = {};
  const channels: Record<string, unknown> = {};
  const roles: Record<string, unknown> = {};
  const attachments: Record<string, unknown> = {};
  const permissions = String(BASE_PERMISSIONS);

  const leaves = Object.entries(values).map(([name, value]) => {
    const option = options.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`/${line} has no option "${name}". It has: ${names(options)}.`);
    const { type } = option;
    if (name === focus) {
      if (!option.autocomplete) throw new Error(`/${line}: "${name}" has no autocomplete.`);
      return { name, type, value: String(value), focused: true };
    }
    const problem = objection(option, value);
    if (problem) throw new Error(`/${line}: "${name}" ${problem}.`);
    if (typeof value !== "object") return { name, type, value };
    if (value instanceof Channel) {
      channels[value.id] = { ...channelPayload(value.record, state.bot.id), permissions };
      return { name, type, value: value.id };
    }
    if ("role" in value) {
      roles[value.role.id] = value.role;
      return { name, type, value: value.role.id };
    }
    if ("filename" in value) {
      const { data, ...told } = value;
      const [id, bytes] = [state.newId(), new Uint8Array(Buffer.from(data))];
      const url = `http://${state.host}/ephemeral-attachments/${id}/${encodeURIComponent(value.filename)}`;
      state.uploads.set(id, bytes);
      attachments[id] = { id, size: bytes.length, url, proxy_url: url, ephemeral: true, ...told };
      return { name, type, value: id };
    }
    users[value.user.id] = userPayload(value.user);
    members[value.user.id] = { ...memberPayload(value.user), user: undefined, permissions };
    return { name, type, value: value.user.id };
  });

  return {
    id: command.id,
    name: command.name,
    type: 1,
    guild_id: command.guild_id,
    options: branches.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], leaves),
    resolved: { users, members, channels, roles, attachments },
  };
}
