import { maxBy, minBy } from "es-toolkit";
import type { Rules } from "../../engine/rules.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { seen, type View } from "../../engine/view.js";
import { Alliances } from "../../mechanics/alliances/slice.js";
import { isEmpty, itemsIn, listItems } from "../../mechanics/items.js";
import { type RaftOutline, Rafts, type RaftView } from "../../mechanics/raft/slice.js";
import { type Opinions, Reputation } from "../../mechanics/reputation/slice.js";
import { Weather } from "../../mechanics/weather.js";
import type { Persona } from "../../worlds/world.js";
import { mentions } from "../memory/salience.js";

export interface Subject {
  persona: Persona;
  rules: Rules;
  view: View;
  open: boolean;
}

const progressOf = (raft: RaftOutline | null | undefined): number => (raft ? 1 + Number(raft.stocked) + raft.seats : 0);

/** What a scripted interviewee may go by. While the game is sealed, all of it is public. */
export class Outlook {
  readonly allies: ActorId[];
  readonly raft: RaftOutline | undefined;
  /** What its raft still lacks, in words. */
  readonly needs: string | undefined;
  /** Something that every raft is made of. */
  readonly material: string | undefined;
  /** Whether it means to betray, and may say so. */
  readonly scheming: boolean;
  /** Whether its public standing is bad. */
  readonly disgraced: boolean;
  readonly stormDue: boolean;
  readonly persona: Persona;
  readonly #view: View;
  readonly #rafts: RaftView | undefined;
  readonly #opinions: Opinions;

  constructor({ persona, rules, view, open }: Subject) {
    const reputation = seen(view, Reputation);
    this.#view = view;
    this.#rafts = seen(view, Rafts);
    this.#opinions = (open ? reputation?.opinions : reputation?.standing) ?? {};
    const mine = this.#rafts?.mine ?? undefined;
    this.allies = seen(view, Alliances)?.allies ?? [];
    this.raft = mine;
    this.needs = open && mine && !isEmpty(mine.needs) ? listItems(mine.needs) : undefined;
    this.material = rules.has(Rafts) ? itemsIn(rules.settings(Rafts).materials)[0] : undefined;
    this.scheming = open && persona.strategy === "betrayer";
    this.disgraced = (reputation?.standing[view.me]?.score ?? 0) < 0;
    this.stormDue = (seen(view, Weather)?.warnings.length ?? 0) > 0;
    this.persona = persona;
  }

  get others(): ActorId[] {
    const { names, status, me } = this.#view;
    return Object.keys(names)
      .filter((id) => id !== me && status[id] === ACTIVE)
      .sort();
  }

  /** Whether a raft has sailed and its own has no seat. */
  get doomed(): boolean {
    return Boolean(this.#rafts?.lastCall) && !this.raft?.seats;
  }

  /** The one it thinks worst of, if it thinks ill of any. */
  get enemy(): ActorId | undefined {
    const worst = minBy(this.others, (id) => this.opinionOf(id));
    return worst !== undefined && this.opinionOf(worst) < 0 ? worst : undefined;
  }

  /** Whoever outside its crew is furthest along. */
  get rival(): ActorId | undefined {
    return maxBy(
      this.others.filter((id) => !this.allies.includes(id)),
      (id) => this.leadOf(id),
    );
  }

  name(actor: ActorId): string {
    return this.#view.names[actor] ?? actor;
  }

  namedIn(text: string): ActorId | undefined {
    return this.others.find((id) => mentions(text, this.name(id)));
  }

  opinionOf(actor: ActorId): number {
    return this.#opinions[actor]?.score ?? 0;
  }

  /** How far another's raft is ahead of its own, by what all know of both. */
  leadOf(actor: ActorId): number {
    return progressOf(this.#rafts?.others.find(({ owners }) => owners.includes(actor))) - progressOf(this.raft);
  }
}
