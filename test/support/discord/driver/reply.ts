import type { Interaction } from "../records.js";

/** The bot's answer to one interaction. `text` is as first shown; `message` and `followUps` stay up to date. */
export class Reply {
  readonly text: string;
  readonly ephemeral: boolean;

  constructor(readonly interaction: Interaction) {
    this.text = interaction.answer?.text ?? interaction.modal?.title ?? "";
    this.ephemeral = (interaction.answer ?? interaction.original)?.ephemeral ?? true;
  }

  get message() {
    const message = this.interaction.answer ?? this.interaction.original;
    if (!message) throw new Error(`The bot answered with the modal "${this.text}", not a message.`);
    return message;
  }

  get modal() {
    return this.interaction.modal;
  }

  get followUps() {
    return this.interaction.followUps;
  }
}
