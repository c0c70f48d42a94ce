import type { Mechanic } from "../engine/mechanic.js";
import { alliances } from "./alliances/index.js";
import { beasts } from "./beasts/index.js";
import { blight } from "./blight.js";
import { cache } from "./cache.js";
import { campfire } from "./campfire/index.js";
import { challenges } from "./challenges/index.js";
import { claims } from "./claims/index.js";
import { crafting } from "./crafting.js";
import { DELIVERY } from "./delivery/index.js";
import { faculties } from "./faculties.js";
import { FORGE } from "./forge/index.js";
import { gathering } from "./gathering.js";
import { host } from "./host.js";
import { land } from "./land/index.js";
import { orders } from "./orders/index.js";
import { packs } from "./packs/index.js";
import { personality } from "./personality.js";
import { promises } from "./promises/index.js";
import { proposals } from "./proposals.js";
import { raft } from "./raft/index.js";
import { reputation } from "./reputation/index.js";
import { sabotage } from "./sabotage.js";
import { seasons } from "./seasons/index.js";
import { survival } from "./survival.js";
import { talkAmong } from "./talk.js";
import { theft } from "./theft.js";
import { TOWN } from "./town/index.js";
import { trade } from "./trade/index.js";
import { treasure } from "./treasure/index.js";
import { VARIANTS } from "./variants/index.js";
import { weather } from "./weather.js";

/** Every mechanic that a world can list. Each follows those it requires, and hooks run in this order. */
export const MECHANICS: Mechanic[] = [
  land,
  packs,
  survival,
  gathering,
  crafting,
  cache,
  weather,
  talkAmong(() => MECHANICS),
  proposals,
  trade,
  alliances,
  raft,
  orders,
  theft,
  sabotage,
  promises,
  claims,
  campfire,
  host,
  blight,
  beasts,
  treasure,
  challenges,
  ...TOWN,
  ...DELIVERY,
  ...FORGE,
  ...VARIANTS,
  reputation,
  personality,
  seasons,
  faculties,
];
