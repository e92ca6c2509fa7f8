// Over many seeds, the intervals and the verdicts must be right as often as they claim.
/** @module-tag full */
import { report, simulate } from "oddsmith";
import { expect, test } from "vitest";
import EXACT from "./exact-values.json";

const known = (strategy) =>
  EXACT.find((row) => row.strategy === strategy && Object.keys(row.rules).length === 0);
const covers = ({ low, high }, value) => low <= value && value <= high;
const share = (items, holds) => items.filter(holds).length / items.length;

async function overSeeds(seeds, options) {
  const runs = [];
  for (let seed = 0; seed < seeds; seed++) runs.push(await simulate({ exact: false, ...options, seed }));
  return runs;
}

const rowsOverSeeds = async (...args) => (await overSeeds(...args)).map(({ results }) => results[0]);

test.each(["stop-at:40", "always-high"])(
  "the intervals of %s cover 93 to 97 times in 100, with no warning",
  async (strategy) => {
    const exact = known(strategy);
    const rows = await rowsOverSeeds(1000, { game: exact.game, strategies: [strategy], games: 4000 });
    for (const field of ["winRate", "meanPoints"])
      expect(Math.abs(share(rows, (row) => covers(row[field], exact[field])) - 0.95)).toBeLessThan(0.02);
    expect(rows.flatMap(({ warnings }) => warnings)).toEqual([]);
  },
);

test.each([
  ["all-in", known("all-in").meanPoints],
  // A round multiplies the mean by 1 + 5/26 × 5/13. Rounding wagers down takes under 1% off that.
  ["kelly", 1000 * (1 + 25 / 338) ** 100],
])("%s carries a warning, so no miss of its mean goes unmarked", async (strategy, mean) => {
  const rows = await rowsOverSeeds(1000, { game: "high-low", strategies: [strategy], games: 4000 });
  expect(share(rows, ({ warnings }) => warnings.length > 0)).toBeGreaterThan(0.99);
  expect(share(rows, (row) => row.warnings.length > 0 || covers(row.meanPoints, mean))).toBeGreaterThan(
    0.995,
  );
});

test.each([
  ["stop-at:40", 0.015],
  ["always-high", 0.005],
])(
  "under a precision, the intervals of %s still cover about 95 times in 100",
  async (strategy, precision) => {
    const exact = known(strategy);
    const rows = await rowsOverSeeds(1000, {
      game: exact.game,
      strategies: [strategy],
      precision,
      games: 10_000,
    });
    expect(rows.filter(({ winRate }) => (winRate.high - winRate.low) / 2 > precision)).toEqual([]);
    expect(Math.abs(share(rows, (row) => covers(row.winRate, exact.winRate)) - 0.95)).toBeLessThan(0.02);
  },
);

test("kelly keeps its warning in a million games, also in those that happen to look steady", async () => {
  const rows = await rowsOverSeeds(20, { game: "high-low", strategies: ["kelly"], games: 1e6 });
  expect(rows.filter(({ warnings }) => warnings.length === 0)).toEqual([]);
});

test("equal strategies are almost never told apart, however many are compared", async () => {
  // In a single round, every wager wins equally often.
  const runs = await overSeeds(200, {
    game: "high-low",
    rules: { rounds: 1 },
    strategies: ["always-high:1..12"],
    games: 1000,
  });
  const verdicts = await Promise.all(
    runs.map(async (run) => JSON.parse(await report([run], { format: "json" })).verdicts[0]),
  );
  expect(share(verdicts, ({ winRate }) => winRate.strategies.length < 12)).toBeLessThan(0.03);
});

test("no verdict is sure of a mean that is marked", async () => {
  const run = await simulate({ game: "high-low", seed: 1, exact: false });
  const { points } = JSON.parse(await report([run], { format: "json" })).verdicts[0];
  expect(points).toMatchObject({ outcome: "too-close", strategies: ["kelly", "all-in", "fraction:0.1"] });
  expect(await report([run], { format: "html" })).toMatch(/class="verdict open">Best for points: too close/);
});
