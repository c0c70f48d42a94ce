import { z } from "zod";

export const MAX_NAME_LENGTH = 24;

/** Words that would pass for the game's own voice, or that `/act` reads as something else. */
const RESERVED =
  /^(everyone|here|all|allies|host|the host|system|narrator|castaways|you|me|raft|explore|north|south|east|west|[a-z]\d{1,2}|player-\d+)$/i;

/** A name that Discord takes for a webhook post and that stays plain text everywhere. */
export const CharacterName = z
  .string()
  .transform((name) => name.normalize("NFKC").replace(/\s+/g, " ").trim())
  .pipe(
    z
      .string()
      .max(MAX_NAME_LENGTH, `can have at most ${MAX_NAME_LENGTH} characters`)
      .regex(
        /^\p{L}[\p{L}\p{M}\p{N} '’_-]*$/u,
        "must start with a letter, and hold only letters, digits, spaces, ' _ and -",
      )
      .refine((name) => !/discord|clyde/i.test(name), 'cannot contain "discord" or "clyde", which Discord refuses')
      .refine((name) => !RESERVED.test(name) && !(name in Object.prototype), "is a reserved word"),
  );
