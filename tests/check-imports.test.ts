import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "./support/command.ts";

test.each([
  ["packages/solver", 'import { draw } from "@oddsmith/engine";', 0],
  ["apps/cli", 'await import("@oddsmith/simulator/solve");', 0],
  ["packages/engine", 'import type { Chain } from "@oddsmith/solver";', 1],
  ["packages/solver", 'export * from "../../games/src/index.ts";', 1],
  ["packages/library", 'import { print } from "@oddsmith/terminal";', 1],
  ["apps/report", 'await import("@oddsmith/console");', 1],
  ["packages/solver", 'import "./other.ts";', 1],
  ["packages/unplaced", "", 1],
])("in %s, the check of %s exits %i", (part, source, status) => {
  const root = scratch();
  for (const folder of ["apps", "packages", `${part}/src`])
    mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, part, "src", "index.ts"), source);
  writeFileSync(join(root, part, "src", "other.ts"), 'import type { Chain } from "./index.ts";');
  const checked = spawnSync(process.execPath, [join(ROOT, "scripts", "check-imports.mjs"), root], {
    encoding: "utf8",
  });
  expect([checked.status, checked.stderr]).toEqual([status, ""]);
});
