// How long games last, and what sweeps and tuning make of that and of bounds.
import { report, simulate, solve, tune } from "oddsmith";
import { describe, expect, test } from "vitest";
import { expectRefusal, json, output, resultsText, scratch } from "./support/command.ts";

/** It takes a geometric number of turns. */
const untilSix = {
  name: "until-six",
  rules: { sides: 6, copy: 1 },
  run(game, { sides }) {
    do game.turn();
    while (game.draw(1, sides) > 1);
    return { won: true };
  },
};

describe("the turns", () => {
  test("have an interval that covers 95%, though only the first games are timed", {
    tags: ["full"],
  }, async () => {
    const { results } = await simulate({
      game: untilSix,
      rules: { copy: "1..400" },
      games: 4000,
      seed: 1,
      exact: false,
    });
    expect(results[0].tally.turns.games).toBe(1000);
    const covered = results.filter(({ turns }) => turns.low <= 6 && 6 <= turns.high).length / results.length;
    expect(Math.abs(covered - 0.95)).toBeLessThan(0.033);
  });

  test("have one that allows for long games which were not timed", async () => {
    const game = {
      name: "rarely-long",
      run(game) {
        for (let left = game.draw(1, 20_000) === 1 ? 900 : 1; left > 0; left--) game.turn();
        return {};
      },
    };
    const [{ turns, tally }] = (await simulate({ game, games: 100_000, seed: 1, exact: false })).results;
    expect(tally.turns.max).toBe(1);
    expect([turns.low < 1.045, turns.high > 1.045]).toEqual([true, true]);
  });

  // With `risky`, the mean is nearly 5, and otherwise it is 2.
  const jail = {
    name: "jail",
    rules: { risky: { default: 1, min: 0, max: 1 }, odds: 500 },
    run(game, { risky, odds }) {
      for (let left = risky ? (game.draw(1, odds) === 17 ? 4 * odds : 1) : 2; left > 0; left--) game.turn();
      return { won: true };
    },
  };

  test.each([
    [200, 20, /A game can take about 800 turns|more than were played or searched/],
    [5000, 1000, /A game can take about|more than were played or searched/],
  ])("are marked where one game in %i is long, and %i have met none", async (odds, games, warning) => {
    const run = await simulate({ game: jail, rules: { odds }, games, seed: 2, exact: false });
    expect(run.results[0].meanTurns).toBe(1);
    expect(run.results[0].warnings.join()).toMatch(warning);
    expect(await report([run])).toMatch(/ 1\s!\s+simulated/);
  });

  test("are not marked for an ordinary tail", async () => {
    for (const games of [1000, 5000, 20_000]) {
      const { results } = await simulate({
        game: untilSix,
        rules: { sides: "2..12" },
        games,
        seed: 1,
        exact: false,
      });
      expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
    }
  });

  test.each([1, 2, 3])("are not fewest for a rule that is rarely very long, with seed %i", async (seed) => {
    const rules = { risky: "0..1", odds: 5000 };
    const { best, tied } = await tune({ game: jail, rules, figure: "turns", exact: false, seed });
    expect([best.rules.risky, tied]).toEqual([0, []]);
  });

  test("have an exact distribution, and with --turns every game is timed", async () => {
    const run = await simulate({ game: untilSix, games: 30_000, seed: 1, turns: true });
    const [{ exact, tally }] = run.results;
    for (const [turns, chance] of exact.turnDistribution)
      expect(chance / ((5 / 6) ** (turns - 1) / 6)).toBeCloseTo(1, 9);
    expect([tally.turns.games, tally.turns.sum]).toEqual([30_000, tally.turnSum]);
    // (5/6)^4 is below a half, (5/6)^13 below a tenth and (5/6)^26 below a hundredth.
    expect(await report([run])).toMatch(
      /Games are done: 50% by turn 4, 90% by turn 13 and 99% by turn 26 \(exact\)/,
    );
    expect(await report([run], { format: "markdown" })).toMatch(/^\| 2 \| 30\.5556% \|/m);
    expect(await report([run], { format: "html" })).toMatch(
      /<figcaption>The share of games that are done, by turn/,
    );
  });

  test.each([
    "high-low -s all-in --rule rounds=4",
    "high-low -s martingale --rule rounds=12",
    "never-over-50 -s stop-at:40",
    "craps",
  ])("of %s are timed as they are solved", (game) => {
    const lines = output(`simulate ${game} -n 150k --seed 1 --turns --format csv`).trim().split("\n");
    const [head, ...rows] = lines.map((line) => line.split(","));
    const column = (name) => rows.map((row) => +row[head.indexOf(name)]);
    expect(new Set(column("games_timed"))).toEqual(new Set([150_000]));
    for (const [line, done] of column("exact_done_by").entries())
      expect(Math.abs(column("done_by")[line] - done)).toBeLessThan(0.005);
  });

  test("are timed alike when a run is resumed", () => {
    const cwd = scratch();
    output("simulate craps -n 700 --seed 1 --turns --no-exact --out run.json", { cwd });
    expect(resultsText(json("simulate --resume run.json -n 5000", { cwd }))).toBe(
      resultsText(json("simulate craps -n 5000 --seed 1 --turns --no-exact")),
    );
  });

  test("have a place in sweeps and in tuning", async () => {
    const options = { game: untilSix, rules: { sides: "2..9" } };
    expect(await report([await solve(options)])).toMatch(/Mean turns of optimal \(win-rate\) by sides/);
    const sides = async (aim) =>
      (await tune({ ...options, figure: "turns", seed: 1, ...aim })).best.rules.sides;
    expect([
      await sides({}),
      await sides({ target: 6.2 }),
      await sides({ atLeast: 5 }),
      await sides({ atMost: 4 }),
    ]).toEqual([2, 6, 5, 4]);
    expect(await sides({ exact: false, target: 6.2 })).toBe(6);
  });
});

describe("the least value that reaches a bound", () => {
  // With t tries, bisecting finds 2^t - 1 of the numbers.
  const command = "tune hi-lo-guess -s bisect --rule max=100 --rule tries=1..10 --seed 1";

  test.each([
    ["--at-least 90%", /The least value with a win rate of at least 90%: tries=7/],
    ["--at-least 63%", /The least value with a win rate of at least 63%: tries=6/],
    ["--at-most 20%", /The greatest value with a win rate of at most 20%: tries=4/],
    ["--at-least 60% --no-exact", /tries=6, .*fall\sshort,\swith\s99%/s],
    ["--at-least 63% --no-exact -n 20k", /tries=7, .*It\smay\salso\sbe\stries=6/s],
    ["--at-least 2 --figure points", /No value has mean points of at least 2\. The nearest: tries=7/],
  ])("%s", (flags, verdict) => expect(output(`${command} ${flags}`)).toMatch(verdict));

  test("is not the nearest", () => {
    expect(json(`${command} --target 70%`).best.rules.tries).toBe(6);
    expect(json(`${command} --at-least 70%`)).toMatchObject({
      atLeast: 0.7,
      threshold: { end: "least", outcome: "reached" },
      best: { rules: { tries: 7 } },
    });
  });

  test.each([
    ["--at-least 90% --rule max=50", /one sweep/],
    ["--at-least 90", /from 0 to 1/],
    ["--at-least 90% --target 50%", /not several/],
    ["--figure turn", /Did you mean "?turns/],
  ])("refuses %s", (flags, message) => expectRefusal(`${command} ${flags}`, message));
});

describe("a sweep", () => {
  const command = "solve hi-lo-guess -s bisect -s count-up --rule max=10..20";

  test("of a rule is one chart, with a line for each strategy", () => {
    const text = output(command);
    expect(text).toMatch(/each strategy by max: a bisect; b count-up/);
    expect(text).toMatch(/^ +20 +35% +15% +b +a$/m);
    const [figure] = /<figure><figcaption>Win rate of each strategy by max.*?<\/figure>/s.exec(
      output(`${command} --format html`),
    );
    expect(figure).toMatch(/class="legend".*bisect.*count-up/);
  });

  test("of two rules is a heat map", () => {
    const text = output("solve hi-lo-guess -s bisect --rule max=10..30:10 --rule tries=1..4");
    expect(text).toMatch(/As a heat map, · ░ ▒ ▓ █ from 3\.33333% to 100%/);
    expect(text).toMatch(/^4 +█{6}▓{6}▒{6}$/m);
  });
});

test("a tournament of too many seatings is sampled, and its intervals hold the truth", {
  tags: ["full"],
}, async () => {
  // Each seat names a number, and scores it less the highest of the others.
  const game = {
    name: "highest",
    players: 3,
    run(game) {
      const named = [0, 1, 2].map((seat) => game.choose([...Array(12).keys()], {}, seat));
      return { points: named.map((own, seat) => own - Math.max(...named.toSpliced(seat, 1))) };
    },
    strategies: { name: (_, { value }) => value },
  };
  const solution = await solve({ game, strategies: ["name:0..10"] });
  expect(solution.results).toHaveLength(3 * 990);
  const [{ tournament, points }] = JSON.parse(await report([solution], { format: "json" })).verdicts;
  const meanOfHighest =
    [...Array(11).keys()].reduce((sum, number) => sum + number * (2 * number + 1), 0) / 121;
  const errors = tournament.strategies.map(({ strategy, meanPoints: { value, low, high } }) => ({
    off: Math.abs(value - (+strategy.split(":")[1] - meanOfHighest)),
    reach: (high - low) / 2,
  }));
  expect(errors.filter(({ off, reach }) => off > reach).length).toBeLessThanOrEqual(2);
  expect(errors.every(({ off, reach }) => off < 2 * reach && reach < 0.5)).toBe(true);
  expect(points.sentence).not.toMatch(/exact values/);
  expect(await report([solution])).toMatch(/sample of 990 of the 1,331 seatings/);
});
