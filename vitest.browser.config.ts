import { defineConfig } from "vitest/config";
import { PATIENCE } from "./test/support/patience.js";

export default defineConfig({
  test: {
    include: ["test/browser/**/*.test.ts"],
    expect: { poll: { timeout: PATIENCE } },
    testTimeout: PATIENCE,
    hookTimeout: PATIENCE,
  },
});
