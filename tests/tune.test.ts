import { dice, draw, tune } from "oddsmith";
import { describe, expect, test } from "vitest";
import { expectRefusal, json, output, resultsText } from "./support/command.ts";

/** One draw that wins `odds` times in 1,000. Its strategies all play alike. */
const coin = {
  name: "coin",
  rules: { odds: 500 },
  start: ({ odds }) => draw(1, 1000, (drawn) => ({ state: drawn <= odds })),
  actions: () => [0],
  play: (state) => ({ state }),
  result: (won) => ({ won, points: +won }),
  strategies: { any: () => 0 },
};

describe("where it can solve", () => {
  test("it finds the best value, with no games", () => {
    const tuning = json("tune never-over-50 -s stop-at:35..45");
    expect(tuning).toMatchObject({ format: "oddsmith-tuning", version: 1, games: 0, tied: [] });
    expect(tuning.best).toMatchObject({ strategy: "stop-at:40", rules: { max: 50 } });
    expect(tuning.results[5].exact.meanPoints).toBeCloseTo(31.303904599885104, 9);
  });

  test("and the rule that comes nearest to a target", () => {
    // The best win rate is (2^tries - 1) / max.
    const args = "tune hi-lo-guess -s bisect --rule max=8..20 --target 50%";
    expect(json(args).best.rules).toEqual({ max: 14, tries: 3 });
    expect(output(args)).toContain("Nearest to a win rate of 50%: max=14, with a win rate of 50% (exact).");
    expect(output(`${args} --format csv`).match(/,true,false$/gm)).toHaveLength(1);
    expect(output(`${args} --format html`)).toContain("the target dashed");
  });

  test("a chart goes by the seat that is swept, although a target is seat 0's", () =>
    expect(
      output("tune pig-duel --rule target=10 --seat hold-at:20 --seat hold-at:2..6:2 --target 50%"),
    ).toMatch(/by its value.*\n +2 .*\n +4 .*\n +6 /s));

  test("it tunes the seat whose strategy varies, and names equals", () => {
    const { best, results } = json("tune pig-duel --rule target=20 --seat hold-at:20 --seat hold-at:2..20:6");
    const second = results.filter(({ seat }) => seat === 1).sort((a, b) => b.exact.winRate - a.exact.winRate);
    expect(best).toMatchObject({ seat: 1, strategy: second[0].strategy });
    expect(output("tune hi-lo-guess -s bisect -s optimal -s count-up")).toMatch(/It is equal\s+to\s+optimal/);
  });
});

describe("a race", () => {
  test("finds Pig's best in under a fifth of the games of a flat sweep, on any threads", {
    tags: ["full"],
  }, () => {
    const args = "tune pig -s hold-at:4..100:4 --rule target=50 --no-exact -n 32k --seed 1";
    const tuning = json(`${args} --threads 2`);
    const solved = json("tune pig -s hold-at:4..100:4 --rule target=50");
    expect([tuning.best, ...tuning.tied].map(({ strategy }) => strategy)).toContain(solved.best.strategy);
    const most = Math.max(...tuning.results.map(({ games }) => games));
    expect(tuning.games).toBeLessThan((25 * most) / 5);
    expect(resultsText(json(`${args} --threads 1`))).toBe(resultsText(tuning));
  });

  test("comes nearest to a target from either side", async () => {
    const { best, tied } = await tune({
      game: coin,
      rules: { odds: "100..900:100" },
      target: 0.38,
      exact: false,
      seed: 1,
    });
    expect([best.rules.odds, tied]).toEqual([400, []]);
  });

  test("keeps a candidate whose rare prize its first games have not met", async () => {
    // A side bet costs 1, and pays 54,000 once in 27,000 rounds.
    const game = {
      name: "side-bet",
      start: () => ({ state: 5 }),
      actions: () => ["main", "side"],
      play: (left, bet) =>
        dice(3, 30, ([a, b, c]) => ({
          state: left - 1,
          reward: (a % 2) + (bet === "side" ? (a === 7 && b === 11 && c === 13 ? 54_000 : 0) - 1 : 0),
        })),
      result: (left) => (left === 0 ? { won: true, points: 0 } : undefined),
      strategies: { last: (left, { value }) => (left <= value ? "side" : "main") },
    };
    const options = {
      game,
      strategies: ["last:0..1"],
      objective: "points",
      games: 16_000,
      exact: false,
      seed: 1,
    };
    const { best, tied } = await tune(options);
    expect([best, ...tied].map(({ strategy }) => strategy)).toContain("last:1");
  });

  test("names no best among means that may be far off", () => {
    const text = output(
      "tune high-low -s fraction:0.1 -s all-in --objective points --no-exact -n 2000 --seed 1",
    );
    expect(text).toMatch(/too close to call, since the figures of.*all-in.*--rare-events/s);
    expect(text).not.toMatch(/^best/m);
  });

  test("says that equals cannot be told apart, and does not flatter the winner", {
    tags: ["full"],
  }, async () => {
    const errors = [];
    for (let seed = 0; seed < 12; seed++) {
      const options = { game: coin, strategies: ["any:1..20"], games: 1000, exact: false, seed };
      const { best, tied, results } = await tune(options);
      expect(tied.length).toBeGreaterThan(15);
      errors.push(results.find(({ strategy }) => strategy === best.strategy).winRate.value - 0.5);
    }
    // The best of 20 is 0.03 too high on average, and the mean of 12 fresh figures has a standard error of 0.0046.
    expect(Math.abs(errors.reduce((a, b) => a + b) / 12)).toBeLessThan(0.015);
    expect(output("tune high-low -s always-high -s always-low --no-exact -n 2000 --seed 1")).toMatch(
      /cannot\s+be\s+told\s+apart/,
    );
  });
});

test.each([
  ["tune pig -s hold-at:20", /only one candidate/],
  ["tune pig -s hold-at:1..5 --target 50", /target cannot be 50.*50%/],
  ["tune pig -s hold-at:1..5 --target half", /--target cannot be "half"/],
  ["tune pig-duel -s hold-at:10..12", /only against given opponents.*--seat/],
])("%s is refused", (args, message) => expectRefusal(args, message));
