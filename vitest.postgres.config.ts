import { defineConfig } from "vitest/config";
import usual from "./vitest.config.js";

// The tests that open a database, on a real PostgreSQL server, and those in test/postgres that need one.
export default defineConfig({
  test: {
    ...usual.test,
    include: ["test/{postgres,store,games,money,commands,discord,hosting,audience,privacy,e2e}/**/*.test.ts"],
    exclude: [],
    globalSetup: "test/support/postgres-setup.ts",
  },
});
