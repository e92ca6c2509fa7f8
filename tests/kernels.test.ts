// Every way to play a block of games, held against the reference and so against each other.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Catalog, planRows } from "../packages/catalog/src/index.ts";
import { draw } from "../packages/engine/src/author.ts";
import { finish, plainHost, Random } from "../packages/engine/src/index.ts";
import { Recorder } from "../packages/results/src/index.ts";
import { byLanes, generalLoop, laneLoop } from "../packages/sampler/src/general-loop.ts";
import { ownKernelLoop } from "../packages/sampler/src/own-kernel-loop.ts";
import { tableKernel } from "../packages/sampler/src/table/table-kernel.ts";
import { fillingWalk } from "../packages/sampler/src/walk/filling-walk.ts";
import { buildChain } from "../packages/solver/src/index.ts";
import EXACT from "./exact-values.json";
import pig from "./machines/pig.ts";
import { endingsOf, expectSampleOf, smallRows } from "./support/reference.ts";

async function matchOf({ game, strategy, rules }) {
  const catalog = new Catalog(plainHost());
  const [row] = await planRows(catalog, { game, strategies: [strategy], rules });
  return catalog.matchOf(row);
}

/** Each gives a function that plays a block, or undefined where that kernel does not serve the match. */
const KERNELS = {
  "the general loop": generalLoop,
  "the table, a draw a step": (match) => tableKernel(match, finish(buildChain(match)))?.(0),
  "the table, with draws fused": (match) => tableKernel(match, finish(buildChain(match)))?.(1e13),
  "the table that fills as it goes": (match) => byLanes(fillingWalk(match, "high", laneLoop(match))),
  "the game's own": ({ kernel }) => kernel && ownKernelLoop(kernel),
};

function tallyOf(playBlocks, games, blockCount = 1) {
  const recorder = new Recorder();
  const blocks = Array.from({ length: blockCount }, (_, place) => ({
    games,
    random: new Random(`${place}`),
  }));
  Array.from(playBlocks(blocks, recorder));
  return recorder.finish();
}

const highLow = (strategy, rules) => ({ game: "high-low", strategy, rules });
const EDGES = [
  highLow("always-high", { sides: 1 }),
  highLow("always-low", { sides: 2, rounds: 1 }),
  highLow("always-high:0", { rounds: 7 }),
  highLow("always-high:1", { sides: 1000, rounds: 3 }),
  highLow("all-in", { points: 1e12 - 1, payout: 1000 }),
  highLow("kelly", { points: 9e11, rounds: 8 }),
  highLow("fraction:0.29", { points: 100, rounds: 1 }),
  highLow("fraction:0.29", { points: 1e12 - 1, rounds: 8 }),
  highLow("fraction:0.9999991", { points: 999_999_999_989, rounds: 6 }),
  highLow("martingale:100000000000", { points: 7e11, rounds: 9 }),
  highLow("bold", { points: 1e11, goal: 1e12, payout: 7, rounds: 9 }),
];
const OTHER_EDGES = [
  { game: "never-over-50", strategy: "stop-at:40", rules: { sides: 1 } },
  { game: "never-over-50", strategy: "random", rules: { sides: 1, min: 1, max: 1 } },
  { game: "hi-lo-guess", strategy: "random", rules: { max: 1, tries: 1 } },
];

describe.each(Object.entries(KERNELS))("%s", (name, kernelOf) => {
  const own = name === "the game's own";
  const serves = ({ game }) => !own || game === "high-low";
  const games = name === "the general loop" ? 20_000 : 300_000;

  test.each([...EXACT.filter(({ objective }) => !objective), ...EDGES, ...OTHER_EDGES].filter(serves))(
    "plays $game $strategy $rules",
    async (row) => expectSampleOf(endingsOf(row), tallyOf(kernelOf(await matchOf(row)), games)),
  );

  test("plays under random rules", async () => {
    await fc.assert(
      fc.asyncProperty(smallRows.filter(serves), async (row) => {
        const playBlocks = kernelOf(await matchOf(row));
        fc.pre(playBlocks !== undefined);
        expectSampleOf(endingsOf(row), tallyOf(playBlocks, games));
      }),
      { numRuns: 60 },
    );
  });

  test("plays exactly the games asked for, and favours no short ones in small blocks", async () => {
    const row = highLow("always-high:1", { points: 2, payout: 1, rounds: 40 });
    const playBlocks = kernelOf(await matchOf(row));
    for (const count of [1, 7, 8, 15, 16, 17, 511, 513, 4097])
      expect(tallyOf(playBlocks, count).games).toBe(count);
    expectSampleOf(endingsOf(row), tallyOf(playBlocks, 19, 3000));
  });

  if (own) return;

  test.each([1, 2, 13, 20, 300])("draws each of %i sides equally often", async (sides) => {
    const match = await matchOf({
      game: "never-over-50",
      strategy: "stop-after:1",
      rules: { sides, min: 1, max: sides },
    });
    const { counts } = tallyOf(kernelOf(match), 10 * games).histogram;
    const expected = (10 * games) / sides;
    const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    expect(counts).toHaveLength(sides);
    expect(Math.abs(statistic - (sides - 1))).toBeLessThan(5 * Math.sqrt(2 * sides));
  });

  test("plays dice that share no number of sides, the first of which must sometimes be rolled again", async () => {
    const SIDES = [7, 181, 191];
    const roll = (rolled) =>
      draw(1, SIDES[rolled], (face) => ({ state: { rolled: rolled + 1, low: face <= 3 } }));
    const game = {
      name: "primes",
      start: () => roll(0),
      actions: () => ["roll"],
      play: ({ rolled }) => roll(rolled),
      result: ({ rolled, low }) => (low || rolled === 3 ? { won: low, points: rolled } : undefined),
    };
    const tally = tallyOf(kernelOf(await matchOf({ game, strategy: () => "roll" })), games);
    const [second, third] = [4 / 7, (4 / 7) * (178 / 181)];
    const endings = [
      { chance: 3 / 7, won: true, points: 1, turns: 0 },
      { chance: second - third, won: true, points: 2, turns: 1 },
      { chance: (third * 3) / 191, won: true, points: 3, turns: 2 },
      { chance: (third * 188) / 191, won: false, points: 3, turns: 2 },
    ];
    expect(tally.games).toBe(games);
    expectSampleOf(endings, tally);
  });

  test("plays a game with cycles and rewards", async () => {
    const tally = tallyOf(kernelOf(await matchOf({ game: pig, strategy: "hold-at:20" })), games);
    // A game's turns have a standard deviation below 6.
    expect(Math.abs(tally.turnSum / games - 12.6367694905)).toBeLessThan((5 * 6) / Math.sqrt(games));
    expect(tally).toMatchObject({ wins: games, pointSum: `-${tally.turnSum}` });
  });
});

test("High-Low's own kernel draws uniformly among 70,000 sides and 999,999", async () => {
  for (const sides of [70_000, 999_999]) {
    const row = highLow("kelly", { sides, rounds: 5 });
    expectSampleOf(endingsOf(row), tallyOf(KERNELS["the game's own"](await matchOf(row)), 1_000_000));
  }
});
