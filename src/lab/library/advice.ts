/** The phrase reader advises a player, who has slash commands. A program has these instead. */
const INSTEAD: [string | RegExp, string][] = [
  [/\/help actions lists them( all)?/, 'The environment\'s "rules" list every action'],
  [", and /me has plans to pick from", ""],
  ["/me shows", "The observation shows"],
  ["and /say speaks", 'and a decision\'s "say" speaks'],
  ["whisper or /say.", "whisper or use /say."],
  ["use /say.", 'use a decision\'s "say".'],
];

export const forPrograms = (message: string): string =>
  INSTEAD.reduce((text, [command, instead]) => text.replace(command, instead), message);
