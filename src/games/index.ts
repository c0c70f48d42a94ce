import type { Lineup, Models } from "../models/contract.js";
import { modelsIn } from "../models/prices.js";
import type { Scope } from "../store/scope.js";
import { Audience } from "./audience/index.js";
import type { Channel } from "./channel.js";
import { Courier } from "./courier.js";
import { Desk, type DeskOptions } from "./desk.js";
import { Hosting, type StartOptions } from "./hosting.js";
import { CommandRate, type Limits } from "./limits.js";
import { Plans } from "./plans.js";
import { Players } from "./players.js";
import { Privacy, type PrivacyOptions } from "./privacy/index.js";
import { Screening } from "./privacy/screening.js";
import { Reflecting } from "./reflecting.js";
import { Relevance } from "./relevance.js";
import { Remembering } from "./remembering.js";
import { Scheduler } from "./scheduler.js";
import { Schedules } from "./schedules.js";
import { type Budget, Spending } from "./spending.js";
import { Thinking } from "./thinking.js";
import { Turns } from "./turns.js";

export interface GamesOptions extends DeskOptions {
  channel: Channel;
  models: Models;
  lineup: Lineup;
  budget: Budget;
  /** The games that this process runs. Others may share the database. */
  scope: Scope;
  defaults?: Pick<StartOptions, "pace" | "deadline">;
  privacy?: PrivacyOptions;
  /** None by default. */
  limits?: Limits;
}

/** The application, as commands see it. */
export interface Games {
  desk: Desk;
  hosting: Hosting;
  commandRate: CommandRate;
  players: Players;
  plans: Plans;
  turns: Turns;
  reflecting: Reflecting;
  spending: Spending;
  courier: Courier;
  scheduler: Scheduler;
  schedules: Schedules;
  audience: Audience;
  screening: Screening;
  privacy: Privacy;
  models: Models;
  lineup: Lineup;
}

export function createGames(options: GamesOptions): Games {
  const desk = new Desk(options);
  desk.store.availability.watch(desk.log);
  const spending = new Spending(desk, options.budget, modelsIn(options.lineup));
  const { models, lineup } = options;
  const remembering = new Remembering(desk, new Relevance(desk, models, spending, lineup.embedding));
  const screening = new Screening(desk, options.privacy);
  const reflecting = new Reflecting(desk, models, lineup, spending, remembering, screening);
  const thinking = new Thinking(desk, models, lineup, spending, remembering, screening);
  const audience = new Audience({ desk, models, lineup, spending, screening });
  const turns = new Turns(desk, thinking, reflecting, audience, lineup.onOffer, options.channel.venue !== undefined);
  const courier = new Courier(desk, options.channel, options.scope);
  const hosting = new Hosting(desk, turns, courier, spending, options.defaults, options.limits?.gamesPerServer);
  return {
    desk,
    models,
    lineup,
    screening,
    audience,
    privacy: new Privacy(desk, options.privacy, options.scope),
    schedules: new Schedules(desk, hosting, options.scope),
    turns,
    reflecting,
    spending,
    courier,
    hosting,
    commandRate: new CommandRate(options.limits?.commandsPerMinute),
    players: new Players(desk),
    plans: new Plans(desk, turns),
    scheduler: new Scheduler(desk, turns, courier, options.scope),
  };
}
