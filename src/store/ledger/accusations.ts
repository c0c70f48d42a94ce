import { HOST } from "../../engine/state.js";
import type { Claim } from "../../generated/prisma/client.js";
import { Fact, isAccusation, type Wrong } from "../../mechanics/claims/fact.js";
import type { Database } from "../database.js";
import { originOf, type Scope, WITH_ORIGIN } from "./scope.js";

export interface Accusation {
  wrong: Wrong;
  /** The accuser's name. */
  by: string;
}

/** What has been said aloud against a person, oldest first, less what the reader may know to be false. */
export async function accusationsAgainst(database: Database, scope: Scope, person: string): Promise<Accusation[]> {
  const found = await database.claim.findMany({
    where: { game: scope.games, subject: { person }, OR: [{ secret: false }, { exposedTurn: { not: null } }] },
    orderBy: [{ game: { createdAt: "asc" } }, { eventNumber: "asc" }],
    include: WITH_ORIGIN,
  });
  const fallen = new Set<string>();
  const key = ({ gameId }: Claim, teller: string | null, wrong: Wrong): string => `${gameId}/${teller}/${wrong}`;
  return found.flatMap((claim) => {
    const fact = Fact.parse(claim.fact);
    if (!isAccusation(fact)) return [];
    const { open, name } = originOf(claim.game, scope);
    const speaker = claim.speakerActor ?? HOST;
    const disproved = (open || claim.exposedTurn !== null) && (claim.deceit || claim.truthful === false);
    // Gossip falls with the story that it passes on.
    if (disproved || fallen.has(key(claim, claim.namedTeller, fact.wrong))) {
      fallen.add(key(claim, speaker, fact.wrong));
      return [];
    }
    return claim.secret ? [] : { wrong: fact.wrong, by: name(speaker) };
  });
}
