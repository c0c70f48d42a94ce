import type { Mechanic } from "../engine/mechanic.js";
import { alliances } from "./alliances.js";
import { cache } from "./cache.js";
import { gathering } from "./gathering.js";
import { land } from "./land/index.js";
import { packs } from "./packs/index.js";
import { proposals } from "./proposals.js";
import { raft } from "./raft/index.js";
import { reputation } from "./reputation.js";
import { survival } from "./survival.js";
import { talk } from "./talk.js";
import { theft } from "./theft.js";
import { trade } from "./trade/index.js";
import { weather } from "./weather.js";

/** Every mechanic that a world can list. Each follows those it requires, and hooks run in this order. */
export const MECHANICS: Mechanic[] = [
  land,
  packs,
  survival,
  gathering,
  cache,
  weather,
  talk,
  proposals,
  trade,
  alliances,
  raft,
  theft,
  reputation,
];
