import type { Channel, Member, Message, Reply } from "./discord/index.js";

type Label = string | RegExp;
const fits = (label: string, wanted: Label) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

/** A member who only taps: buttons, menus and text boxes. It counts the taps, and keeps all that it was sent. */
export class Phone {
  taps = 0;
  readonly replies: Reply[] = [];
  #screen: Message | undefined;

  constructor(
    readonly member: Member,
    private readonly channel: Channel,
  ) {}

  /** The private message in front of the member. */
  get screen() {
    if (!this.#screen) throw new Error(`${this.member.name} has opened nothing.`);
    return this.#screen;
  }

  get buttons() {
    return this.screen.buttons.map(({ label }) => label ?? "");
  }

  choices(menu: Label = /./) {
    return this.screen.menus
      .filter(({ placeholder = "" }) => fits(placeholder, menu))
      .flatMap(({ options }) => options);
  }

  /** Taps a button on the latest public post that has it. */
  open(label = "My turn") {
    const post = this.channel.messages.findLast(({ buttons }) => buttons.some((button) => button.label === label));
    if (!post) throw new Error(`No post has the button "${label}".`);
    return this.tap(label, post);
  }

  tap(label: string, message = this.screen) {
    return this.#see(this.member.click(message, label));
  }

  pick(wanted: Label, placeholder: Label = /./, message = this.screen) {
    for (const menu of message.menus.filter((one) => fits(one.placeholder ?? "", placeholder))) {
      const choice = menu.options.find(({ label }) => fits(label, wanted));
      if (choice) return this.#see(this.member.select(message, choice.value, { menu: menu.custom_id }));
    }
    throw new Error(`No choice ${wanted} among: ${this.choices().map(({ label }) => label)}.\n${message.text}`);
  }

  /** Fills in the text box that the last tap opened. */
  type(text: string) {
    const opened = this.replies.at(-1) as Reply;
    const field = opened.modal?.components.find((part) => part.type === 18)?.label ?? "";
    return this.#see(this.member.submit(opened, { [field]: text }));
  }

  async join(name = "") {
    await this.open("Join");
    return this.type(name);
  }

  async #see(coming: Promise<Reply>) {
    this.taps++;
    const reply = await coming;
    this.replies.push(reply);
    const isRefusal = reply.followUps.length > 0;
    if (!reply.modal && !isRefusal) this.#screen = reply.message;
    return reply.text.replaceAll("\\", "");
  }
}
