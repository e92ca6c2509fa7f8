import fc from "fast-check";
import { defineGame, draw, range, solve, weighted } from "oddsmith";
import { describe, expect, test } from "vitest";
import pig from "../examples/pig.ts";
import roulette from "../examples/roulette.ts";
import EXACT from "./exact-values.json";
import { endingsOf, exactOf, expectExact, smallRows } from "./support/reference.ts";

const solved = async (game, strategy, options) =>
  (await solve({ game, strategies: [strategy], ...options })).results[0];

test.each(EXACT)("$game $strategy $rules has its known values", async (known) => {
  const { game, strategy, rules, objective } = known;
  expectExact((await solved(game, strategy, { rules, objective })).exact, known);
});

test("the tests' own reference has the known values too", () => {
  for (const known of EXACT.filter(({ objective }) => !objective))
    expectExact(exactOf(endingsOf(known)), known);
});

test("every strategy matches the reference under random rules", async () => {
  await fc.assert(
    fc.asyncProperty(smallRows, async (row) => {
      expectExact(
        (await solved(row.game, row.strategy, { rules: row.rules })).exact,
        exactOf(endingsOf(row)),
      );
    }),
    { numRuns: 300 },
  );
});

test("no strategy beats optimal, and optimal's own policy gives its value", async () => {
  const rows = smallRows.filter(({ rules }) => rules.goal !== null);
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom("points", "win-rate"), async (row, objective) => {
      const { game, rules } = row;
      const field = objective === "points" ? "meanPoints" : "winRate";
      const { exact, policy } = await solved(game, "optimal", { rules, objective, policy: true });
      expect(exactOf(endingsOf(row))[field]).toBeLessThanOrEqual(exact[field] * (1 + 1e-11));
      const actions = new Map(policy.entries.map(({ view, action }) => [JSON.stringify(view), action]));
      expectExact((await solved(game, (view) => actions.get(JSON.stringify(view)), { rules })).exact, exact);
    }),
  );
});

test("High-Low's optimum matches a plain search over every wager", async () => {
  const small = (max) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.asyncProperty(
      small(12),
      small(12),
      small(13),
      small(3),
      small(6),
      async (points, more, sides, payout, rounds) => {
        const rules = { points, goal: points + more, sides, payout, rounds };
        const win = Math.floor(sides / 2) / sides;
        for (const [objective, field, worth] of [
          ["points", "meanPoints", (held) => held],
          ["win-rate", "winRate", (held) => +(held >= rules.goal)],
        ]) {
          let best = worth;
          for (let round = 0; round < rounds; round++) {
            const after = best;
            const values = Array.from({ length: rules.goal }, (_, held) =>
              Math.max(
                ...Array.from(
                  { length: held + 1 },
                  (_, wager) => win * after(held + payout * wager) + (1 - win) * after(held - wager),
                ),
              ),
            );
            best = (held) => values[held] ?? worth(held);
          }
          expectExact((await solved("high-low", "optimal", { rules, objective })).exact, {
            [field]: best(points),
          });
        }
      },
    ),
    { numRuns: 40 },
  );
});

test("the guessing game's optimum is (2^tries - 1) / max, never a look at the secret", async () => {
  const { results } = await solve({
    game: "hi-lo-guess",
    strategies: ["optimal"],
    rules: { max: "1..20", tries: "1..5" },
  });
  expect(results).toHaveLength(100);
  for (const { rules, exact } of results)
    expectExact(exact, { winRate: Math.min(1, (2 ** rules.tries - 1) / rules.max) });
});

describe("games with cycles", () => {
  test("Pig takes its known turns", async () => {
    for (const [strategy, turns] of [
      ["hold-at:20", 12.6367694905],
      ["optimal", 12.545232352],
    ])
      expectExact((await solved(pig, strategy)).exact, { winRate: 1, meanPoints: -turns, meanTurns: turns });
  });

  test("timid roulette follows the gambler's ruin formula, even for a chance of 1e-46", async () => {
    for (const [chips, goal] of [
      [10, 20],
      [1, 1000],
    ]) {
      const winRate = ((20 / 18) ** chips - 1) / ((20 / 18) ** goal - 1);
      expectExact((await solved(roulette, "timid", { rules: { chips, goal } })).exact, {
        winRate,
        meanPoints: 2.5 * (winRate * goal - chips),
        meanTurns: 19 * (chips - winRate * goal),
      });
    }
  });

  test("against the odds, bold play wins most often and leaving keeps most points", async () => {
    const rules = { chips: 4, goal: 16 };
    expectExact((await solved(roulette, "optimal", { rules })).exact, { winRate: (18 / 38) ** 2 });
    expectExact((await solved(roulette, "optimal", { rules, objective: "points" })).exact, {
      meanPoints: 0,
      meanTurns: 0,
    });
  });

  const trap = defineGame({
    name: "trap",
    start: () => draw(1, 4, (room) => ({ state: room })),
    actions: () => ["wait", "leave"],
    play: (room, action) => ({ state: action === "leave" ? 0 : room }),
    result: (room) => (room === 0 ? { won: true, points: 8 } : undefined),
  });

  test("a strategy that may never end gets that chance, and no mean turns", async () => {
    const { exact, warnings } = await solved(trap, (room) => (room === 1 ? "wait" : "leave"));
    expect(exact).toEqual({ winRate: 0.75, meanPoints: 6, meanTurns: null, neverEnds: 0.25 });
    expect(warnings[0]).toMatch(/never ends with a chance of 25%/);
  });

  test("optimal does not wait for ever where waiting ties", async () => {
    expect((await solved(trap, "optimal")).exact).toEqual({ winRate: 1, meanPoints: 8, meanTurns: 1 });
  });

  test("there is no optimum where points can be gained without end", async () => {
    const farm = {
      ...trap,
      play: (room, action) => (action === "leave" ? { state: 0 } : { state: room, reward: 1 }),
    };
    await expect(solved(farm, "optimal")).rejects.toThrow(/points can be gained without end/);
  });
});

test("a game 200,000 steps deep needs no stack", async () => {
  const rules = { sides: 1, min: 200_000, max: 200_000 };
  expect((await solved("never-over-50", "stop-at:200000", { rules })).exact).toEqual({
    winRate: 1,
    meanPoints: 0,
    meanTurns: 200_000,
  });
});

test("a game that hides something is not optimised over its secret", async () => {
  const shells = defineGame({
    name: "shells",
    start: () =>
      weighted([
        [1, { state: { pea: 1 } }],
        [2, { state: { pea: 2 } }],
      ]),
    view: () => "shuffled",
    actions: () => [range(1, 2)],
    play: ({ pea }, shell) => ({ state: { pea, shell } }),
    result: ({ pea, shell }) => shell && { won: shell === pea, points: 0 },
  });
  await expect(solved(shells, "optimal")).rejects.toThrow(/two states share the view "shuffled"/);
  expectExact((await solved(shells, () => 2)).exact, { winRate: 2 / 3 });
});
