import { ENGLISH } from "../worlds/language.js";
import type { Persona, World } from "../worlds/world.js";

export function describePersona({ name, tagline, voice, tendencies }: Persona): string {
  return [`You are ${[name, tagline].filter(Boolean).join(", ")}.`, `Your voice: ${voice}`, ...tendencies].join("\n");
}

/** Empty for English, which the rest of a prompt is written in. */
export function languageRule({ language }: World): string {
  return language === ENGLISH
    ? ""
    : `Think, speak and whisper only in ${language}. JSON keys, action types, items and the set forms stay in English.`;
}
