import { linkSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  expectRefusal,
  json,
  oddsmith,
  output,
  readJson,
  readText,
  resultsText,
  scratch,
  start,
} from "./support/command.ts";
import { endingsOf, exactOf, expectExact, expectSampleOf } from "./support/reference.ts";

const STOP_AT_40 = "simulate never-over-50 -s stop-at:40";

const OLD = '{ "format": "oddsmith-run" }';

test("with no arguments, a million games of each standard strategy fit 80 columns", () => {
  const { status, stdout, stderr } = oddsmith("simulate");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Seed: \w+\n$/);
  expect(stdout.match(/1,000,000 games each/g)).toHaveLength(3);
  expect(stdout).toMatch(/strategy +win rate +mean points +turns +from/);
  expect(stdout).toMatch(
    /stop-at:40 +78\.1932% +31\.3039 +4\.41846 +exact\n +7[78]\.\d\d% ± 0\.08% +31\.\d\d ± 0\.03 +4\.4\d+ ± 0\.00\d+ +simulated/,
  );
  const details = output("simulate high-low -s kelly -n 100 --details");
  expect(details).toMatch(/median points.*No exact values: there are too many\sstates/s);
  expect(stdout.split("\n").filter((line) => line.length > 80 || line.includes("\u001b"))).toEqual([]);
});

test("the JSON has the required fields, in the order of the -s flags", () => {
  const run = json("simulate never-over-50 -s random -s stop-at-40 --seed 42");
  const estimate = { value: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };
  expect(run).toMatchObject({ format: "oddsmith-run", version: 1, seed: "42", complete: true });
  expect(run.results).toMatchObject(
    ["random", "stop-at:40"].map((strategy) => ({
      game: "never-over-50",
      rules: { sides: 20, min: 40, max: 50 },
      strategy,
      games: 1e6,
      wins: expect.any(Number),
      winRate: estimate,
      meanPoints: estimate,
      medianPoints: expect.any(Number),
      meanTurns: expect.any(Number),
      warnings: [],
    })),
  );
  for (const result of run.results) {
    expectExact(result.exact, exactOf(endingsOf(result)));
    expectSampleOf(endingsOf(result), result.tally);
  }
  expect(json(`${STOP_AT_40} --no-exact`).results[0].exact).toBeNull();
});

test("optimal is simulated like any other strategy", () => {
  const [result] = json(
    "simulate high-low -s optimal --rule points=100 --rule goal=300 --rule rounds=10 --seed 1",
  ).results;
  expect(result.objective).toBe("win-rate");
  expect(Math.abs(result.winRate.value - 0.6451478764283692)).toBeLessThan(0.0025);
});

test("every combination of a sweep runs, and a rule given twice takes both values", () => {
  const { results } = json(
    "simulate never-over-50 -s stop-at:39..40 --rule max=45..55:10 --rule sides=6 --rule sides=8 -n 10",
  );
  expect(results.map(({ rules, strategy }) => `${rules.max} ${rules.sides} ${strategy}`).sort()).toEqual(
    [45, 55].flatMap((max) =>
      [6, 8].flatMap((sides) => [39, 40].map((at) => `${max} ${sides} stop-at:${at}`)),
    ),
  );
});

describe("a seed", () => {
  test("gives the same results on 1, 2 and 7 threads", { tags: ["full"] }, () => {
    const on = (threads, env) =>
      resultsText(
        json(
          `simulate high-low -s kelly -s always-high -n 6000003 --seed 42 --no-exact --threads ${threads}`,
          { env },
        ),
      );
    const one = on(1);
    // The run is long enough to move to threads by itself, part of the way through.
    expect([on(2, { ODDSMITH_THREADS: "" }), on(7)]).toEqual([one, one]);
  });

  test("gives a row the same games whatever else is in the run", () => {
    const among = json(
      "simulate never-over-50 -s random -s stop-at:38..41 --rule max=49..50 --seed 42",
    ).results;
    expect(among).toContainEqual(json(`${STOP_AT_40} --seed 42`).results[0]);
  });

  test("gives equal strategies games of their own", () => {
    const [high, low] = json("simulate high-low -s always-high -s always-low --seed 1").results;
    expect(high.tally.pointSum).not.toBe(low.tally.pointSum);
  });

  test("that was chosen repeats the run", () => {
    const run = json(STOP_AT_40);
    expect(resultsText(json(`${STOP_AT_40} --seed ${run.seed}`))).toBe(resultsText(run));
    expect(json(STOP_AT_40).seed).not.toBe(run.seed);
  });
});

test.each([1, 7, 1_000_003])("exactly %i games are played", (games) => {
  for (const { tally } of json(`simulate -n ${games} --no-exact`).results)
    expect([tally.games, tally.histogram.counts.reduce((sum, count) => sum + count)]).toEqual([games, games]);
});

test("70,000 sides are drawn uniformly", () => {
  const command =
    "simulate never-over-50 -s stop-after:1 --rule sides=70000 --rule min=65537 --rule max=70000 --seed 1";
  const [result] = json(command).results;
  expectSampleOf(endingsOf(result), result.tally);
});

test("without WebAssembly the general loop plays, under a sampler version of its own", () => {
  const run = json(`${STOP_AT_40} --seed 1`, { env: { ODDSMITH_KERNELS: "off" } });
  expect(run.sampler).toMatch(/without-kernels$/);
  expectSampleOf(endingsOf(run.results[0]), run.results[0].tally);
});

test.each([
  ["simulate high-lo", /Unknown game "high-lo"\. Did you mean "high-low"\?/],
  ["simulate constructor", /Unknown game/],
  ["simulate high-low -s kely", /Did you mean "kelly"\?/],
  ["simulate high-low -s toString", /Unknown high-low strategy/],
  ["simulate never-over-50 --rule mx=3", /Did you mean "max"\?/],
  ["simulate never-over-50 --rule __proto__=3", /Unknown never-over-50 rule/],
  ["simulate never-over-50 --rule max", /Write it as NAME=VALUE/],
  ["simulate --gmes 5", /unknown option '--gmes'.*--games/],
  ["simulat", /unknown command 'simulat'.*simulate/],
  ["simulate -s kelly", /belong to one game\. Name it too/],
  ["simulate -n 0", /cannot be 0\. Give a whole number from 1/],
  ["simulate -n 1.5", /-n cannot be "1\.5"\. Give a whole number/],
  ["simulate -n 12abc", /-n cannot be "12abc"/],
  ["simulate -n 1e14", /to 10,000,000,000,000/],
  ["simulate --threads 0", /threads cannot be 0.*1 to 256/],
  ["simulate --format xml", /Unknown format "xml".*table, json, csv, markdown or html/],
  ["simulate --objective wins", /Unknown objective/],
  ["simulate --precision 5", /precision cannot be 5.*0\.1%/],
  [`simulate --seed ${"x".repeat(1001)}`, /limit of 1,000 characters/],
  ["simulate never-over-50 --rule min=60", /min \(60\) is above max \(50\).*Lower min or raise max/],
  ["simulate never-over-50 --rule sides=0", /sides cannot be 0.*1 to 1,000,000/],
  ["simulate never-over-50 --rule sides=2.5", /Give a whole number/],
  ["simulate never-over-50 -s stop-at", /needs a value\. Write it as stop-at:NUMBER/],
  ["simulate never-over-50 -s random:3", /takes no value/],
  ["simulate never-over-50 -s stop-at:1..101 --rule max=50..149", /limit of 10,000 a run/],
  ["simulate high-low -s bold", /bold needs a goal.*--rule goal=2000/],
  ["simulate high-low -s fraction:1.5", /from 0 to 1/],
  ["simulate high-low --rule goal=1000", /must be above points/],
  ["simulate high-low --rule rounds=2M", /1 to 1,000,000/],
  ["simulate high-low -s optimal --rule goal=1B", /over the solver's budget/],
])("refuses %s", (args, message) => expectRefusal(args, message));

describe("--out", () => {
  test("holds the run file, and replaces the old one in a single step", () => {
    const cwd = scratch({ "run.json": OLD });
    // A write in place would show through this second name.
    linkSync(join(cwd, "run.json"), join(cwd, "link"));
    const run = json(`${STOP_AT_40} --out run.json`, { cwd });
    expect(readJson(cwd, "run.json")).toEqual(run);
    expect(readText(cwd, "link")).toBe(OLD);
    expect(readdirSync(cwd)).toEqual(["link", "run.json"]);
  });

  test("is refused before any work where it cannot be written", () => {
    const cwd = scratch();
    mkdirSync(join(cwd, "folder"));
    expectRefusal(
      "simulate -n 1e13 --out missing/run.json",
      /Cannot write missing\/run\.json: there is no such file or folder/,
      { cwd },
    );
    expectRefusal("simulate -n 1e13 --out folder", /it is a folder/, { cwd });
  });

  test("leaves the old file alone when the request is bad", () => {
    const cwd = scratch({ "run.json": OLD });
    expectRefusal("simulate high-low -s bold --out run.json", /needs a goal/, { cwd });
    expect(readText(cwd, "run.json")).toBe(OLD);
  });
});

test("a closed pipe ends quietly", async () => {
  const running = start("simulate never-over-50 -s stop-at:1..2000 -n 10 --no-exact --seed 1 --format json");
  running.child.stdout.once("data", () => running.child.stdout.destroy());
  expect([await running.ended, running.stderr]).toEqual([0, ""]);
});

test.each(["", "web", "play", "simulate", "solve", "tune", "report", "worker", "list", "init"])(
  "%s --help has examples",
  (command) => {
    expect(output(`${command} --help`)).toMatch(/Examples:\n {2}oddsmith /);
  },
);

test("list shows every game with its rules and strategies", () => {
  const { games } = json("list");
  expect(
    games.map(({ name, rules, strategies }) => [
      name,
      rules.map((rule) => `${rule.name}=${rule.default}`).join(" "),
      strategies.map((strategy) => strategy.name).join(" "),
    ]),
  ).toEqual([
    [
      "high-low",
      "points=1000 sides=13 payout=2 rounds=100 goal=null",
      "always-high always-low martingale fraction kelly all-in bold optimal random mcts",
    ],
    ["hi-lo-guess", "max=10 tries=3", "bisect count-up random optimal mcts"],
    ["never-over-50", "sides=20 min=40 max=50", "stop-at stop-after random optimal mcts"],
  ]);
  for (const format of ["table", "csv", "markdown", "html"])
    expect(output(`list never-over-50 --format ${format}`)).toContain("stop-at:VALUE");
});
