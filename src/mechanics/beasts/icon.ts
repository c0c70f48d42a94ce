const LOOKS: [icon: string, names: RegExp][] = [
  ["🐗", /\b(boar|hog|pig)\b/i],
  ["🐺", /wolf\b/i],
  ["🐊", /\b(crocodile|alligator|caiman)\b/i],
  ["🐻", /\bbear\b/i],
  ["🐅", /\btiger\b/i],
  ["🦁", /\blion\b/i],
  ["🐍", /\b(snake|serpent|python)\b/i],
  ["🐉", /\bdragon\b/i],
];
const TRACKS = "🐾";

export const BEAST_ICONS = [...LOOKS.map(([icon]) => icon), TRACKS];

/** A world names its beast freely, so one that is not known here shows only its tracks. */
export const beastIcon = (name: string): string => LOOKS.find(([, names]) => names.test(name))?.[0] ?? TRACKS;
