import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.ts", "tests/*.test.ts"],
    setupFiles: ["tests/support/seeded-properties.ts"],
    globalSetup: ["tests/support/announce-skips.ts"],
    maxWorkers: "100%",
    // These only catch a hang: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
