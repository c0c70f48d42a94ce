import type { Models } from "../models/client.js";
import type { Channel } from "./channel.js";
import { Courier } from "./courier.js";
import { Desk, type DeskOptions } from "./desk.js";
import { Hosting, type Place, type StartOptions } from "./hosting.js";
import { Plans } from "./plans.js";
import { Players } from "./players.js";
import { Scheduler } from "./scheduler.js";
import { Turns } from "./turns.js";

export interface GamesOptions extends DeskOptions {
  channel: Channel;
  models: Models;
  modelsOnOffer: string[];
  callLimit: number;
  /** The games that this process runs. Others may share the database. */
  scope: Partial<Pick<Place, "platform" | "channelId">>;
  defaults?: Pick<StartOptions, "pace" | "deadline">;
}

/** The application, as commands see it. */
export interface Games {
  desk: Desk;
  hosting: Hosting;
  players: Players;
  plans: Plans;
  turns: Turns;
  courier: Courier;
  scheduler: Scheduler;
}

export function createGames(options: GamesOptions): Games {
  const desk = new Desk(options);
  const turns = new Turns(desk, options.models, options.modelsOnOffer, options.callLimit);
  const courier = new Courier(desk, options.channel);
  return {
    desk,
    turns,
    courier,
    hosting: new Hosting(desk, turns, courier, options.defaults),
    players: new Players(desk),
    plans: new Plans(desk, turns),
    scheduler: new Scheduler(desk, turns, courier, options.scope),
  };
}
