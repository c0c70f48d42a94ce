import { z } from "zod";

export const MAX_NAME_LENGTH = 24;

/** Words that would pass for the game's own voice, or that `/act` reads as something else. */
const RESERVED =
  /^(everyone|here|all|allies|host|the host|system|narrator|castaways|you|me|raft|explore|north|south|east|west|[a-z]\d{1,2}|player-\d+)$/i;

/** One whole emoji. Keycaps are left out, since they are built on * and #. */
const EMOJI_PATTERN = String.raw`(?![#*\d])(?:\p{RGI_Emoji}|\p{Extended_Pictographic})\ufe0f?`;
const EMOJI = new RegExp(EMOJI_PATTERN, "gv");

export const withoutEmoji = (name: string): string => name.replace(EMOJI, " ").replace(/\s+/g, " ").trim();

export const isOneEmoji = (text: string): boolean => text.match(EMOJI)?.[0] === text;

const isReserved = (name: string): boolean => RESERVED.test(name) || name in Object.prototype;

/** A name that Discord takes for a webhook post and that stays plain text everywhere. */
export const CharacterName = z
  .string()
  .transform((name) => name.normalize("NFKC").replace(/\s+/g, " ").trim())
  .pipe(
    z
      .string()
      .refine(
        (name) => name.length <= MAX_NAME_LENGTH,
        `can have at most ${MAX_NAME_LENGTH} characters, and an emoji counts as two or more`,
      )
      .refine(
        (name) => /^\p{L}[\p{L}\p{M}\p{N} '’_-]*$/u.test(name.replace(EMOJI, " ")),
        "must start with a letter, and hold only letters, digits, emoji, spaces, ' _ and -",
      )
      .refine((name) => !/discord|clyde/i.test(name), 'cannot contain "discord" or "clyde", which Discord refuses')
      .refine((name) => !isReserved(withoutEmoji(name)), "is a reserved word"),
  );
