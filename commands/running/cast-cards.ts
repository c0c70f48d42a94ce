import { chunk, clamp } from "es-toolkit";
import { allOf } from "../../src/common/text.js";
import { isChanged, MOST_ADDED } from "../../src/games/running/casts.js";
import { chooseCast, type Member } from "../../src/games/running/company.js";
import { SCRIPTED } from "../../src/models/providers.js";
import { type Button, button, type Menu } from "../../src/story/controls.js";
import { type Card, card } from "../../src/story/post.js";
import type { WorldFile } from "../../src/worlds/world.js";

const PAGE_LENGTH = 12;
/** In place of a model's name, for a character who takes whichever is dealt. */
export const ANY_MODEL = "any";

function marksOf(member: Member): string[] {
  if (member.removed) return ["left out"];
  return member.added !== null ? ["added here"] : isChanged(member) ? ["changed"] : [];
}

function lineOf(member: Member): string {
  const { icon, name, tagline, model } = member.persona;
  const marks = [...marksOf(member), ...(model ? [model] : [])];
  return `${icon} ${[name, tagline].filter(Boolean).join(", ")}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

export function listCard(file: WorldFile, company: Member[], asked: number, ...lines: string[]): Card {
  const world = file.id;
  const pages = chunk(company, PAGE_LENGTH);
  const page = clamp(asked, 1, pages.length);
  const shown = pages[page - 1] ?? [];
  const next = chooseCast(file, company, {}).map(({ name }) => name);
  const turn = (label: string, to: number): Button[] =>
    pages[to - 1] ? [button(label, "cast list", { world, page: to })] : [];
  return card("info", {
    title: `The cast of ${file.title}`,
    lines: [
      ...lines,
      `Next to play: ${allOf(next)}. A game takes its agents from the top of this list, unless /island start names them.`,
    ],
    sections: [{ title: "AI characters", lines: shown.map(lineOf) }],
    footer: `Page ${page} of ${pages.length} · ${company.filter(({ added }) => added !== null).length} of ${MOST_ADDED} added`,
    controls: [
      {
        placeholder: "Pick one to see or change",
        call: ["cast show", { world }],
        option: "who",
        choices: shown.map(({ persona: { icon, name, tagline } }) => ({
          label: `${icon} ${name}`,
          value: name,
          description: tagline || undefined,
        })),
      },
      [
        button("Add a character", "cast add", { world }, "good"),
        ...turn("Previous", page - 1),
        ...turn("Next", page + 1),
      ],
    ],
  });
}

function mindLine(model: string | undefined, onOffer: string[]): string {
  if (onOffer.every((offered) => offered === SCRIPTED))
    return "Mind: scripted, as the operator offers no model. It says ready-made lines, and only a model can act the part in full.";
  if (!model) return "Mind: whichever model is dealt.";
  return onOffer.includes(model) ? `Mind: ${model}.` : `Mind: ${model} is no longer on offer, so another is dealt.`;
}

export function memberCard(file: WorldFile, member: Member, onOffer: string[], ...lines: string[]): Card {
  const { icon, name, tagline, voice, tendencies, model } = member.persona;
  const them = { who: name, world: file.id };
  const minds: Menu = {
    placeholder: "Pick a model",
    call: ["cast mind", them],
    option: "to",
    choices: [ANY_MODEL, ...onOffer].map((value) => ({
      label: value === ANY_MODEL ? "Whichever model is dealt" : value,
      value,
      chosen: value === (model ?? ANY_MODEL),
    })),
  };
  const canReset = member.added === null && isChanged(member);
  return card("info", {
    lines,
    sections: [
      {
        title: `${icon} ${[name, tagline].filter(Boolean).join(", ")}`,
        lines: [
          `Voice: ${voice}`,
          ...(tendencies.length > 0 ? [`Personality: ${tendencies.join(" ")}`] : []),
          mindLine(model, onOffer),
        ],
      },
    ],
    footer: ["AI character", ...marksOf(member)].join(" · "),
    controls: [
      ...(onOffer.length > 1 ? [minds] : []),
      [
        button("Edit", "cast edit", them, "main"),
        ...(canReset ? [button("Reset", "cast reset", them)] : []),
        ...(member.removed ? [] : [button("Remove", "cast doubt", them, "bad")]),
        button("All the cast", "cast list", { world: file.id }),
      ],
    ],
  });
}
