import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { attempt, uniqBy } from "es-toolkit";
import { z } from "zod";
import type { Command } from "../../commands/command.js";
import { clip, oneLine } from "../common/text.js";
import { Call, MAX_BUTTONS, MAX_CHOICES, MAX_ROWS, MAX_VALUE_LENGTH, type Menu, type Row } from "../story/controls.js";

const LIMITS = { id: 100, button: 80, choice: 100, placeholder: 100, modal: 45 };
const LONG_BOX_FROM = 120;
const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  good: ButtonStyle.Success,
  bad: ButtonStyle.Danger,
} as const;

/** A call, and for a menu the option that its choice fills. */
const Target = z.tuple([Call.def.items[0], Call.def.items[1], z.string().optional()]);
export type Target = z.infer<typeof Target>;

/** Labels show no markup, so they need no escapes. */
const label = (text: string, limit: number): string => clip(oneLine(text), limit) || "…";

/** The place comes first, because no two ids in a message may be the same. */
function idOf(place: number, target: Target): string {
  const id = `${place.toString(36)}${JSON.stringify(target)}`;
  if (id.length > LIMITS.id) throw new Error(`A control for "${target[0]}" carries too much.`);
  return id;
}

export function targetOf(customId: string): Target | undefined {
  return Target.safeParse(attempt(() => JSON.parse(customId.slice(1)))[1]).data;
}

function renderMenu({ placeholder, call, option, choices }: Menu, place: number): APIComponentInMessageActionRow[] {
  const usable = uniqBy(choices, ({ value }) => value).filter(({ value }) => value && value.length <= MAX_VALUE_LENGTH);
  const options = usable.slice(0, MAX_CHOICES).map((choice) => ({
    label: label(choice.label, LIMITS.choice),
    value: choice.value,
    description: choice.description && label(choice.description, LIMITS.choice),
    default: choice.chosen,
  }));
  if (options.length === 0) return [];
  const custom_id = idOf(place, [...call, option]);
  return [
    { type: ComponentType.StringSelect, custom_id, placeholder: label(placeholder, LIMITS.placeholder), options },
  ];
}

export function renderControls(rows: Row[] = []): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  let place = 0;
  const render = (row: Row): APIComponentInMessageActionRow[] =>
    Array.isArray(row)
      ? row.slice(0, MAX_BUTTONS).map((button) => ({
          type: ComponentType.Button,
          style: STYLES[button.style ?? "plain"],
          label: label(button.label, LIMITS.button),
          custom_id: idOf(place++, button.call),
        }))
      : renderMenu(row, place++);
  return rows
    .map(render)
    .filter((components) => components.length > 0)
    .slice(0, MAX_ROWS)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** The text boxes that must be filled in before this call can run, if there are any. */
export function formFor(command: Command, values: Call[1]): APIModalInteractionResponseCallbackData | undefined {
  const fields = Object.entries(command.form?.fields ?? {}).filter(([name]) => !(name in values));
  if (!command.form || fields.length === 0) return undefined;
  return {
    custom_id: idOf(0, [command.name, values]),
    title: label(command.form.title, LIMITS.modal),
    components: fields.map(([name, text = name]) => {
      const { required, max = 0, description = "" } = command.options[name] ?? {};
      return {
        type: ComponentType.Label,
        label: label(text, LIMITS.modal),
        component: {
          type: ComponentType.TextInput,
          custom_id: name,
          style: max >= LONG_BOX_FROM ? TextInputStyle.Paragraph : TextInputStyle.Short,
          placeholder: label(description, LIMITS.placeholder),
          max_length: max,
          required,
        },
      };
    }),
  };
}
