// Lets `npm start` and `npm test` work on a machine that has only Node. Plain JavaScript, because it runs
// before anything is installed.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

let announced = false;

const NOT_SOURCES = /^(node_modules|generated|\..*|.*\.test\.ts)$/;

/**
 * @param {string} path relative to the root
 * @returns {string[]} one line for each file at or below it, which changes when the file does
 */
function fingerprint(path) {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_SOURCES.test(name))
    .flatMap((name) => fingerprint(join(path, name)));
}

/**
 * Runs a command with the pinned pnpm on its PATH. Its output is shown only if it fails.
 * @param {string} command
 */
async function runWithPnpm(command) {
  const { spawnSync } = await import("node:child_process");
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // During a global install or `npm pack`, npm exports settings that would redirect this nested install.
  const redirecting =
    /^npm_config_(global|prefix|location|dry_run|omit|include|json|pack_destination)$|^node_env$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !redirecting.test(name)));
  const path = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const { status, stdout, stderr } = spawnSync(`npx --yes --package ${packageManager} --call "${command}"`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: {
      ...env,
      [path]: `${join(root, "node_modules", ".bin")}${delimiter}${env[path]}`,
      ODDSMITH_BUILDING: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
  if (status !== 0) {
    console.error(
      `${stdout ?? ""}${stderr ?? ""}\noddsmith: "${command}" failed. Fix the error above, then run the command again.`,
    );
    process.exit(1);
  }
}

/**
 * @param {string} stamp the file that remembers what the command last saw
 * @param {string[]} inputs
 * @param {string} command
 */
async function runIfChanged(stamp, inputs, command) {
  const path = join(root, stamp);
  const current = inputs.join("\n");
  if (existsSync(path) && readFileSync(path, "utf8") === current) return;
  if (!announced) console.error("Setting up Oddsmith, which takes up to a minute the first time...");
  announced = true;
  await runWithPnpm(command);
  writeFileSync(path, current);
}

/** Installs when the dependencies have changed, and builds when a source has. */
export async function ensureBuilt() {
  const sources = [
    "apps",
    "examples",
    "packages",
    "scripts",
    "package.json",
    "pnpm-lock.yaml",
    "turbo.json",
  ].flatMap(fingerprint);
  await runIfChanged(
    "node_modules/.oddsmith-installed",
    sources.filter((line) => /package\.json |pnpm-lock/.test(line)),
    "pnpm install --frozen-lockfile --config.confirm-modules-purge=false",
  );
  const stamp = "node_modules/.oddsmith-built";
  if (!existsSync(join(root, "dist", "cli.cjs"))) writeFileSync(join(root, stamp), "");
  await runIfChanged(stamp, sources, "turbo run bundle --output-logs=errors-only");
}
