import { defineConfig } from "vitest/config";

// These install from the registry, so they are a step of CI and no part of `npm test`.
export default defineConfig({ test: { include: ["tests/install/*.test.ts"], testTimeout: 900_000 } });
