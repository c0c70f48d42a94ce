import type { Intent } from "../../src/engine/decision.js";
import { picked } from "../../src/games/play/picking.js";
import { movesFor, plansFor, repeatFor } from "../../src/games/play/seat.js";
import { keyOf } from "../../src/minds/menu/choice.js";
import { defineCommand } from "../command.js";
import { carried, MY, stamped } from "./controls.js";
import { counterCard } from "./deal.js";
import { answers, waitingFor } from "./inbox.js";
import { REPEAT } from "./panel.js";
import { change, notOnOffer, onTap } from "./turn.js";
import { whenSeen } from "./wording.js";

export const pickPlan = defineCommand({
  name: MY.plan,
  description: "Pick your work for the turn",
  audience: "player",
  hidden: true,
  options: { ...stamped, key: carried("the plan") },
  run: (context, { at, key }) =>
    onTap(context, at, (seat) => {
      const plan = key === REPEAT ? repeatFor(seat) : plansFor(seat).find(({ label }) => keyOf(label) === key);
      if (!plan || seat.line) return notOnOffer(context);
      return change(context, seat, picked(seat, plan));
    }),
});

export const pickMove = defineCommand({
  name: MY.move,
  description: "Add one of the world's own moves to your plan",
  audience: "player",
  hidden: true,
  options: { ...stamped, key: carried("the move") },
  run: (context, { at, key }) =>
    onTap(context, at, (seat) => {
      const move = movesFor(seat).find(({ label }) => keyOf(label) === key);
      return move ? change(context, seat, { added: move.intents }) : notOnOffer(context);
    }),
});

export const answer = defineCommand({
  name: MY.answer,
  description: "Answer an offer or an invitation",
  audience: "player",
  hidden: true,
  options: { ...stamped, reply: carried("the answer") },
  run: (context, { at, reply }) =>
    onTap(context, at, (seat) => {
      const [, type, ref] = /^(accept|decline|counter) (#\d+)$/.exec(reply.toLowerCase()) ?? [];
      const waiting = waitingFor(seat).find((one) => one.ref === ref);
      if (!waiting || !type) return notOnOffer(context);
      if (type === "counter") return counterCard(seat, waiting.ref) ?? notOnOffer(context);
      const edit = { added: [{ type, target: ref }], drops: (old: Intent) => answers(old, waiting) };
      return change(context, seat, edit, [`📨 Answered. ${whenSeen(seat, waiting.from, false)}`]);
    }),
});

export const pass = defineCommand({
  name: MY.pass,
  description: "Give up the floor without a word",
  audience: "player",
  hidden: true,
  options: stamped,
  run: (context, { at }) =>
    onTap(context, at, (seat) =>
      seat.line ? change(context, seat, { done: true }, ["🎙️ You pass the floor without a word."]) : notOnOffer(context),
    ),
});
