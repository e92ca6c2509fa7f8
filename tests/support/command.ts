// Runs the built command, as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist", "cli.cjs");

/** A text is split at its spaces. */
const wordsOf = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** A message as one line: on stderr, its later lines are indented. */
const unwrapped = (text) => text.replaceAll("\n  ", " ");

/** A test that names its threads gets them at once, so that it needs no long run and does not rest on the machine's speed. */
const threadsFor = (args) => (wordsOf(args).includes("--threads") ? { ODDSMITH_THREADS: "at-once" } : {});

/** `stderr` has a line for each message, and `rawStderr` is as it was printed. */
export function oddsmith(args, { env, ...options } = {}) {
  const ended = spawnSync(process.execPath, [CLI, ...wordsOf(args)], {
    encoding: "utf8",
    input: "",
    maxBuffer: 2 ** 29,
    timeout: 290_000,
    killSignal: "SIGKILL",
    env: { ...process.env, ...threadsFor(args), ...env },
    ...options,
  });
  return { ...ended, stderr: unwrapped(ended.stderr), rawStderr: ended.stderr };
}

/** The stdout of a command that must succeed. */
export function output(args, options) {
  const { status, stdout, stderr } = oddsmith(args, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

export function json(args, options) {
  return JSON.parse(output([...wordsOf(args), "--format", "json"], options));
}

/** A run's `results`, as the bytes to compare. */
export const resultsText = (run) => JSON.stringify(run.results);

/** Bad input exits 2 with a short message, no stack trace and no results. */
export function expectRefusal(args, message, options) {
  const { status, stdout, stderr } = oddsmith(args, options);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |fault in Oddsmith/m);
  expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}

/** Starts the command, and kills it when the test ends. `stdout` and `stderr` grow as it prints. */
export function start(args, options) {
  const child = spawn(process.execPath, [CLI, ...wordsOf(args)], options);
  const running = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => {
      running[stream] = stream === "stderr" ? unwrapped(running.stderr + text) : running.stdout + text;
    });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await running.ended;
  });
  return running;
}

/** Resolves to the first truthy value. The test's own limit ends a wait that is in vain. */
export async function until(condition) {
  let over = false;
  onTestFinished(() => {
    over = true;
  });
  while (!over) {
    const value = await condition();
    if (value) return value;
    await setTimeout(20);
  }
}

/** A folder outside the checkout, with a space in its name, that is removed when the test ends. */
export function scratch(files = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "oddsmith test ")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

export const readText = (...path) => readFileSync(join(...path), "utf8");
export const readJson = (...path) => JSON.parse(readText(...path));
export const example = (name) => readText(ROOT, "examples", name);

/** An example as the state machine that it was first released as. */
export const machine = (name) => readText(ROOT, "tests", "machines", name);
