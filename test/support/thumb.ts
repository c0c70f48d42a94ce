import type { Call, Menu } from "../../src/story/controls.js";
import { Card } from "../../src/story/post.js";

type Run = (user: string, name: string, values?: Record<string, unknown>) => Promise<string>;
type Label = string | RegExp;
const fits = (label: string, wanted: Label) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

/** A private card, whose controls can be tapped with no Discord in between. An old one stays as it was. */
export class Screen {
  private constructor(
    private readonly run: Run,
    private readonly user: string,
    readonly card: Card,
  ) {}

  static async of(run: Run, user: string, command = "me", values: Call[1] = {}) {
    return new Screen(run, user, Card.parse(JSON.parse(await run(user, command, values))));
  }

  get text() {
    const { title, lines, sections = [], footer } = this.card;
    return [title, ...lines, ...sections.flatMap((one) => [one.title, ...one.lines]), footer]
      .filter(Boolean)
      .join("\n");
  }

  get buttons() {
    return (this.card.controls ?? []).flatMap((row) => (Array.isArray(row) ? row : []));
  }

  get labels() {
    return this.buttons.map(({ label }) => label);
  }

  get menus() {
    return (this.card.controls ?? []).filter((row): row is Menu => !Array.isArray(row));
  }

  choices(placeholder: Label = /./) {
    return this.menus.filter((menu) => fits(menu.placeholder, placeholder)).flatMap(({ choices }) => choices);
  }

  /** `more` is what a text box would add. */
  tap(wanted: Label, more: Call[1] = {}) {
    const found = this.buttons.find(({ label }) => fits(label, wanted));
    if (!found) throw new Error(`No button ${wanted} among ${this.labels}.\n${this.text}`);
    return Screen.of(this.run, this.user, found.call[0], { ...found.call[1], ...more });
  }

  pick(wanted: Label, placeholder: Label = /./, more: Call[1] = {}) {
    for (const { call, option, choices } of this.menus.filter((menu) => fits(menu.placeholder, placeholder))) {
      const found = choices.find(({ label }) => fits(label, wanted));
      if (found) return Screen.of(this.run, this.user, call[0], { ...call[1], [option]: found.value, ...more });
    }
    throw new Error(`No choice ${wanted} among ${this.choices().map(({ label }) => label)}.\n${this.text}`);
  }

  /** Takes each step in turn, as a button if there is one and otherwise as a choice. */
  async through(...steps: Label[]) {
    let screen: Screen = this;
    for (const step of steps)
      screen = await (screen.labels.some((label) => fits(label, step)) ? screen.tap(step) : screen.pick(step));
    return screen;
  }
}
