import { dot, INK, lines, outlined, placed, shape, square, tint } from "./svg.js";

export interface MarkArt {
  icon: string;
  /** Its word in the legend. */
  word: string;
  sprite: string;
}

export const SHIP = "⛵";
/** The label of a mark with this icon is the name of a place. */
export const PLACE_NAME = "🪧";

/** Marks that tell of the ground itself, and so tint their tile and lie under whoever stands on it. */
export const WASHES: Map<string, string> = new Map([
  ["🍂", "#9a7648c8"],
  ["🔥", "#ff5a1f70"],
]);

const drawn = (...parts: string[]): string => square(outlined(parts.join(""), INK, 4));

const PIN: MarkArt = {
  icon: "📍",
  word: "marker",
  sprite: drawn(
    shape("#e5484d", "M50 92C34 68 22 56 22 38A28 28 0 0 1 78 38C78 56 66 68 50 92Z"),
    dot("#fff", 50, 38, 11),
  ),
};

const MARKS: MarkArt[] = [
  {
    icon: "📦",
    word: "supplies",
    sprite: drawn(
      shape("#e0a458", "M15 17H85V85H15Z"),
      shape("#b97a3a", "M27 29H73V73H27Z"),
      shape("#e0a458", "M27 63 63 29H73V39L37 73H27Z"),
    ),
  },
  {
    icon: "🐗",
    word: "beast",
    sprite: drawn(
      shape("#5d3b2a", "M18 42 10 12 40 24ZM82 42 90 12 60 24Z"),
      shape("#8a5a3c", "M50 14 60 22C96 30 96 90 50 90S4 30 40 22Z"),
      shape("#f0a8a0", "M34 68C34 50 66 50 66 68 66 84 34 84 34 68Z"),
      shape("#fff", "M32 80Q14 74 18 52 24 66 34 68ZM68 80Q86 74 82 52 76 66 66 68Z"),
      lines(INK, 6, "M31 40 42 46M69 40 58 46M45 66v3M55 66v3"),
    ),
  },
  {
    icon: "💎",
    word: "treasure",
    sprite: drawn(
      shape("#3cc4f5", "M28 18H72L92 42 50 90 8 42Z"),
      shape("#c4f1ff", "M50 18 66 42 50 90 34 42Z"),
      lines(INK, 3, "M8 42H92"),
    ),
  },
  {
    icon: "🥀",
    word: "blight",
    sprite: drawn(
      lines("#6b5a2a", 8, "M34 90C24 50 30 12 54 14Q68 16 68 34"),
      shape("#a08a3c", "M30 62Q10 52 8 78 24 78 30 62Z"),
      shape(
        "#9c2f56",
        "M68 30C88 32 92 54 88 66L77 58 69 70 60 58 49 66C46 52 50 32 68 30ZM68 80Q82 76 84 88 72 94 68 80Z",
      ),
    ),
  },
  {
    icon: "🏁",
    word: "challenge",
    sprite: drawn(
      tint("#fff", "M22 14H88V62H22Z"),
      tint(INK, "M22 14h22v16H22ZM66 14h22v16H66ZM44 30h22v16H44ZM22 46h22v16H22ZM66 46h22v16H66Z"),
      lines(INK, 4, "M22 14H88V62H22"),
      lines(INK, 8, "M20 12V90"),
    ),
  },
  {
    icon: "❔",
    word: "rumour",
    sprite: drawn(lines("#7a4fd0", 15, "M30 34C30 8 72 8 72 34 72 50 50 48 50 62M50 85v.1")),
  },
  {
    icon: "✨",
    word: "changed",
    sprite: drawn(shape("#ffd43b", "M50 6Q56 44 94 50 56 56 50 94 44 56 6 50 44 44 50 6Z")),
  },
  {
    icon: SHIP,
    word: "ship",
    sprite: drawn(
      lines(INK, 4, "M50 4V72"),
      shape("#fff", "M55 10Q86 32 88 62H55ZM45 20Q22 40 15 62H45Z"),
      tint("#ff6b5c", "M57 38H78L84 50H57Z"),
      shape("#b97b45", "M5 69H95Q88 93 70 93H28Q12 93 5 69Z"),
      lines("#ffe28a", 6, "M32 80h.1M50 80h.1M68 80h.1"),
    ),
  },
  { icon: "🛶", word: "raft", sprite: raftSprite([1, 1]) },
];

export const markArt = (icon: string): MarkArt => MARKS.find((art) => art.icon === icon) ?? PIN;

/** Loose logs at first, then a lashed deck with a mast, and a sail once it has a seat. */
export function raftSprite([materials = 0, ...seats]: number[]): string {
  const log = (y: number, turn: number): string =>
    placed(shape("#c68a4a", "M-34-6H34A6 6 0 0 1 34 6H-34A6 6 0 0 1-34-6Z") + dot("#f0cf94", 34, 0, 6), 50, y, 1, turn);
  if (materials < 1) return square(outlined(log(62, -9) + log(76, 4) + (materials < 0.5 ? "" : log(86, -3)), INK, 3));
  const cloth = "M20 12H80Q90 34 82 56H18Q26 34 20 12Z";
  const stripes = seats.every((seat) => seat === 1)
    ? tint("#ff6b5c", "M33 14H44Q52 34 44 55H32Q40 34 33 14ZM57 14H68Q77 34 69 55H57Q65 34 57 14Z")
    : "";
  const furled =
    lines("#fff1c9", 2, "M22 16 16 68M78 16 84 68") + shape("#fff", "M18 12H82Q84 27 66 21 50 29 34 21 16 27 18 12Z");
  const deck = [66, 76, 86].map((y) => log(y, 0)).join("") + lines("#fff1c9", 4, "M27 62V90M68 62V90");
  const mast = shape("#8a5a36", "M47 3H53V68H47Z");
  return square(outlined(deck + mast + (seats[0] === 1 ? shape("#fff", cloth) + stripes : furled), INK, 3));
}

const CLOUD = "M22 72A15 15 0 0 1 21 42 21 21 0 0 1 60 32 15 15 0 0 1 80 44 14 14 0 0 1 78 72Z";
const BOLT = shape("#ffd43b", "M50 52H66L57 68H69L42 97 48 76H37Z");

export const cloudSprite = (light: string, shade: string): string =>
  square(placed(tint(shade, CLOUD), 0, 5) + tint(light, CLOUD));

export const THUNDERCLOUD: string = square(outlined(placed(shape("#5b667f", CLOUD), 0, -10) + BOLT, "#252c40", 2.5));

export const SUN: string = square(
  outlined(
    [0, 45, 90, 135].map((turn) => placed(lines("#ffe066", 6, "M0-44V-35M0 44V35"), 50, 50, 1, turn)).join("") +
      dot("#ffd43b", 50, 50, 25),
    "#fff3b0",
  ),
);

export const COMPASS: string = square(
  outlined(
    `<circle cx="50" cy="50" r="27" fill="none"/>${shape("#e3f4fb", "M50 6 58 42 94 50 58 58 50 94 42 58 6 50 42 42Z")}${shape("#ff6b5c", "M50 6 58 42 50 50 42 42Z")}`,
    "#e3f4fb",
  ),
);
