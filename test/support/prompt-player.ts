// A stand-in for a language model. It keeps no memory and imports nothing: all that it knows is in the prompt.

type Action = Record<string, string>;

export function readPrompt(text: string) {
  const heading = [...text.matchAll(/^# Turn (\d+)/gm)].at(-1);
  const now = text.slice(heading?.index);
  return {
    me: /^(?:# Your character|You play a character.*)\nYou are (\p{L}+)/mu.exec(text)?.[1] ?? "",
    turn: Number(heading?.[1]),
    reflecting: /take stock/.test(text),
    replying: !/plan turn \d+/i.test(now),
    /** The part that says how things stand. */
    now,
  };
}

function answers(me: string, now: string): Action[] {
  return now.split("\n").flatMap((line): Action[] => {
    const target = /#\d+/.exec(line)?.[0];
    if (!target || !/awaits your answer/.test(line)) return [];
    const haggle = me === "Bo" && /get 1 pearl/.test(line);
    return [haggle ? { type: "counter", target, give: "1 food", want: "2 pearls" } : { type: "accept", target }];
  });
}

function maraDeals(now: string): Action[] {
  if (/no allies/.test(now)) return [{ type: "invite", target: "Bo" }];
  const done = /trade with|awaits your answer|Your offer/.test(now);
  return done ? [] : [{ type: "offer", target: "Bo", give: "1 pearl", want: "1 food" }];
}

function work(me: string, now: string): Action[] {
  const go = (target: string): Action[] => [{ type: "go", target }];
  const load = [{ type: "take" }, { type: "deposit" }];
  const here = /You are at ([A-Z]\d+)/.exec(now)?.[1];
  const [, site, progress = ""] = /Your raft at ([A-Z]\d+)(.*)/.exec(now) ?? [];

  if (Number(/Stamina (\d+)/.exec(now)?.[1]) <= 3) return [...go("grove"), { type: "gather", item: "food" }];
  if (/no allies/.test(now)) return [...go("wreck"), ...go("wreck")];
  if (!site) return me === "Mara" ? [...go("beach"), ...load] : [];
  if (here !== site) return [...go(site), ...go(site)];
  if (/still needs/.test(progress)) return [...load, ...load];
  return /(\d+) of \1 seats/.test(progress) ? [{ type: "launch" }] : [{ type: "take" }, { type: "build" }];
}

/**
 * Mara allies with Bo and buys his food, at a price that he counters. They build from whatever lies on their beach,
 * and sail. Anyone else waits at the wreck and accepts every offer.
 */
export function playFromPrompt(text: string): string {
  const { me, turn, replying, reflecting, now } = readPrompt(text);
  if (reflecting) return JSON.stringify({ plan: `${me} means to sail.` });
  const actions = [
    ...answers(me, now),
    ...(replying ? [] : [...(me === "Mara" ? maraDeals(now) : []), ...work(me, now)]),
  ];
  const deal = actions.find(({ type = "" }) => ["invite", "offer", "counter", "accept"].includes(type));
  const say = deal ? `${me} here on day ${turn}, and I ${deal.type}.` : turn === 1 ? `Call me ${me}.` : "";
  return JSON.stringify({ thought: `What ${me} keeps quiet`, say, actions });
}
