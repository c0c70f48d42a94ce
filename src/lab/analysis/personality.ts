import { groupBy, meanBy, uniqBy } from "es-toolkit";
import { Trait } from "../../mechanics/personality.js";
import { clusteredCorrelation, type Point, plainCorrelation } from "../statistics/correlation.js";
import type { Reader } from "./figures.js";
import type { Seat } from "./sample.js";
import type { Link, Personality } from "./types.js";
import { UNJUDGED } from "./verdicts.js";

const characterOf = ({ agent }: Seat): string => `${Trait.options.map((trait) => agent.traits[trait])} ${agent.agent}`;

/** `seats` are one model's in one condition. A character is one point, however many games it was in. */
export function personalityOf(seats: Seat[], readers: Reader[]): Personality {
  const characters = Object.values(groupBy(seats, characterOf));
  const seedOf = (played: Seat[]): number => played[0]?.game.seed ?? 0;
  const isOnOneSeed = (played: Seat[]): boolean => played.every(({ game }) => game.seed === seedOf(played));
  const names = uniqBy(seats, ({ agent }) => agent.agent).length;
  const drawn = characters.length > names && characters.every(isOnOneSeed);
  const clusters = drawn ? Object.values(groupBy(characters, seedOf)) : [characters];

  const links = readers.flatMap(({ figure, part }) => {
    const habits = clusters.map((cluster) =>
      cluster.flatMap((played) => {
        const known = played.filter(({ game, agent }) => Number.isFinite(part(game, agent)));
        const traits = known[0]?.agent.traits;
        return traits ? { traits, value: meanBy(known, ({ game, agent }) => part(game, agent) ?? 0) } : [];
      }),
    );
    return Trait.options.flatMap((trait): Link[] => {
      const points = habits.map((cluster) => cluster.map(({ traits, value }): Point => [traits[trait], value]));
      // A character's own traits come with its seat, strategy and story, so no test could credit the trait.
      const correlation = drawn ? clusteredCorrelation(points) : plainCorrelation(points.flat());
      return correlation ? [{ trait, figure: figure.id, ...correlation, ...UNJUDGED }] : [];
    });
  });
  return { drawn, characters: characters.length, links };
}
