const INK = "#22303c";

const petals = [0, 72, 144, 216, 288]
  .map((turn) => `<ellipse cy="-9" rx="7" ry="9" fill="#ff5c8a" transform="rotate(${turn})"/>`)
  .join("");

/** What castaways wear, as SVG for a 100 by 100 picture. A silhouette still tells faces apart at a token's size. */
export const HEADGEAR: Record<string, string> = {
  captain: `<path d="M25 38 18 22Q50 3 82 22L75 38Z" fill="#fff"/><path d="M24 33H76V41Q50 52 24 41Z" fill="#1d3f72"/><circle cx="50" cy="23" r="5" fill="#ffc93c"/>`,
  cook: `<path d="M29 41V29C14 27 19 8 36 14 41 1 59 1 64 14 81 8 86 27 71 29V41Q50 36 29 41Z" fill="#fff"/><path d="M41 23V31M59 23V31" fill="none"/>`,
  topHat: `<path d="M32 37 29 10Q50 4 71 10L68 37Z" fill="#3b3350"/><path d="M31 26H69L68 37H32Z" fill="#e5484d"/><rect x="16" y="34" width="68" height="8" rx="4" fill="#3b3350"/>`,
  bobble: `<circle cx="50" cy="12" r="7" fill="#fff"/><path d="M23 39C23 9 77 9 77 39Z" fill="#2f6fd0"/><path d="M20 35Q50 27 80 35V46Q50 38 20 46Z" fill="#fff"/>`,
  straw: `<ellipse cx="50" cy="37" rx="42" ry="9" fill="#f6d06b"/><path d="M31 35C30 5 70 5 69 35Q50 40 31 35Z" fill="#f6d06b"/><path d="M32 27Q50 32 68 27L69 35Q50 40 31 35Z" fill="#e5484d"/>`,
  laurel: `<g fill="#58b957"><path d="M50 35Q36 19 50 6 64 19 50 35Z"/><path d="M45 37Q24 34 23 15 43 17 45 37ZM55 37Q76 34 77 15 57 17 55 37Z"/><path d="M40 39Q22 50 10 35 26 26 40 39ZM60 39Q78 50 90 35 74 26 60 39Z"/></g>`,
  fur: `<path d="M22 40C20 7 80 7 78 40Z" fill="#8a5a36"/><path d="M14 66V42Q14 31 28 30H72Q86 31 86 42V66Q80 74 75 66V44H25V66Q20 74 14 66Z" fill="#d9b48a"/>`,
  bandana: `<path d="M77 41Q88 27 94 38 88 44 80 44 93 48 89 59 79 56 77 41Z" fill="#e5484d"/><path d="M20 48C19 12 81 12 80 48Q50 36 20 48Z" fill="#e5484d"/><path d="M36 33h.1M50 28h.1M64 33h.1" stroke="#fff" stroke-width="6"/>`,
  pirate: `<path d="M10 40Q13 27 26 26 50-5 74 26 87 27 90 40 50 45 10 40Z" fill="#2c3140"/><path d="M43 21 57 33M57 21 43 33" stroke="#fff" stroke-width="4"/>`,
  flower: `<path d="M58 31Q40 38 30 22 48 14 58 31Z" fill="#58b957"/><g transform="translate(66 30)">${petals}<circle r="5" fill="#ffe066"/></g>`,
  diver: `<path d="M80 66Q88 60 85 44L82 20" fill="none" stroke-width="10"/><path d="M80 66Q88 60 85 44L82 20" fill="none" stroke="#ffc93c" stroke-width="5"/><path d="M25 28Q25 20 34 20H66Q75 20 75 28V36Q75 43 66 43H58Q50 33 42 43H34Q25 43 25 36Z" fill="#9be7f5" stroke-width="4"/><path d="M34 33 40 27" stroke="#fff"/>`,
  paperBoat: `<path d="M27 30 50 5 73 30Z" fill="#e3ebf2"/><path d="M12 24Q50 33 88 24L75 42H25Z" fill="#fff"/>`,
};

export const outlined = (shapes: string): string =>
  `<g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">${shapes}</g>`;

export const EYES: string[] = [
  `<path d="M39 57v4M61 57v4" stroke-width="7"/>`,
  `<path d="M33 61Q39 52 45 61M55 61Q61 52 67 61"/>`,
  `<path d="M39 57v4" stroke-width="7"/><path d="M55 61Q61 55 67 60"/>`,
  `<g fill="#fff" stroke-width="2"><circle cx="39" cy="59" r="7"/><circle cx="61" cy="59" r="7"/></g><path d="M41 59h.1M63 59h.1" stroke-width="7"/>`,
  `<path d="M32 56H45M55 56H68"/><path d="M40 59v1M63 59v1" stroke-width="7"/>`,
  `<g fill="#fff" stroke-width="2.5"><circle cx="38" cy="59" r="8.5"/><circle cx="62" cy="59" r="8.5"/><path d="M47 58h6M21 56l8 2M79 56l-8 2"/></g><path d="M38 59h.1M62 59h.1" stroke-width="6"/>`,
];

export const MOUTHS: string[] = [
  `<path d="M40 74Q50 84 60 74"/>`,
  `<path d="M39 73H61C60 88 40 88 39 73Z" fill="#d6455d" stroke-width="2.5"/>`,
  `<path d="M42 78Q54 81 61 73"/>`,
  `<path d="M38 73Q50 76 62 73C59 86 41 86 38 73Z" fill="#fff" stroke-width="2.5"/>`,
  `<path d="M44 76Q50 81 56 76"/>`,
];
