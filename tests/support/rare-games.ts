// Games whose figures rest on rare events, each with its true mean points in closed form.
import { dice, draw, weighted } from "oddsmith";

export const machine = (spin, spins = 1) => ({
  name: "machine",
  start: () => ({ state: spins }),
  actions: () => ["spin"],
  play: (left) => spin((reward) => ({ state: left - 1, reward })),
  result: (left) => (left === 0 ? { won: true, points: 0 } : undefined),
  strategies: { spin: () => "spin" },
});

export const reels = (weights, top) => (pay) => {
  const reel = (shown) =>
    shown.length < 3
      ? weighted(weights.map((weight, symbol) => [weight, () => reel([...shown, symbol])]))
      : pay(shown.every((symbol) => symbol === top) ? 1e7 : shown[0]);
  return reel([]);
};

export const oneDraw = (prize) => (pay) =>
  weighted([
    [7e7, pay(0)],
    [1, pay(prize)],
    [3e7 - 1, pay(2)],
  ]);

/** A walk from `from` that goes up on a 3 or a 4 of 6, and is won at `goal`. No end of the die helps it. */
const climb = (from, goal) => ({
  name: "climb",
  start: () => ({ state: from }),
  actions: () => ["roll"],
  play: (at) => draw(1, 6, (face) => ({ state: at + (face === 3 || face === 4 ? 1 : -1) })),
  result: (at) => (at === 0 || at === goal ? { won: at > 0, points: +(at > 0) } : undefined),
  score: (at) => at,
  strategies: { roll: () => "roll" },
});

/** Points that are tripled or halved, as a coin falls, 30 times. */
const compound = {
  name: "compound",
  start: () => ({ state: [0, 1] }),
  actions: () => ["toss"],
  play: ([tosses, points]) => draw(0, 1, (coin) => ({ state: [tosses + 1, points * (coin ? 3 : 0.5)] })),
  result: ([tosses, points]) => (tosses === 30 ? { won: points > 1, points } : undefined),
  strategies: { toss: () => "toss" },
};

const hidden = (pay) => dice(3, 60, ([a, b, c]) => pay(a === 17 && b === 41 && c === 8 ? 1e6 : a % 2));

export const RARE_GAMES = [
  ["a jackpot on one weighted draw", machine(oneDraw(1e7)), 0.1 + 2 * (0.3 - 1e-8)],
  ["a rare loss", machine(oneDraw(-1e8)), -1 + 2 * (0.3 - 1e-8)],
  ["three weighted reels", machine(reels([250, 149, 100, 1], 3)), 352 / 500 + (1e7 - 3) / 500 ** 3],
  ["three unrelated stops", machine(hidden), 0.5 + (1e6 - 1) / 60 ** 3],
  ["a jackpot in one of 50 spins", machine(oneDraw(1e7), 50), 50 * (0.1 + 2 * (0.3 - 1e-8))],
  [
    "three reels, spun 20 times",
    machine(reels([250, 149, 100, 1], 3), 20),
    20 * (352 / 500 + (1e7 - 3) / 500 ** 3),
  ],
  [
    "the lowest of a million numbers, drawn 20 times",
    machine((pay) => draw(1, 1e6, (n) => pay(n === 1 ? 1e6 : n % 2)), 20),
    20 * (1.5 - 1e-6),
  ],
  [
    "ten sixes",
    machine((pay) => dice(10, 6, (faces) => pay(faces.every((face) => face === 6) ? 1e8 : 1))),
    1 + (1e8 - 1) / 6 ** 10,
  ],
  ["three unrelated stops, spun 20 times", machine(hidden, 20), 20 * (0.5 + (1e6 - 1) / 60 ** 3)],
  [
    "prizes in tiers, drawn 20 times",
    machine((pay) => draw(1, 1e5, (n) => pay(n === 77_777 ? 5e4 : n <= 10 ? 3000 : n <= 110 ? 200 : 0)), 20),
    20 * (0.5 + 0.3 + 0.2),
  ],
  ["a goal against the odds", climb(3, 40), (2 ** 3 - 1) / (2 ** 40 - 1)],
  ["compound growth", compound, 1.75 ** 30],
];

/** 60 spins that are won 3 times in 10. Every 14th win in a row pays a bonus. */
export const streak = {
  name: "streak",
  start: () => ({ state: [60, 0] }),
  actions: () => ["spin"],
  play: ([left, run]) =>
    weighted([
      [3, { state: [left - 1, (run + 1) % 14], reward: run === 13 ? 1e7 : 2 }],
      [7, { state: [left - 1, 0], reward: -1 }],
    ]),
  result: ([left]) => (left === 0 ? { won: true, points: 0 } : undefined),
};
