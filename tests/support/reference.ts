// The three games, worked out from their rule sheets with none of Oddsmith's code. Each function gives every
// way that a game can end: a list of { chance, won, points, turns }.
import fc from "fast-check";
import { expect } from "vitest";

/** Steps a distribution of positions until none is left. `step` is given a position, `go` and `end`. */
function endingsFrom(first, step) {
  const endings = [];
  for (let positions = new Map([["", [first, 1]]]); positions.size > 0; ) {
    const next = new Map();
    for (const [position, reached] of positions.values()) {
      const go = (chance, to) => next.set(`${to}`, [to, (next.get(`${to}`)?.[1] ?? 0) + reached * chance]);
      const end = (chance, won, points, turns) =>
        endings.push({ chance: reached * chance, won, points, turns });
      step(position, go, end);
    }
    positions = next;
  }
  return endings.filter(({ chance }) => chance > 0);
}

function neverOver50({ sides = 20, min = 40, max = 50 }, name, value) {
  return endingsFrom([0, 0], ([score, turns], go, end) => {
    const wish = { "stop-at": +(score >= value), "stop-after": +(turns >= value), random: 0.5 }[name];
    const stop = turns === 0 ? 0 : score >= max ? 1 : wish;
    const won = score >= min && score <= max;
    end(stop, won, won ? score - turns : 0, turns);
    for (let face = 1; stop < 1 && face <= sides; face++) go((1 - stop) / sides, [score + face, turns + 1]);
  });
}

function hiLoGuess({ max = 10, tries = 3 }, name) {
  return endingsFrom([max, 0], ([left, turns], go, end) => {
    if (turns === tries) return end(1, false, 0, turns);
    // Each guess, as the count of possible numbers below it.
    const guesses = name === "random" ? [...Array(left).keys()] : [name === "count-up" ? 0 : (left - 1) >> 1];
    end(1 / left, true, 1, turns + 1);
    for (const below of guesses)
      for (const size of [below, left - 1 - below])
        if (size > 0) go(size / left / guesses.length, [size, turns + 1]);
  });
}

function highLow(
  { points: start = 1000, sides = 13, payout = 2, rounds = 100, goal = null },
  name,
  value = "100",
) {
  const winning = Math.floor(sides / 2);
  const [whole, decimals = ""] = value.split(".");
  const [top, bottom] =
    name === "kelly"
      ? [winning * payout - (sides - winning), sides * payout]
      : value.includes("/")
        ? value.split("/")
        : [whole + decimals, 10 ** decimals.length];
  return endingsFrom([start, 0, 0], ([points, round, lost], go, end) => {
    if (points === 0 || points >= (goal ?? 1e12) || round === rounds || (name === "kelly" && top <= 0))
      return end(1, goal === null ? points > start : points >= goal, points, round);
    const share = Math.max(1, Number((BigInt(points) * BigInt(top)) / BigInt(bottom)));
    const wishes = { martingale: 2 * lost || +value, fraction: share, kelly: share, "all-in": points };
    const wager = Math.min(
      points,
      name === "bold" ? Math.ceil((goal - points) / payout) : (wishes[name] ?? +value),
    );
    if (winning > 0) go(winning / sides, [points + payout * wager, round + 1, 0]);
    go(1 - winning / sides, [points - wager, round + 1, name === "martingale" ? wager : 0]);
  });
}

export function endingsOf({ game, strategy, rules = {} }) {
  const reference = { "never-over-50": neverOver50, "hi-lo-guess": hiLoGuess, "high-low": highLow }[game];
  return reference(rules, ...strategy.split(":"));
}

export const average = (endings, measure) =>
  endings.reduce((sum, ending) => sum + ending.chance * measure(ending), 0);

export function exactOf(endings) {
  return {
    winRate: average(endings, ({ won }) => +won),
    meanPoints: average(endings, ({ points }) => points),
    meanTurns: average(endings, ({ turns }) => turns),
  };
}

/** Every figure that `expected` has must be met to nine digits. */
export function expectExact(actual, expected) {
  for (const field of ["winRate", "meanPoints", "meanTurns"].filter((name) => name in expected)) {
    const message = `${field} is ${actual?.[field]}, not ${expected[field]}`;
    expect(Math.abs(actual?.[field] - expected[field]), message).toBeLessThanOrEqual(
      1e-9 * Math.abs(expected[field]),
    );
  }
}

/** Bernstein's inequality, which holds for heavy tails too: a true sample fails less than once in a million. */
export function expectMeanOf(endings, measure, sum, games, name) {
  const mean = average(endings, measure);
  const variance = average(endings, (ending) => (measure(ending) - mean) ** 2);
  const reach = endings.reduce((most, ending) => Math.max(most, Math.abs(measure(ending) - mean)), 0);
  const allowed = Math.sqrt((32 * variance) / games) + (11 * reach) / games + 1e-12 * Math.abs(mean);
  expect(Math.abs(sum / games - mean), `${name}: ${sum / games} against ${mean}`).toBeLessThanOrEqual(
    allowed,
  );
}

export function expectSampleOf(endings, tally) {
  const { games, wins, pointSum, pointSquareSum, turnSum } = tally;
  const sums = [
    ["wins", wins, ({ won }) => +won],
    ["points", pointSum, ({ points }) => points],
    ["squares", pointSquareSum, ({ points }) => points ** 2],
    ["turns", turnSum, ({ turns }) => turns],
  ];
  for (const [name, sum, measure] of sums) expectMeanOf(endings, measure, sum, games, name);
  const possible = new Set(endings.map(({ points }) => points));
  if (tally.histogram.bits === 52)
    expect(tally.histogram.values.filter((points) => !possible.has(points))).toEqual([]);
}

const between = (min, max) => fc.integer({ min, max });
const valued = (name, values) => values.map((value) => `${name}:${value}`);

/** A built-in game under small random rules, with one of its strategies. */
export const smallRows = fc.oneof(
  fc.record({
    game: fc.constant("never-over-50"),
    rules: fc
      .tuple(between(1, 25), between(1, 30), between(0, 12))
      .map(([sides, min, room]) => ({ sides, min, max: min + room })),
    strategy: fc.oneof(
      valued("stop-at", between(1, 45)),
      valued("stop-after", between(1, 8)),
      fc.constant("random"),
    ),
  }),
  fc.record({
    game: fc.constant("hi-lo-guess"),
    rules: fc.record({ max: between(1, 24), tries: between(1, 6) }),
    strategy: fc.constantFrom("bisect", "count-up", "random"),
  }),
  fc
    .record({
      game: fc.constant("high-low"),
      rules: fc
        .tuple(
          between(1, 40),
          between(1, 14),
          between(1, 3),
          between(1, 9),
          fc.option(between(1, 60), { freq: 3 }),
        )
        .map(([points, sides, payout, rounds, more]) => ({
          points,
          sides,
          payout,
          rounds,
          goal: more && points + more,
        })),
      strategy: fc.oneof(
        ...["always-high", "always-low", "martingale"].map((name) => valued(name, between(0, 12))),
        valued("fraction", fc.constantFrom("0", "0.1", "0.29", "5/26", "1/3", "1")),
        ...["kelly", "all-in", "bold"].map((name) => fc.constant(name)),
      ),
    })
    .filter(({ rules, strategy }) => strategy !== "bold" || rules.goal !== null),
);
