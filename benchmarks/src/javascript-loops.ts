// The hand-written JavaScript baselines. Each measurement runs this file in a process of its own.
// Arguments: GENERATOR GAME STRATEGY GAMES ROUNDS
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { farkle } from "./dice-loops.ts";

const [generator, game, strategy, ...numbers] = process.argv.slice(2);
const [games, rounds] = numbers.map(Number);

function drawer(): (sides: number) => number {
  if (generator === "Math.random") return (sides) => Math.floor(Math.random() * sides) + 1;
  // A local name, since the loader turns each use of an import into a lookup.
  const [random, between] = [xoroshiro128plus(42), uniformInt];
  return (sides) => between(random, 1, sides);
}

const draw = drawer();
const tally = { games, wins: 0, turnSum: 0, pointSum: 0, pointSquareSum: 0 };
const histogram = new Float64Array(2 ** 15);

function record(won: boolean, points: number, turns: number): void {
  tally.wins += +won;
  tally.turnSum += turns;
  tally.pointSum += points;
  tally.pointSquareSum += points * points;
  histogram[Math.min(Math.abs(points), histogram.length - 1)]++;
}

function stopAt40(): void {
  let score = 0;
  let turns = 0;
  for (; score < 40; turns++) score += draw(20);
  record(score <= 50, score <= 50 ? score - turns : 0, turns);
}

function bisect(): void {
  const secret = draw(10);
  let low = 1;
  let high = 10;
  let guess = 0;
  let turns = 0;
  for (; guess !== secret && turns < 3; turns++) {
    guess = (low + high) >> 1;
    if (guess < secret) low = guess + 1;
    else high = guess - 1;
  }
  record(guess === secret, +(guess === secret), turns);
}

function highLow(wagerAt: (points: number) => number): () => void {
  return () => {
    let points = 1000;
    let round = 0;
    for (; round < rounds && points > 0 && points < 1e12; round++)
      points += wagerAt(points) * (3 * +(draw(13) >= 8) - 1);
    record(points > 1000, points, round);
  };
}

const table = { draw, record };

const LOOPS: Record<string, () => void> = {
  "farkle bank-at:300": farkle.bind(undefined, table),

  "never-over-50 stop-at:40": stopAt40,
  "hi-lo-guess bisect": bisect,
  "high-low always-high": highLow((points) => Math.min(100, points)),
  "high-low kelly": highLow((points) => Math.max(1, Math.floor((points * 5) / 26))),
};

function measure(play: () => void): number {
  const began = performance.now();
  for (let played = 0; played < games; played++) play();
  return (performance.now() - began) / 1000;
}

const seconds = measure(LOOPS[`${game} ${strategy}`]);
console.log(JSON.stringify({ ...tally, seconds }));
