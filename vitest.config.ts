import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.ts", "tests/*.test.ts"],
    // No test speaks TLS, and reading these would more than double each start of Node.
    env: { NODE_EXTRA_CA_CERTS: "" },
    setupFiles: ["tests/support/seeded-properties.ts"],
    globalSetup: ["tests/support/announce-skips.ts"],
    tags: [
      { name: "full", description: "Long statistical and end-to-end runs, which `npm test` leaves out." },
    ],
    // Many tests wait for a process or a timer, so there is one worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
    // These only catch a hang: speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
