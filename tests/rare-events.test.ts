// Estimates from steered games, against means that are known in closed form or published.
/** @module-tag full */
import { dice, draw, report, simulate, weighted } from "oddsmith";
import { describe, expect, test } from "vitest";
import { expectRefusal, json, oddsmith, output, readJson, resultsText, scratch } from "./support/command.ts";
import { machine, oneDraw, RARE_GAMES, streak } from "./support/rare-games.ts";

/** By importance sampling in a separate program, to within 16. */
const KELLY = 1_253_016;
const ALL_IN = { winRate: (6 / 13) ** 19, meanPoints: 1000 * (18 / 13) ** 19 };

const reach = ({ low, high }) => (high - low) / 2;
/** Two half-widths are four standard errors. */
const expectNear = (estimate, truth) =>
  expect(Math.abs(estimate.value - truth)).toBeLessThan(2 * reach(estimate));
const weightedRow = async (game, options) =>
  (await simulate({ game, games: 20_000, seed: 1, exact: false, rareEvents: true, threads: 1, ...options }))
    .results[0];

describe("with rareEvents", () => {
  test("a prize on unrelated stops of three reels, each a move of its own, is found", async () => {
    const game = {
      name: "reel-by-reel",
      start: () => ({ state: [] }),
      actions: () => ["spin"],
      play: (stops) => draw(1, 100, (stop) => ({ state: [...stops, stop] })),
      result: ([a, b, c]) => c && { won: true, points: a === 17 && b === 41 && c === 8 ? 1e7 : a % 2 },
      strategies: { spin: () => "spin" },
    };
    expectNear((await weightedRow(game)).meanPoints, 0.5 + (1e7 - 1) / 100 ** 3);
  });

  test.each(RARE_GAMES)("the mean of %s is found", async (name, game, truth) => {
    const { meanPoints, warnings, rareEvents } = await weightedRow(game, { games: 10_000 });
    expectNear(meanPoints, truth);
    expect(reach(meanPoints) / Math.abs(truth)).toBeLessThan(0.1);
    expect(rareEvents.meanPoints.worth).toBeGreaterThan(1e6);
    // Ten dice have too many rolls to search for a second prize.
    expect(warnings).toEqual(
      name === "ten sixes" ? [expect.stringMatching(/more than were played or searched/)] : [],
    );
  });

  test("so are kelly's, and all-in's with its chance of winning", async () => {
    const kelly = await weightedRow("high-low", { strategies: ["kelly"] });
    expectNear(kelly.meanPoints, KELLY);
    expect(reach(kelly.meanPoints)).toBeLessThan(0.02 * KELLY);
    const allIn = await weightedRow("high-low", { strategies: ["all-in"] });
    for (const figure of ["winRate", "meanPoints"]) {
      expectNear(allIn[figure], ALL_IN[figure]);
      expect(reach(allIn[figure])).toBeLessThan(0.02 * ALL_IN[figure]);
    }
  });

  test("and a rare measure, and the figures of each seat", async () => {
    expectNear((await weightedRow("slot-machine")).measures.jackpots, 1e-7);
    const game = {
      name: "long-shot",
      players: 2,
      toMove: () => 0,
      start: () => dice(3, 50, (faces) => ({ state: faces.every((face) => face === 7) })),
      actions: () => [0],
      play: (state) => ({ state }),
      result: (hit) => ({ winners: [+hit], points: hit ? [-1e6, 1e6] : [1, -1] }),
    };
    const { results } = await simulate({ game, games: 20_000, seed: 1, exact: false, rareEvents: true });
    expectNear(results[1].winRate, 1 / 50 ** 3);
    expectNear(results[1].meanPoints, (1e6 + 1) / 50 ** 3 - 1);
    expectNear(results[0].winRate, 1 - 1 / 50 ** 3);
    expect(reach(results[0].winRate)).toBeLessThan(1e-6);
  });

  // The pilot is the same for every seed, and a copy of the game under a rule that it ignores plays other games.
  test.each([RARE_GAMES[0], RARE_GAMES[2]])("intervals cover the mean of %s", async (_, game, truth) => {
    const copies = { game: { ...game, rules: { copy: 0 } }, rules: { copy: "1..40" } };
    const { results } = await simulate({ ...copies, games: 2000, seed: 1, exact: false, rareEvents: true });
    const covering = results.filter(({ meanPoints: { low, high } }) => low <= truth && truth <= high);
    expect(covering.length).toBeGreaterThanOrEqual(35);
  });

  const spin = (stops, next) =>
    dice(3, stops, ([a, b, c]) => next(a === 17 && b === 5 && c === 31 ? 1e5 : a % 2, [a, b, c]));
  const SPIN = 0.5 + (1e5 - 1) / 40 ** 3;
  const spins = machine((pay) => spin(40, pay), 5);
  test.each([
    [
      "reels that grow",
      { play: (left) => spin(30 + 2 * left, (reward) => ({ state: left - 1, reward })) },
      [32, 34, 36, 38, 40].reduce((sum, stops) => sum + 0.5 + (1e5 - 1) / stops ** 3, 0),
    ],
    [
      "a start with another prize",
      {
        start: () =>
          dice(3, 40, ([a, b, c]) => ({ state: 5, reward: a === 2 && b === 9 && c === 4 ? 64_000 : 0 })),
      },
      1 + 5 * SPIN,
    ],
    [
      "a strategy that rolls a like die",
      {
        actions: () => ["spin", "pull"],
        strategies: { any: () => draw(1, 40, (n) => (n > 20 ? "spin" : "pull")) },
      },
      5 * SPIN,
    ],
    [
      "top stops that pay only at the end",
      {
        play: (left) =>
          spin(40, (reward, stops) => ({
            state: left - 1,
            reward: reward + (left === 1 && Math.min(...stops) === 40 ? 64e4 : 0),
          })),
      },
      10 + 5 * SPIN,
    ],
    ...[1, 3].map((paying) => [
      `unrelated stops that pay only with ${paying} of 5 spins left`,
      {
        play: (left) =>
          spin(40, (reward, [a, b, c]) => ({
            state: left - 1,
            reward: reward + (left === paying && a === 8 && b === 23 && c === 2 ? 64e5 : 0),
          })),
      },
      100 + 5 * SPIN,
    ]),
    [
      "weighted symbols that pay only at the end",
      {
        play: (left) => {
          const reel = (shown) =>
            shown.length < 3
              ? weighted(
                  [40, 30, 15, 10, 2, 1, 1, 1].map((weight, symbol) => [
                    weight,
                    () => reel([...shown, symbol]),
                  ]),
                )
              : { state: left - 1, reward: left === 1 && `${shown}` === "6,7,5" ? 1e6 : +(shown[0] === 0) };
          return reel([]);
        },
      },
      1e6 / 100 ** 3 + 5 * 0.4,
    ],
    [
      "a further draw at the end",
      {
        play: (left) =>
          spin(40, (reward) =>
            left > 1
              ? { state: left - 1, reward }
              : draw(1, 3, (times) => ({ state: 0, reward: times * reward })),
          ),
      },
      6 * SPIN,
    ],
    [
      "reels that are kept beside a bankroll",
      {
        start: () => ({ state: { left: 5, bank: 0 } }),
        play: ({ left, bank }) =>
          spin(40, (won, stops) => ({ state: { left: left - 1, bank: bank + won, stops } })),
        result: ({ left, bank }) => (left === 0 ? { won: true, points: bank } : undefined),
      },
      5 * SPIN,
    ],
  ])("a wide move is steered with %s", async (_, changes, truth) => {
    const { meanPoints } = await weightedRow({ ...spins, ...changes }, { games: 10_000 });
    expectNear(meanPoints, truth);
    expect(reach(meanPoints)).toBeLessThan(0.1 * truth);
  });

  test("a mean is right or marked, where the pilot learns the prize after only some tosses of a strategy's coin", async () => {
    const game = {
      ...machine(oneDraw(1e8), 5),
      actions: () => [0, 1],
      strategies: { any: () => draw(1, 200, (n) => n % 2) },
    };
    const { meanPoints, warnings } = await weightedRow(game, { games: 5000 });
    const error = Math.abs(meanPoints.value - 5 * (1 + 2 * (0.3 - 1e-8)));
    expect(error < 2 * reach(meanPoints) || warnings.length > 0).toBe(true);
  });

  test("the deviation has the prize in it, though the plain games have missed that", async () => {
    const game = machine((pay) => draw(1, 4e6, (n) => pay(n === 1_234_567 ? 4e6 : +(n <= 2e6))), 3);
    const run = await simulate({ game, games: 2000, seed: 1, exact: false, rareEvents: true });
    expectNear(run.results[0].meanPoints, 4.5);
    // Each of three spins has a variance of about 4,000,000.
    expect(run.results[0].standardDeviation / Math.sqrt(12e6)).toBeCloseTo(1, 1);
  });

  test("a game with nothing rare keeps its plain figures, and says so", async () => {
    const options = { game: "never-over-50", strategies: ["stop-at:40"], games: 5000, seed: 1 };
    const [plain, steered] = [await simulate(options), await simulate({ ...options, rareEvents: true })];
    expect(steered.results[0]).toMatchObject({
      meanPoints: plain.results[0].meanPoints,
      rareEvents: { games: 0 },
    });
    expect(await report([steered])).toMatch(/Weighting has not helped/);
  });
});

describe("scouts", () => {
  const warningOf = async (game) =>
    (await simulate({ game, games: 20_000, seed: 1, exact: false })).results[0].warnings.join();

  test("find about how often a streak comes", async () => {
    // A run of 14 begins at the first spin, or after a loss at one of the next 46.
    const once = 1 / (0.3 ** 14 * (1 + 46 * 0.7));
    const [, found] = /once in ([\d,]+) games/.exec(await warningOf(streak));
    expect(Math.abs(Math.log(found.replaceAll(",", "") / once))).toBeLessThan(Math.log(5));
  });

  test("find a prize on unrelated stops, in one of several spins", async () => {
    const game = machine(
      (pay) => dice(3, 50, ([a, b, c]) => pay(a === 17 && b === 41 && c === 8 ? 1e6 : a % 2)),
      2,
    );
    expect(await warningOf(game)).toMatch(
      /can end with 1,000,00\d points, very roughly once in [4-9]0,000 games/,
    );
  });
});

describe("--rare-events", () => {
  const RUN = "simulate high-low -s all-in --rare-events --no-exact";

  test("gives the same results on any threads, and when it is resumed", () => {
    const cwd = scratch();
    const whole = resultsText(json(`${RUN} -n 150k --seed a --threads 1`));
    output(`${RUN} -n 123456 --seed a --out run.json`, { cwd });
    expect(resultsText(json("simulate --resume run.json -n 150k --threads 3", { cwd }))).toBe(whole);
    expectRefusal("simulate --resume run.json --rare-events", /cannot go with --rare-events/, { cwd });
  });

  test("warns of a move that is too wide to list", () => {
    const cwd = scratch({
      "wide.mjs": `import { dice } from "oddsmith";
        export default { name: "wide", start: () => dice(5, 100, ([state]) => ({ state })), actions: () => [], play: () => {},
          result: (points) => ({ won: true, points }) };`,
    });
    const [{ warnings }] = json("simulate wide.mjs --rare-events --no-exact -n 100", { cwd }).results;
    expect(warnings).toEqual([
      expect.stringMatching(/10,000,000,000 outcomes, more than were played or searched/),
    ]);
  });

  test.each([
    [200, true],
    [3, false],
  ])("warns if a wide move has more states than can be searched: %i spins", (spins, warns) => {
    const cwd = scratch({
      "spins.mjs": `import { dice } from "oddsmith";
        export default { name: "spins", start: () => ({ state: ${spins} }), actions: () => [0],
          play: (left) => dice(3, 40, ([a]) => ({ state: left - 1, reward: a % 2 })),
          result: (left) => (left === 0 ? { won: true, points: 0 } : undefined) };`,
    });
    const { status, stderr } = oddsmith("simulate spins.mjs --rare-events --no-exact -n 100", { cwd });
    expect([status, stderr.includes("to search in every state")]).toEqual([0, warns]);
  });

  test("finds no mistake in a wide die that is rolled again on a 1", () => {
    const cwd = scratch({
      "again.mjs": `import { draw } from "oddsmith";
        const roll = (left) => draw(1, 300, (face) => (face === 1 ? roll(left) : { state: left - 1, reward: face % 2 }));
        export default { name: "again", start: () => ({ state: 5 }), actions: () => [0], play: roll,
          result: (left) => (left === 0 ? { won: true, points: 0 } : undefined) };`,
    });
    const { status, stderr } = oddsmith("simulate again.mjs --rare-events --no-exact -n 100", { cwd });
    expect([status, stderr]).toEqual([0, expect.not.stringContaining("warning")]);
  });

  test("pools with its own kind alone, and is labelled in every format", () => {
    const cwd = scratch();
    for (const seed of ["a", "b"]) output(`${RUN} -n 3000 --seed ${seed} --out ${seed}.json`, { cwd });
    output("simulate high-low -s all-in --no-exact -n 500 --seed c --out plain.json", { cwd });
    const [weighted, plain] = json("report a.json b.json plain.json", { cwd }).results;
    expect(weighted).toMatchObject({ weighted: true, games: 6000, rareEvents: { games: 6000 } });
    const [a, b] = ["a", "b"].map((seed) => readJson(cwd, `${seed}.json`).results[0].meanPoints.value);
    expect(weighted.meanPoints.value).toBeCloseTo((a + b) / 2, 3);
    expect(plain.games).toBe(500);
    expect(plain.warnings[0]).toContain("--rare-events");
    for (const format of ["table", "markdown", "html"])
      expect(output(`report a.json --format ${format}`, { cwd })).toMatch(
        /Weighted from 3,000 games[^.]*worth\s+about/,
      );
    expect(output("report a.json --format csv", { cwd })).toMatch(
      /,weighted,.*rare_events_mean_points_worth/,
    );
  });
});

test("without the flag, High-Low's whole line-up has a mean to trust, and the verdict uses it", () => {
  const cwd = scratch();
  const run = json("simulate high-low --seed 1 --out run.json", { cwd });
  const rowOf = (name) => run.results.find(({ strategy }) => strategy === name);
  const { exact } = json("solve high-low -s martingale").results[0];
  for (const figure of ["winRate", "meanPoints", "meanTurns", "standardDeviation"])
    expect(rowOf("martingale").exact[figure] / exact[figure]).toBeCloseTo(1, 10);
  expect(rowOf("fraction:0.1").warnings).toEqual([]);
  const kelly = rowOf("kelly");
  expectNear(kelly.rareEvents.meanPoints, KELLY);
  expect(reach(kelly.rareEvents.meanPoints)).toBeLessThan(0.02 * KELLY);
  expect(kelly.meanPoints.value).toBe(Number(kelly.tally.pointSum) / 1e6);
  expect(json("report run.json", { cwd }).verdicts[0].points).toMatchObject({
    outcome: "best",
    strategies: ["kelly"],
  });

  output("simulate high-low -s kelly --seed 1 -n 300k --out part.json", { cwd });
  expect(json("simulate --resume part.json -n 1M", { cwd }).results).toEqual([kelly]);
});

test("no wins against an exact chance of none is a verdict with a number in it", async () => {
  const game = {
    ...machine(),
    play: (_, ways) => draw(1, ways, () => ({ state: 0 })),
    actions: () => [1e9, 2],
    result: (left) => (left === 0 ? { won: false, points: 0 } : undefined),
    strategies: { wide: () => 1e9, narrow: () => 2 },
  };
  const text = await report([await simulate({ game, games: 1000, seed: 1 })]);
  expect(text).toMatch(/between wide and narrow\.\s+About\s+[\d,]+\s+games/);
});
