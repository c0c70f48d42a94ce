import { InteractionResponseType as Answer, InteractionType, MessageFlags } from "discord.js";
import { Hono } from "hono";
import { z } from "zod";
import { invalid, Refusal } from "../errors.js";
import { blankMessage, edit, post } from "../messages.js";
import { messagePayload } from "../payloads.js";
import type { Interaction, Upload } from "../records.js";
import { choices } from "../rules/commands.js";
import { modal } from "../rules/components.js";
import { messageBody } from "../rules/message.js";
import { parse } from "../rules/parse.js";
import { existing, type State } from "../state.js";
import type { Call, Env } from "./common.js";

const FIRST_ANSWER_DUE = 3000;
const TOKEN_LIFE = 15 * 60_000;

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });

function fittingAnswers({ type, source }: Interaction): Answer[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Answer.ApplicationCommandAutocompleteResult];
  return [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    ...(source ? [Answer.DeferredMessageUpdate, Answer.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Answer.Modal]),
  ];
}

export function interactionRoutes(state: State) {
  const app = new Hono<Env>();

  /** After an injected fault, a late or repeated answer is the test's doing. */
  const disturbed = ({ token }: Interaction) => state.requests.some(({ fault, path }) => fault && path.includes(token));

  function blankAnswer(interaction: Interaction) {
    const message = blankMessage(state, existing(interaction.channel, 10003), state.bot);
    message.interactionId = interaction.id;
    return message;
  }

  function answerFirst(interaction: Interaction, type: Answer, data: unknown, files: Upload[]) {
    switch (type) {
      case Answer.ChannelMessageWithSource:
        interaction.original = post(state, blankAnswer(interaction), parse(messageBody, data), files);
        interaction.answer = interaction.original;
        break;
      case Answer.DeferredChannelMessageWithSource: {
        const placeholder = blankAnswer(interaction);
        placeholder.flags = MessageFlags.Loading | ((parse(messageBody, data).flags ?? 0) & MessageFlags.Ephemeral);
        state.messages.set(placeholder.id, placeholder);
        interaction.original = placeholder;
        break;
      }
      case Answer.DeferredMessageUpdate:
        interaction.original = interaction.source;
        break;
      case Answer.UpdateMessage:
        interaction.original = edit(state, existing(interaction.source, 10008), parse(messageBody, data), files);
        interaction.answer = interaction.original;
        break;
      case Answer.ApplicationCommandAutocompleteResult:
        interaction.choices = parse(z.object({ choices }), data).choices;
        break;
      case Answer.Modal:
        interaction.modal = parse(modal, data);
    }
    interaction.answerType = type;
  }

  function answered(c: Call) {
    const interaction = state.interactions.get(c.req.param("token") ?? "");
    if (!interaction) throw new Refusal(50027, "no such interaction token");
    if (!interaction.answerType) throw new Refusal(10015, "no first answer was given", disturbed(interaction));
    if (interaction.choices) throw new Refusal(10015, "autocomplete has no follow-ups");
    if (state.now() - interaction.createdAt > TOKEN_LIFE) throw new Refusal(50027, "the token lasts 15 minutes");
    existing(interaction.channel, 10003);
    return interaction;
  }

  app.post("/interactions/:id/:token/callback", (c) => {
    const interaction = state.interactions.get(c.req.param("token"));
    if (interaction?.id !== c.req.param("id")) throw new Refusal(10062, "no such interaction");
    if (interaction.answerType) throw new Refusal(40060, "there is one first answer", disturbed(interaction));
    if (state.now() - interaction.createdAt > FIRST_ANSWER_DUE) {
      throw new Refusal(10062, "the first answer is due in 3 s", disturbed(interaction));
    }
    const { type, data } = parse(callbackBody, c.var.request.body);
    if (!fittingAnswers(interaction).includes(type)) {
      throw invalid(`answer type ${type} does not fit interaction type ${interaction.type}`);
    }
    answerFirst(interaction, type, data ?? {}, c.var.request.files);

    if (c.req.query("with_response") !== "true") return c.body(null, 204);
    const { original } = interaction;
    return Response.json({
      interaction: {
        id: interaction.id,
        type: interaction.type,
        response_message_id: original?.id,
        response_message_loading: original?.loading,
        response_message_ephemeral: original?.ephemeral,
      },
      resource: { type, message: original && messagePayload(original, state) },
    });
  });

  app.post(`/webhooks/${state.applicationId}/:token`, (c) => {
    const interaction = answered(c);
    const { original } = interaction;
    const { files } = c.var.request;
    // The schema drops `username` and `avatar_url`, as Discord does for follow-ups.
    const body = parse(messageBody, c.var.request.body);
    const fills = original?.loading && !original.deleted;
    const message = fills ? edit(state, original, body, files) : post(state, blankAnswer(interaction), body, files);
    if (!fills) interaction.followUps.push(message);
    interaction.answer ??= message;
    return Response.json(messagePayload(message, state));
  });

  app.on(["GET", "PATCH", "DELETE"], `/webhooks/${state.applicationId}/:token/messages/:message`, (c) => {
    const interaction = answered(c);
    const { original, followUps } = interaction;
    const id = c.req.param("message");
    const message = existing(id === "@original" ? original : [original, ...followUps].find((m) => m?.id === id), 10008);
    if (c.req.method === "PATCH") {
      edit(state, message, parse(messageBody, c.var.request.body), c.var.request.files);
      interaction.answer ??= message;
    }
    if (c.req.method !== "DELETE") return Response.json(messagePayload(message, state));
    message.deleted = true;
    return c.body(null, 204);
  });

  return app;
}
