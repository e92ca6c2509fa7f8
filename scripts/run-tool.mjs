// Runs a development tool, after installing and building whatever is missing.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, root } from "./ensure-built.mjs";

/** @type {Record<string, string>} */
const PACKAGE_OF = { biome: "@biomejs/biome", tsc: "typescript" };

await ensureBuilt();
const [tool, ...args] = process.argv.slice(2);
const folder = join(root, "node_modules", PACKAGE_OF[tool] ?? tool);
const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const { status } = spawnSync(process.execPath, [join(folder, bin[tool]), ...args], {
  cwd: root,
  stdio: "inherit",
});
process.exitCode = status ?? 1;
