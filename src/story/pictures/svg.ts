export const INK = "#22303c";
export const SHADOW = "#10202c50";

export const square = (shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shapes}</svg>`;

export const outlined = (shapes: string, ink: string = INK, width = 2.5): string =>
  `<g stroke="${ink}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${shapes}</g>`;

export const shape = (colour: string, path: string): string => `<path d="${path}" fill="${colour}"/>`;

/** Light or shade, with no outline. */
export const tint = (colour: string, path: string): string => `<path d="${path}" fill="${colour}" stroke="none"/>`;

export const lines = (colour: string, width: number, path: string): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const dot = (colour: string, x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

export const placed = (shapes: string, x: number, y: number, scale = 1, turn = 0): string =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${shapes}</g>`;

export const shadow = (x: number, y: number, radius: number): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${radius / 3.5}" fill="#12301c" opacity=".2" stroke="none"/>`;
