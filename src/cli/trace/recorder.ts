import { messageOf } from "../../common/errors.js";
import type { Caller, Meter, Models, Prompt, Receipt, Reply } from "../../models/contract.js";
import type { ErasureWatch } from "../../store/privacy/index.js";

/** One call to a model, with what came of it. */
export interface TracedCall extends Caller, Partial<Prompt> {
  model: string;
  /** What an embedding was asked for. */
  texts?: string[];
  startedAt: string;
  /** Queueing and retries included. */
  milliseconds: number;
  /** One for each request that went on the wire. */
  requests: Receipt[];
  reply?: Reply;
  vectors?: { count: number; size: number };
  fault?: string;
}

/** The same models, with each call reported as it finishes, unless a member erased their data while it was under way. */
export function traced(models: Models, report: (call: TracedCall) => void, watchErasures?: () => ErasureWatch): Models {
  async function watch<Result>(
    asked: Pick<TracedCall, "model" | "messages" | "schema" | "texts">,
    meter: Meter,
    call: (meter: Meter) => Promise<Result>,
    describe: (result: Result) => Partial<TracedCall>,
  ): Promise<Result> {
    const started = new Date();
    const requests: Receipt[] = [];
    const erased = watchErasures?.();
    const finish = async (ending: Partial<TracedCall>): Promise<void> => {
      const timing = { startedAt: started.toISOString(), milliseconds: Date.now() - started.getTime() };
      if (await erased?.()) return;
      report({ ...meter.caller, ...asked, ...timing, requests, ...ending });
    };
    const result = await call(keepingReceipts(meter, requests)).catch(async (error: unknown) => {
      await finish({ fault: messageOf(error) });
      throw error;
    });
    await finish(describe(result));
    return result;
  }

  return {
    complete: (request, meter) =>
      watch(
        request,
        meter,
        (watched) => models.complete(request, watched),
        (reply) => ({ reply }),
      ),
    embed: (model, texts, meter) =>
      watch(
        { model, texts },
        meter,
        (watched) => models.embed(model, texts, watched),
        (vectors) => ({ vectors: { count: vectors.length, size: vectors[0]?.length ?? 0 } }),
      ),
    profile: (model) => models.profile(model),
  };
}

function keepingReceipts(meter: Meter, receipts: Receipt[]): Meter {
  return {
    caller: meter.caller,
    async reserve(model, most) {
      const reservation = await meter.reserve(model, most);
      return {
        settle(receipt) {
          receipts.push(receipt);
          return reservation.settle(receipt);
        },
      };
    },
  };
}
