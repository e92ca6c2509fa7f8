// Nothing is lost in silence, and every message fits its page.
import { spawnSync } from "node:child_process";
import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  CLI,
  example,
  expectRefusal,
  json,
  oddsmith,
  output,
  readJson,
  scratch,
  start,
  until,
} from "./support/command.ts";

/** Runs a line of shell, in which `oddsmith` is the command. */
const shell = (line, cwd) =>
  spawnSync("sh", ["-c", `oddsmith() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`], {
    cwd,
    encoding: "utf8",
  });

describe.skipIf(process.platform === "win32")("in a shell", () => {
  test.each([
    "simulate -n 1000 --format json",
    "solve never-over-50 --policy --format csv",
    "simulate --help",
  ])("%s fails where stdout is a file that cannot take it all", (command) => {
    const { status, stderr } = shell(`ulimit -f 1; oddsmith ${command} > results`, scratch());
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Could not write the results.*too large/s)]);
  });

  test("a failed --out fails the command although stdout's reader has gone", () => {
    const line =
      'ulimit -f 1; { oddsmith simulate -n 1000 --seed 1 --out run.json; echo "status $?" >&2; } | true';
    expect(shell(line, scratch()).stderr).toMatch(/Could not write run\.json.*status 1\n$/s);
  });

  test("a reader that has seen enough is no failure, even for a game without end", () => {
    const line = '{ yes 0 | oddsmith play high-low --seed 1; echo "status $?" >&2; } | head -1';
    expect(shell(line, scratch()).stderr).toBe("status 0\n");
  });

  test("a signal reaches a run of a user's file, which saves", async () => {
    const cwd = scratch({ "pig.ts": example("pig.ts") });
    const running = start("simulate pig.ts -n 1e13 --threads 1 --out run.json", { cwd });
    await until(() => existsSync(join(cwd, "run.json")));
    running.child.kill("SIGHUP");
    expect(await running.ended).toBe(130);
    const games = readJson(cwd, "run.json").results[0].games.toLocaleString("en");
    expect(running.stdout).toMatch(new RegExp(`n=${games}|${games} games each`));
  });
});

test("a file that ends the process is a failure", () => {
  const { status, stderr } = oddsmith("simulate quit.mjs", {
    cwd: scratch({ "quit.mjs": "process.exit(0);" }),
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ended before the command was done/)]);
});

test("a game that exhausts memory gets a message, and no native stack trace", () => {
  const cwd = scratch({
    "greedy.mjs": "export default () => { const all = []; for (;;) all.push(new Array(1e4).fill(0.5)); };",
  });
  const env = { NODE_OPTIONS: "--max-old-space-size=150" };
  const { status, stderr } = oddsmith("simulate never-over-50 -s greedy.mjs --seed 1", { cwd, env });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: Out of memory\. Look in the game[^\n]*\n$/),
  ]);
});

test("so does a solve of an example by its name", { tags: ["full"] }, () => {
  const env = { NODE_OPTIONS: "--max-old-space-size=30" };
  const { status, stderr } = oddsmith("solve blackjack -s optimal --rule hands=4", { env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Out of memory\./)]);
});

test("a vast file of zero bytes is refused by its first ones", () => {
  const cwd = scratch({ "zeros.json": "", "cut.json": '{ "format": "oddsmith-run", ' });
  for (const name of ["zeros.json", "cut.json"]) {
    truncateSync(join(cwd, name), 499e6);
    expectRefusal(`report ${name}`, /is not a run file/, {
      cwd,
      env: { NODE_OPTIONS: "--max-old-space-size=100" },
    });
  }
});

test("a long error is wrapped to 80 columns", () => {
  const lines = oddsmith("simulate high-low -s kely").rawStderr.trimEnd().split("\n");
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test("a seed is measured in characters, and its run file opens", () => {
  const cwd = scratch();
  const seed = "🎲".repeat(1000);
  output(`simulate hi-lo-guess -n 10 --seed ${seed} --out run.json`, { cwd });
  expect(json("report run.json", { cwd }).seeds).toEqual([seed]);
  expectRefusal(`simulate --seed ${seed}🎲`, /over the limit of 1,000 characters/);
});

test("a rule that must be set is refused in the user's own word", () => {
  expectRefusal(
    "simulate high-low --rule rounds=none",
    /rounds must be set, so it cannot be none\. Give a whole/,
  );
});

test("the first states of a long policy are the first in its order", () => {
  const cwd = scratch({
    "walk.mjs": `export default { name: "walk", start: () => ({ state: 50 }), actions: () => ["odd", "even"],
      play: (at, call) => ({ state: call === (at % 2 ? "odd" : "even") ? (at > 50 ? 100 : 101) - at : -1 }),
      result: (at) => (at < 1 ? { won: at === 0, points: +(at === 0) } : undefined) };`,
  });
  const { summary, table } = json("solve walk.mjs --policy", { cwd }).results[0].policy;
  expect(summary).toMatch(/^the first 80 of 100 states/);
  expect(table.slice(1).map(([state]) => +state)).toEqual(
    Array.from({ length: 80 }, (_, place) => place + 1),
  );
});
