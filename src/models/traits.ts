import type { Effort, Endpoint, Provider } from "./providers.js";

const SMALL_BILLIONS = 3;

/** Models that think before they answer, with the least effort that each accepts. The first match counts. */
const THINKERS: [name: RegExp, least: Effort][] = [
  [/(^|\/)gpt-5(-mini|-nano)?(-\d{4}-\d\d-\d\d)?$/, "minimal"],
  [/(^|\/)(o\d(-|$)|gpt-[5-9](?!.*chat))|gpt-oss|gemini-(2\.5|[3-9])/, "low"],
  [/deepseek-(r1|reasoner)|qwq|magistral|thinking/, "low"],
  [/qwen3(?!.*(instruct|coder))/, "none"],
];

const THINKING_VALUES: Record<Provider["thinkingField"], (effort: Effort) => unknown> = {
  reasoning_effort: (effort) => effort,
  reasoning: (effort) => ({ effort }),
  thinking: (effort) => ({ type: effort === "none" ? "disabled" : "enabled" }),
  enable_thinking: (effort) => effort !== "none",
  chat_template_kwargs: (effort) => ({ enable_thinking: effort !== "none" }),
};

/** Whether a model is expected to think, and the value of the provider's thinking field, if one is to be sent. */
export function thinkingOf(id: string, { provider, effort: chosen }: Endpoint): { thinks: boolean; value: unknown } {
  const least = THINKERS.find(([name]) => name.test(id.toLowerCase()))?.[1];
  const effort = chosen ?? least ?? (provider.thinkingOptional ? "none" : undefined);
  return {
    thinks: effort !== undefined && effort !== "none",
    value: effort && THINKING_VALUES[provider.thinkingField](effort),
  };
}

/** Whether the name states a small size. The 7b of 8x7b, the 3b of a3b and a context of 1m are not sizes. */
export function soundsSmall(id: string): boolean {
  const sizes = [...id.toLowerCase().matchAll(/(?<![a-z\d.])(?:(\d+(?:\.\d+)?)b|(\d{2,})m)(?![a-z\d])/g)];
  const billions = sizes.map(([, whole, millions]) => Number(whole ?? Number(millions) / 1000));
  return billions.length > 0 && Math.max(...billions) < SMALL_BILLIONS;
}
