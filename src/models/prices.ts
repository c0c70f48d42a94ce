import { calcPrice } from "@pydantic/genai-prices";
import { splitModel } from "./providers.js";

/** In millionths of a dollar. Null when the price is not known, which is not the same as free. */
export function priceOf(model: string, inputTokens: number, outputTokens: number): number | null {
  const { providerId, provider, id } = splitModel(model);
  if (provider.local) return 0;
  const price = calcPrice({ input_tokens: inputTokens, output_tokens: outputTokens }, id, { providerId });
  return price ? Math.ceil(price.total_price * 1e6) : null;
}
