// Without exact values, an outcome that a run never met must still be warned of, where it matters.
import { dice, draw, report, simulate } from "oddsmith";
import { expect, test } from "vitest";
import pig from "../examples/pig.ts";
import roulette from "../examples/roulette.ts";
import starter from "../examples/starter.ts";
import { machine, oneDraw, reels } from "./support/rare-games.ts";

const rowOf = async (game, options) =>
  (await simulate({ game, games: 20_000, seed: 1, exact: false, ...options })).results[0];

test.each([
  ["one weighted draw", machine(oneDraw(1e7)), 0.1],
  ["a rare loss", machine(oneDraw(-1e7)), -0.1],
  ["one of 50 spins", machine(oneDraw(1e7), 50), 5],
  ["three reels", machine(reels([250, 149, 100, 1], 3)), 1e7 / 500 ** 3],
  ["three reels, whose top symbol is not the rarest", machine(reels([1, 700, 3, 296], 2)), 1e7 * 0.003 ** 3],
  [
    "ten sixes",
    machine((pay) => dice(10, 6, (faces) => pay(faces.every((face) => face === 6) ? 1e7 : faces[0]))),
    1e7 / 6 ** 10,
    // Ten dice have more outcomes than were played, which leaves the turns unsure too.
    [expect.stringContaining("about 60,000,000 outcomes")],
  ],
])("the jackpot of %s is warned of, with about what it is worth", async (_, game, worth, further = []) => {
  const { warnings, rareOutcomes } = await rowOf(game);
  expect(warnings).toEqual([
    expect.stringMatching(worth > 0 ? /none of these did.*higher/ : /none of these did.*lower/),
    ...further,
  ]);
  const found = rareOutcomes
    .filter(({ value }) => Math.abs(value) > 1e6)
    .reduce((sum, { value, chance }) => sum + value * chance, 0);
  expect(Math.abs(Math.log2(found / worth))).toBeLessThan(1);
});

test("a prize too small to matter is not", async () => {
  expect((await rowOf(machine(oneDraw(1000)))).warnings).toEqual([]);
});

test("nor is anything in ordinary games, short runs or long", { tags: ["full"] }, async () => {
  for (const game of [pig, roulette, starter, machine((pay) => draw(1, 1e6, pay))])
    for (const games of [100, 1000, 20_000]) {
      const { results } = await simulate({ game, games, seed: games, exact: false });
      expect(
        results.flatMap(({ warnings }) => warnings).filter((text) => /none of these/.test(text)),
      ).toEqual([]);
    }
});

test("a strategy that has not met its jackpot does not lose the verdict", async () => {
  const game = {
    ...machine(),
    actions: () => ["safe", "wild"],
    play: (_, bet) =>
      (bet === "wild" ? oneDraw(1e8) : (pay) => draw(0, 2, pay))((reward) => ({ state: 0, reward })),
    strategies: { safe: () => "safe", wild: () => "wild" },
  };
  const run = await simulate({ game, games: 20_000, seed: 1, exact: false });
  expect(JSON.parse(await report([run], { format: "json" })).verdicts[0].points.outcome).toBe("too-close");
});

test("a jackpot at the end of a long game is found too", async () => {
  const long = machine(undefined, 1000);
  const play = (left) =>
    (left > 1 ? (pay) => draw(0, 1, () => pay(0)) : oneDraw(1e7))((reward) => ({ state: left - 1, reward }));
  expect((await rowOf({ ...long, play }, { games: 2000 })).warnings).toEqual([
    expect.stringMatching(/none of these did/),
  ]);
});

test("reels that are written stop by stop get their exact mean beside a long run", {
  tags: ["full"],
}, async () => {
  const stops = (shown, pay) =>
    shown.length < 3
      ? draw(0, 119, (stop) => stops([...shown, stop], pay))
      : pay(`${shown}` === "37,112,64" ? 120 ** 3 : 0);
  expect(
    (
      await rowOf(
        machine((pay) => stops([], pay)),
        { games: 100_001, exact: true },
      )
    ).exact.meanPoints,
  ).toBeCloseTo(1, 9);
});

test("a mistake that only steering meets is a warning, and the run stands", async () => {
  const notices = [];
  const game = machine((pay) => draw(1, 1e9, (n) => pay(n === 1 ? Number.NaN : n % 2)));
  expect((await rowOf(game, { onNotice: (text) => notices.push(text) })).games).toBe(20_000);
  expect(notices).toContainEqual(
    expect.stringMatching(/rare game, which this run did not play: machine: play.*reward is NaN/),
  );
});
