/** @module-tag full */
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  CLI,
  example,
  expectRefusal,
  json,
  output,
  readJson,
  readText,
  resultsText,
  scratch,
  start,
  until,
} from "./support/command.ts";

const onWindows = process.platform === "win32";
const halfWidth = ({ winRate }) => (winRate.high - winRate.low) / 2;

describe("--precision", () => {
  test("stops each row soon after it is precise enough, wherever the threads are", () => {
    const [one, two] = [
      ["0.01%", 1],
      ["0.0001", 2],
    ].map(([precision, threads]) =>
      json(
        `simulate never-over-50 -s stop-at:40 -s random --precision ${precision} --seed 1 --threads ${threads}`,
      ),
    );
    expect(resultsText(two)).toBe(resultsText(one));
    for (const row of one.results) {
      expect(halfWidth(row)).toBeLessThanOrEqual(0.0001);
      expect(halfWidth(row)).toBeGreaterThan(0.00009);
    }
  });

  test("does not stop on a start with no wins", () => {
    // Wilson's interval for no wins in 2,000 games already has a half-width below 0.001.
    const [row] = json("simulate high-low -s all-in --precision 0.001 --seed 1").results;
    expect(row.games).toBeGreaterThan(6000);
  });

  test("says when the cap came first", () => {
    const [row] = json("simulate hi-lo-guess -s bisect --precision 0.1% -n 1234").results;
    expect(row).toMatchObject({
      games: 1234,
      warnings: [expect.stringMatching(/cap of 1,234 games came before the precision of ±0\.1%/)],
    });
  });
});

describe("--resume", () => {
  const RUN = "simulate high-low -s kelly -s always-high -s all-in --seed 7";

  test.each([
    [7, 999],
    [1234, 10_000],
    [5000, 100_001],
    [100_001, 123_456],
    [1_000_003, 3_000_001],
  ])("extends %i games to the very results of %i", (first, second) => {
    const cwd = scratch();
    output(`${RUN} -n ${first} --out run.json`, { cwd });
    const extended = json(`simulate --resume run.json -n ${second}`, { cwd });
    expect(resultsText(extended)).toBe(resultsText(json(`${RUN} -n ${second}`)));
    expect(readJson(cwd, "run.json")).toEqual(extended);
  });

  test("tightens a precision to the very results of that precision", () => {
    const cwd = scratch();
    output(`${RUN} --precision 1% --out run.json`, { cwd });
    expect(resultsText(json("simulate --resume run.json --precision 0.1%", { cwd }))).toBe(
      resultsText(json(`${RUN} --precision 0.1%`)),
    );
  });

  test("finishes a run that was killed, with the results of a plain run", async () => {
    // It grows until it outlasts its first save, however fast the machine is.
    for (let games = 2e7; ; games *= 2) {
      const cwd = scratch();
      const running = start(`${RUN} -n ${games} --threads 1 --out run.json`, { cwd });
      await until(() => existsSync(join(cwd, "run.json")));
      running.child.kill("SIGKILL");
      await running.ended;
      if (readJson(cwd, "run.json").complete) continue;
      expect(resultsText(json("simulate --resume run.json", { cwd }))).toBe(
        resultsText(json(`${RUN} -n ${games}`)),
      );
      return;
    }
  });

  test("refuses, naming the cause, and leaves the file alone", () => {
    const cwd = scratch({
      "mine.ts": 'export { default } from "./inner.ts";',
      "inner.ts": example("stop-at.ts"),
    });
    const run = json("simulate never-over-50 -s mine.ts:40 -n 2000 --out run.json", { cwd });
    writeFileSync(join(cwd, "old.json"), JSON.stringify({ ...run, sampler: "0" }));
    expectRefusal("simulate --resume old.json", /made by sampler version "0"/, { cwd });
    expectRefusal("simulate --resume run.json -n 1000", /cannot shrink/, { cwd });
    expectRefusal("simulate --resume run.json --seed 2", /cannot go with --seed/, { cwd });
    appendFileSync(join(cwd, "inner.ts"), "// changed");
    expectRefusal("simulate --resume run.json -n 5000", /mine\.ts, or a file that it imports, has changed/, {
      cwd,
    });
    expect(readJson(cwd, "run.json")).toEqual(run);
  });
});

describe.skipIf(onWindows)("an endless run", () => {
  const ENDLESS = "simulate never-over-50 -n 1e13 --threads 1";

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
    "saves at %s, prints partial results and exits 130",
    async (signal) => {
      const cwd = scratch();
      const running = start(`${ENDLESS} --out run.json`, { cwd });
      const games = () => readJson(cwd, "run.json").results[0].games;
      await until(() => existsSync(join(cwd, "run.json")));
      const first = games();
      await until(() => games() > first);
      running.child.kill(signal);
      expect(await running.ended).toBe(130);
      expect(running.stdout).toMatch(/^! Partial results.*stop-at:40/s);
      expect(running.stderr).toContain("oddsmith simulate --resume run.json");
      expect(running.stdout).toContain(`n=${games().toLocaleString("en")}`);
    },
  );

  test("prints at Ctrl-C without --out too", async () => {
    const running = start(`${ENDLESS} --format json`);
    await until(() => running.stderr.includes("Seed"));
    running.child.kill("SIGINT");
    expect(await running.ended).toBe(130);
    expect(JSON.parse(running.stdout).complete).toBe(false);
  });
});

test.skipIf(onWindows)(
  "a disk that takes no more leaves the last good file, and the results are still printed",
  () => {
    const lastGood = output("simulate d6 -n 1 --format json");
    const cwd = scratch({ "run.json": lastGood });
    const limited = ["-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", process.execPath, CLI];
    const { status, stdout, stderr } = spawnSync(
      "sh",
      [...limited, "simulate", "-n", "1000", "--out", "run.json"],
      { cwd, encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Could not write run\.json.*unchanged/s)]);
    expect(stdout).toContain("Best for winning");
    expect([readdirSync(cwd), readText(cwd, "run.json")]).toEqual([["run.json"], lastGood]);
  },
);
