// Observations: their values, their intervals, and every way that a run can be put together.
import { draw, report, simulate, solve } from "oddsmith";
import { describe, expect, test } from "vitest";
import { countCards } from "../benchmarks/baselines/card-counting.mjs";
import { ObservationSheet } from "../packages/engine/src/observations.ts";
import { Random } from "../packages/engine/src/random.ts";
import { ObservationRecorder } from "../packages/results/src/tally/observed.ts";
import { expectRefusal, json, output, readJson, resultsText, scratch } from "./support/command.ts";

// A hot table wins a round 3 times in 4, and a cold one once. The bet is a die of two sides, and play goes on with a chance of 2/3.
const RUN = `(game) => {
  const isHot = game.draw(1, 2) === 1;
  do {
    const bet = game.draw(1, 2);
    const wins = game.draw(1, 4) <= (isHot ? 3 : bet);
    game.observe("edge", wins ? bet : -bet, { by: bet, per: bet });
    game.observe("hit", wins);
    game.reward(wins ? bet : -bet);
  } while (game.draw(1, 3) > 1);
  return {};
}`;
const FILES = {
  "tables.mjs": `export default { name: "tables", run: ${RUN} };`,
  "machine.mjs": `import { dice, draw } from "oddsmith";
    export default { name: "tables", start: () => draw(1, 2, (state) => ({ state })), actions: () => ["bet"],
      play: (state) => draw(1, 2, (bet) => dice(2, 12, ([a, b]) => {
        const wins = a <= 3 * (state === 1 ? 3 : bet);
        const observe = [{ name: "edge", value: wins ? bet : -bet, by: bet, per: bet }, { name: "hit", value: wins }];
        return { state: b > 4 ? state : 0, reward: wins ? bet : -bet, observe };
      })),
      result: (state) => (state === 0 ? { won: false, points: 0 } : undefined) };`,
};
// A bet of 1 wins (3/4 + 1/4) / 2 of the time, and one of 2 wins (3/4 + 2/4) / 2. A game has three rounds on average.
const EDGE = {
  value: expect.closeTo(1 / 6, 12),
  perGame: expect.closeTo(0.75, 12),
  groups: [
    { by: 1, value: 0, perGame: 0, share: expect.closeTo(0.5, 12) },
    {
      by: 2,
      value: expect.closeTo(0.25, 12),
      perGame: expect.closeTo(0.75, 12),
      share: expect.closeTo(0.5, 12),
    },
  ],
};
const tables = { name: "tables", run: new Function(`return ${RUN}`)() };
const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const isNear = ({ value, low, high }, truth) => Math.abs(value - truth) < high - low;

test.each(Object.keys(FILES))("%s has the exact ratios, and its games come near them", (file) => {
  const [{ exact, observations }] = json(`simulate ${file} -n 50k --seed 1`, { cwd: scratch(FILES) }).results;
  expect(exact.observations).toEqual({
    edge: EDGE,
    hit: { value: expect.closeTo(9 / 16, 12), perGame: expect.closeTo(27 / 16, 12), groups: [] },
  });
  const { edge, hit } = observations;
  expect([
    isNear(edge, 1 / 6),
    isNear(edge.groups[0], 0),
    isNear(edge.groups[1], 0.25),
    isNear(hit, 9 / 16),
  ]).not.toContain(false);
});

test("95% intervals cover 95%, where the observations within a game go together", {
  tags: ["full"],
}, async () => {
  const game = {
    name: "streaks",
    run(game) {
      const skill = game.draw(1, 9);
      for (let round = game.draw(10, 30); round > 0; round--) {
        const bet = game.draw(1, 3);
        game.observe("edge", game.draw(1, 10) <= skill ? bet : -bet, { by: skill > 3, per: bet });
      }
      return {};
    },
  };
  // Rules that change nothing give each row a stream of its own.
  const rules = { copy: "1..400" };
  const { results } = await simulate({
    game: { ...game, rules: { copy: 1 } },
    rules,
    games: 200,
    seed: 1,
    exact: false,
  });
  const covered = (fits) =>
    results.filter(({ observations }) => fits(observations.edge)).length / results.length;
  const shares = [
    covered((edge) => holds(edge, 0)),
    covered(({ groups }) => holds(groups[0], -0.6)),
    covered(({ groups }) => holds(groups[1], 0.3)),
    covered(({ groups: [{ shareLow, shareHigh }] }) => holds({ low: shareLow, high: shareHigh }, 1 / 3)),
  ];
  // Three standard errors of 400 runs. Taking the rounds as independent would cover about 55%.
  for (const share of shares) expect(Math.abs(share - 0.95)).toBeLessThan(0.033);
});

test("they are the same on any number of threads, and when a run is resumed", { tags: ["full"] }, () => {
  const cwd = scratch({
    "tables.mjs": FILES["tables.mjs"].replace("wins ? bet : -bet, {", "wins ? bet / 3 : -0.1, {"),
  });
  const whole = json("simulate tables.mjs -n 300k --seed 1 --threads 2", { cwd });
  output("simulate tables.mjs -n 1234 --seed 1 --threads 1 --out run.json", { cwd });
  expect(resultsText(json("simulate --resume run.json -n 300k --threads 1", { cwd }))).toBe(
    resultsText(whole),
  );
});

test("pooled runs give the ratio of their sums, and a run file that has been edited is refused", async () => {
  const cwd = scratch(FILES);
  for (const seed of "ab") output(`simulate tables.mjs -n 3000 --seed ${seed} --out ${seed}.json`, { cwd });
  const runs = ["a.json", "b.json"].map((name) => readJson(cwd, name));
  const [sum, per] = [0, 1].map((place) =>
    runs.reduce((total, run) => total + +run.results[0].tally.observed.edge.sums[place], 0),
  );
  expect(sum).toBe(runs.reduce((total, run) => total + +run.results[0].tally.pointSum, 0));
  expect(json("report a.json b.json", { cwd }).results[0].observations.edge.value).toBe(sum / per);
  runs[0].results[0].observations.edge.value = 0.9;
  await expect(report([runs[0]])).rejects.toThrow(/a value of edge that differs from its tally/);
});

describe("a prize that a run does not meet", () => {
  const game = {
    name: "prize",
    run(game) {
      const prize = game.weighted([
        [1, 1e7],
        [9_999_999, 0],
      ]);
      game.observe("return", prize + game.draw(0, 1), { by: "spin" });
      return {};
    },
  };
  const options = { game, games: 20_000, seed: 1, exact: false };

  test("marks the observation", async () => {
    const [{ observations, warnings }] = (await simulate(options)).results;
    expect([observations.return.isShaky, observations.return.groups[0].isShaky]).toEqual([true, true]);
    expect(warnings.join()).toMatch(/observation return rests on/);
  });

  test("is weighed under --rare-events", async () => {
    const { observations } = (await simulate({ ...options, rareEvents: true })).results[0];
    expect(observations.return).toMatchObject({ isWeighted: true, value: expect.closeTo(1.5, 0.7) });
    expect([isNear(observations.return, 1.5), isNear(observations.return.groups[0], 1.5)]).toEqual([
      true,
      true,
    ]);
  });
});

test("a vast prize with a tiny weight leaves the other games their spread", () => {
  const [sheet, recorder] = [new ObservationSheet(), new ObservationRecorder()];
  const games = [[1e9, 1e-9], ...Array.from({ length: 1000 }, (_, game) => [game % 2, 1.1])];
  for (const [value, weight] of games) {
    sheet.add("win", value);
    recorder.add(sheet, weight);
    sheet.clear();
  }
  expect(+recorder.finish().win.squares[0]).toBeCloseTo(1 + 500 * 1.21, 6);
});

test("groups that would look alike are told apart", async () => {
  const run = (game) => {
    game.observe("n", 1, { by: game.pick([1, "1", "all"]) });
    return {};
  };
  const text = await report([await solve({ game: { name: "alike", run } })]);
  expect(text.match(/^ *(1|"1"|"all"|all)(?= +1 )/gm).map((label) => label.trim())).toEqual([
    "1",
    '"1"',
    '"all"',
    "all",
  ]);
});

test("groups are in the order of their numbers, and are text in every format", async () => {
  const labels = [10, -1, "10 to 19", "<b>=x", 2, "5 to 9", -2];
  const game = {
    name: "order",
    run(game) {
      game.observe("n", 1, { by: game.pick(labels), per: 0 });
      return {};
    },
  };
  const solution = await solve({ game });
  expect(solution.results[0].exact.observations.n.groups.map(({ by, value }) => [by, value])).toEqual(
    [-2, -1, 2, "5 to 9", 10, "10 to 19", "<b>=x"].map((by) => [by, null]),
  );
  expect(await report([solution], { format: "html" })).not.toContain("<b>=x");
});

test("every format has a table of them, and those for people a chart", async () => {
  const run = await simulate({ game: tables, games: 5000, seed: 1 });
  const [table, markdown, html, csv] = await Promise.all(
    ["table", "markdown", "html", "csv"].map((format) => report([run], { format })),
  );
  expect(table).toMatch(/^ +2 +0\.25 +50% +0\.75 +◇$/m);
  expect(markdown).toMatch(/^\| 2 \| 0\.25 \| 50% \| 0\.75 \| ·+◇ \|$/m);
  expect(html).toMatch(/<figcaption>The value of edge, by group/);
  const [head, ...lines] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (name) => lines.map((line) => line[head.indexOf(name)]);
  expect([column("observation"), column("by")]).toEqual([
    ["", "edge", "edge", "edge", "hit"],
    ["", "1", "2", "", ""],
  ]);
  expect(+column("exact_value")[2]).toBeCloseTo(0.25, 12);
});

test("a game with stages, and one for several seats, have them too", async () => {
  const staged = {
    name: "staged",
    stage: "card",
    start: () => ({ state: { card: { turn: 0 } } }),
    actions: () => ["roll"],
    play: ({ card: { turn } }) =>
      draw(1, 4, (face) => ({
        state: { card: { turn: turn + 1 } },
        observe: [{ name: "face", value: face * turn, by: turn }],
      })),
    result: ({ card }) => (card.turn === 3 ? { won: true, points: 0 } : undefined),
  };
  const { groups } = (await solve({ game: staged, strategies: ["random"] })).results[0].exact.observations
    .face;
  expect(groups.map(({ value }) => value)).toEqual([0, 2.5, 5]);
  const { results } = await solve({
    game: {
      name: "two",
      players: 2,
      run(game) {
        game.observe("die", game.draw(1, 6));
        return {};
      },
    },
    strategies: ["random"],
  });
  expect(results.map(({ exact }) => exact.observations.die.value)).toEqual([
    expect.closeTo(3.5, 12),
    expect.closeTo(3.5, 12),
  ]);
});

test.each([
  ['"x", 1, { by: game.draw(1, 5000) / 7 }', /more than 1,000 groups\. Round its `by`/],
  ['"x", 1, { by: [1] }', /The `by` of its observation "x" is \[1\]/],
  ['"x", 1, { by: 0 / 0 }', /is NaN/],
  ['"x", 1, { per: -1 }', /The `per` of its observation "x" is -1/],
  ['"x", undefined', /Its observation "x" is undefined/],
  ['"x", 1, { bye: 2 }', /Give \{ by, per \}/],
  ['"x", 1, 2', /Give \{ by, per \}/],
])("observe(%s) is refused", (args, message) => {
  const cwd = scratch({
    "bad.mjs": `export default { name: "bad", run(game) { game.observe(${args}); return {}; } };`,
  });
  expectRefusal("simulate bad.mjs -n 5000 --seed 1", message, { cwd });
});

test("card counting agrees with a loop of one's own", { tags: ["full"] }, () => {
  const sessions = 6000;
  const random = new Random("counting");
  const { won, wagered, rounds, ruined } = countCards(sessions, () => (random.bits() >>> 0) / 2 ** 32);
  const [{ observations, measures }] = json(
    `simulate card-counting -s spread -n ${sessions} --seed 1`,
  ).results;
  const sum = (figures) => figures.reduce((a, b) => a + b);
  // Both have the same error, so this is about four standard errors of their difference.
  const agree = ({ value, low, high }, theirs) =>
    expect(Math.abs(value - theirs)).toBeLessThan(1.45 * (high - low));
  agree(observations.edge, sum(won) / sum(wagered));
  agree(measures.ruined, ruined / sessions);
  expect(observations.edge.groups.map(({ by }) => by)).toEqual([...rounds.keys()].map((group) => group - 6));
  for (const [group, own] of observations.edge.groups.entries()) {
    agree(own, won[group] / wagered[group]);
    agree({ value: own.share, low: own.shareLow, high: own.shareHigh }, rounds[group] / sum(rounds));
  }
});

test("a move that observes and shows 150,000 times is not taken for a hang", { tags: ["full"] }, async () => {
  const game = {
    name: "long-move",
    run(game) {
      // The loop keeps it from being walked, so it is listed.
      while (game.draw(1, 2) === 1) game.turn();
      const times = game.draw(1, 5000) === 77 ? 150_000 : 1;
      for (let time = 0; time < times; time++) {
        game.observe("one", 1);
        game.show(0);
      }
      return {};
    },
  };
  const { exact } = (await solve({ game })).results[0];
  expect(exact.observations.one.perGame).toBeCloseTo((4999 + 150_000) / 5000, 9);
});
