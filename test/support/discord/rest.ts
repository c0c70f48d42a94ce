import { Hono } from "hono";
import { readBody } from "./body.js";
import { errorReply, Refusal } from "./errors.js";
import { type Faults, faultResponse } from "./faults.js";
import { GlobalLimit, payerOf } from "./global-limit.js";
import type { RecordedRequest } from "./records.js";
import { applicationRoutes } from "./routes/application.js";
import { channelRoutes } from "./routes/channels.js";
import type { Call, Env } from "./routes/common.js";
import { interactionRoutes } from "./routes/interactions.js";
import { messageRoutes } from "./routes/messages.js";
import { webhookRoutes } from "./routes/webhooks.js";
import type { State } from "./state.js";

const PREFIX = "/api/v10";
const TOKEN_IN_PATH = /^\/(webhooks|interactions)\/[^/]+\/[^/]+/;

export interface RestOptions {
  /** Discord's global limit, which is 50. There is none by default. */
  requestsPerSecond?: number;
  /** Gets each request once it is answered, in place of the list `requests`. */
  onRequest?: (request: RecordedRequest) => void;
}

export function restApp(state: State, faults: Faults, { requestsPerSecond = Infinity, onRequest }: RestOptions = {}) {
  const limit = new GlobalLimit(requestsPerSecond);
  const app = new Hono<Env>();
  const report = (c: Call, problem: string) => state.violations.push(`${c.req.method} ${c.req.path}: ${problem}`);

  function answerError(error: unknown, c: Call) {
    if (!(error instanceof Refusal)) {
      report(c, `the stand-in failed: ${error instanceof Error ? error.stack : error}`);
      return c.json({ code: 0, message: "500: Internal Server Error" }, 500);
    }
    if (!error.provoked) report(c, `${error.code} ${error.message}`);
    c.var.request.code = error.code;
    const { status, body } = errorReply(error.code);
    const errors = { _errors: [{ code: "INVALID", message: error.message }] };
    return c.json(error.code === 50035 ? { ...body, errors } : body, status);
  }

  app.get("/attachments/:id/:name", (c) => {
    const file = [...state.messages.values()].flatMap((m) => m.attachments).find(({ id }) => id === c.req.param("id"));
    return new Response(file?.data, { status: file ? 200 : 404 });
  });

  app.get("/ephemeral-attachments/:id/:name", (c) => {
    const data = state.uploads.get(c.req.param("id"));
    return new Response(data, { status: data ? 200 : 404 });
  });

  app.use(async (c, next) => {
    const request: RecordedRequest = {
      method: c.req.method,
      path: decodeURIComponent(new URL(c.req.url).pathname).replace(PREFIX, ""),
      query: c.req.query(),
      headers: c.req.header(),
      body: undefined,
      files: [],
    };
    c.set("request", request);
    const overLimit = limit.refusal(payerOf(request, state.applicationId), state.now());
    try {
      Object.assign(request, await readBody(c.req.raw));
      const fault = overLimit ? undefined : faults.take(request);
      request.fault = fault?.kind;
      if (fault?.storedWhen) {
        c.env.incoming.socket.resetAndDestroy();
        await fault.storedWhen;
      }
      if (overLimit) c.res = overLimit;
      else if (!fault || fault.afterStoring || fault.storedWhen) await next();
      if (typeof fault?.kind === "number") c.res = faultResponse(fault.kind, fault.retryAfter);
    } catch (error) {
      // A bot killed in mid-request has broken no rule.
      c.res = c.env.incoming.complete ? answerError(error, c) : c.body(null, 400);
    }

    const unanswered = typeof request.fault === "string";
    if (!unanswered) request.status = c.res.status;
    if (onRequest) onRequest(request);
    else state.requests.push(request);
    state.changed();
    if (request.fault === "reset" && !c.env.incoming.socket.destroyed) c.env.incoming.socket.resetAndDestroy();
    if (unanswered) await new Promise(() => {});
  });

  app.use(async (c, next) => {
    const { path, headers } = c.var.request;
    if (TOKEN_IN_PATH.test(path) || headers.authorization === `Bot ${state.token}`) return next();
    if (!headers.authorization) report(c, "no Authorization header");
    return c.json({ code: 0, message: "401: Unauthorized" }, 401);
  });

  // Interactions go before webhooks: follow-ups are webhook routes under the application's id.
  for (const routes of [applicationRoutes, channelRoutes, messageRoutes, interactionRoutes, webhookRoutes]) {
    app.route(PREFIX, routes(state));
  }
  app.notFound((c) => {
    report(c, "unknown route");
    return c.json({ code: 0, message: "404: Not Found" }, 404);
  });
  return app.onError(answerError);
}
