import type { TerrainArt } from "../art/exhibit.js";

const SNOW = [240, 246, 251];

function snowed(colour: string, depth: number): string {
  const channels = SNOW.map((snow, index) => {
    const own = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
    return Math.round(own + (snow - own) * depth)
      .toString(16)
      .padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** In the sprites: the lit sides of trees and rocks, grass, and ripe grain. */
const UNDER_SNOW = /#(4aa866|86cf68|bcc5cc|7fb750|ffd95a|c49a44|ffc93c)\b/g;

export function wintry<Art extends TerrainArt>(art: Art): Art {
  return {
    ...art,
    ground: art.surface === "lava" ? art.ground : snowed(art.ground, art.surface ? 0.5 : 0.88),
    sprites: art.sprites.map((sprite) => sprite.replace(UNDER_SNOW, (colour) => snowed(colour, 0.85))),
  };
}
