import { join } from "node:path";
import { draw, report, simulate } from "oddsmith";
import { expect, test } from "vitest";
import { expectRefusal, json, output, readText, resultsText, scratch } from "./support/command.ts";

const overTimeOf = async (game, options) =>
  (await simulate({ game, games: 10_000, seed: 1, overTime: true, exact: false, ...options })).results.map(
    ({ overTime }) => overTime,
  );
/** Four standard errors of a share of 10,000 games. */
const expectShare = (share, truth) =>
  expect(Math.abs(share - truth)).toBeLessThanOrEqual(4 * Math.sqrt((truth * (1 - truth)) / 10_000));

const counter = (end, more) => ({
  name: "counter",
  start: () => ({ state: 0 }),
  actions: () => ["go"],
  play: (at) => ({ state: at + 1, reward: 10 }),
  result: (at) => (at === end ? { won: true, points: 1000 } : undefined),
  strategies: { go: () => "go" },
  ...more,
});

test("all-in's shares by turn are powers of 6/13, and an ended game keeps its score", async () => {
  const [{ games, turns, samples }] = await overTimeOf("high-low", { strategies: ["all-in"] });
  expect(games).toBe(10_000);
  for (const turn of [0, 1, 2, 3, 4]) {
    expectShare(turns[turn].going, (6 / 13) ** turn);
    expectShare(turns[turn].lost, 1 - (6 / 13) ** turn);
  }
  expect(turns.slice(0, 3)).toMatchObject([
    { turn: 0, p5: 1000, median: 1000, p95: 1000 },
    { turn: 1, median: 0, p75: 3000, p95: 3000 },
    { turn: 2, p75: 0, p95: 9000 },
  ]);
  for (const scores of samples)
    expect(scores).toEqual(scores.map((_, turn) => (turn < scores.length - 1 ? 1000 * 3 ** turn : 0)));
});

test("the bands of a fair walk are the binomial's quantiles", async () => {
  const game = counter(20, {
    play: (at) => draw(0, 1, (reward) => ({ state: at + 1, reward })),
    score: () => 0,
  });
  const [{ turns, settling }] = await overTimeOf(game);
  // Of 20 coins, at most 5, 6, 7, 8, 9, 10, 11, 13 and 14 are heads 2.1, 5.8, 13, 25.2, 41, 59, 74.8, 94.2 and 97.9 times in 100.
  expect(turns[20]).toMatchObject({ turn: 20, p5: 6, median: 10, p95: 14, going: 0, lost: 0 });
  expect(settling.at(-1).games).toBe(10_000);
  expect(Math.abs(settling.at(-1).meanPoints.value - 1010)).toBeLessThan(0.1);
});

test("rewards are added to the score, and stand in for it where there is none", async () => {
  const medians = async (more) =>
    (await overTimeOf(counter(3, more), { games: 5 }))[0].turns.map(({ median }) => median);
  expect(await medians({ score: (at) => at })).toEqual([0, 11, 22, 33]);
  expect(await medians({})).toEqual([0, 10, 20, 1030]);
  await expect(medians({ score: () => "3" })).rejects.toThrow(/score\(\), in the state 0: It returned "3"/);
});

test("a long game is kept at a few hundred turns, and fewer are followed", { tags: ["full"] }, async () => {
  const run = await simulate({ game: counter(600_000), games: 25, overTime: true, exact: false });
  const { games, turns } = run.results[0].overTime;
  expect(games).toBe(20);
  expect(turns.length).toBeLessThan(300);
  expect(turns.slice(0, -1).every(({ turn, median }) => median === 10 * turn)).toBe(true);
  expect(turns.at(-1)).toMatchObject({ turn: 600_000, going: 0 });
  expect(await report([run])).toContain("by turn in 20 games");
});

test("each seat has its own score, and a draw is no loss", async () => {
  const game = counter(2, {
    players: 2,
    toMove: (at) => at,
    play: (at) => ({ state: at + 1, reward: [1, 2] }),
    result: (at) => (at === 2 ? { winners: [], points: [7, 9] } : undefined),
    score: (at, _rules, seat) => 100 * seat * at,
  });
  const seats = await overTimeOf(game, { games: 5 });
  expect(seats.map(({ turns }) => turns[2])).toMatchObject([
    { median: 2, lost: 0 },
    { median: 204, lost: 0 },
  ]);
});

test("the command gives the same on any threads and after a resume, and has it in every format", () => {
  const cwd = scratch();
  const RUN = "simulate never-over-50 -s stop-at:40 --over-time --seed a";
  output(`${RUN} -n 1500 --out run.json`, { cwd });
  expect(resultsText(json("simulate --resume run.json -n 4000", { cwd }))).toBe(
    resultsText(json(`${RUN} -n 4000 --threads 1`)),
  );
  expect(output("report run.json", { cwd })).toMatch(/at least so many.*score by turn in 4,000 games/s);
  expect(output(`${RUN} -n 100 --format csv`)).toMatch(
    /^game,.*,turn,going,lost,p5,p25,median,p75,p95,games_followed,sample_1/,
  );
  expectRefusal("simulate --resume run.json --over-time", /cannot go with --over-time/, { cwd });
});

test.each([
  ["report.html", /^<!doctype html>/],
  ["report.md", /^## hi-lo-guess/],
  ["report.csv", /^game,strategy/],
])("simulate --out %s writes that report", (name, opening) => {
  const cwd = scratch();
  expect(output(`simulate hi-lo-guess -n 100 --out ${name}`, { cwd })).toContain("Best for winning");
  expect(readText(join(cwd, name))).toMatch(opening);
});
