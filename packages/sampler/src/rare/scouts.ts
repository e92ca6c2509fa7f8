// Steers draws toward what is often rare, with no knowledge of the game (importance sampling):
//
//   a reel shows its jackpot with chance 1/200, and a steered draw shows it with chance 0.8
//   three jackpots then come in half of the steered games, and each counts (1/200 / 0.8)^3 of a game
//
// Each game is steered in one of several ways, and is weighed against all of them together (the balance
// heuristic of Veach and Guibas, 1995). So no game counts for more than there are ways.
import { type Choices, Random, totalWeight } from "@oddsmith/engine";
import type { Steering } from "./steering.ts";

/** The outcome to steer to, as a place in the draw, given the place that was drawn last. */
type Aim = (size: number, weights: readonly number[] | undefined, last: number) => number;

/** Aims that are no place: every outcome alike, and leaving the draw as it is. */
const [ANY, NONE] = [-1, -2];
/** Plain games soon meet an outcome with a larger share of its draw. */
const RARE = 1e-3;

function rarestOf(weights: readonly number[] = []): number {
  return weights.reduce(
    (rarest, weight, place) => (weight > 0 && !(weights[rarest] <= weight) ? place : rarest),
    ANY,
  );
}

const AIMS: Aim[] = [
  () => ANY,
  () => 0,
  (size) => size - 1,
  (size, _, last) => (last < size ? last : ANY),
  (_, weights) => rarestOf(weights),
  // In a long game, steering the ordinary draws too would leave the game with next to no weight.
  (_, weights) =>
    weights && weights[rarestOf(weights)] < RARE * totalWeight(weights) ? rarestOf(weights) : NONE,
];

/**
 * `rate` is the share of a steered move's draws that are steered. A move is steered with the chance `stays` after one
 * that was, and otherwise with the chance `starts`.
 */
type Way = Readonly<Record<"aim" | "rate" | "starts" | "stays", number>>;

/** Nearly all draws are steered for a short game, and few for a long one. */
const THROUGHOUT: readonly Way[] = [
  { aim: 0, rate: 0, starts: 1, stays: 1 },
  ...AIMS.flatMap((_, aim) => [0.8, 0.1].map((rate) => ({ aim, rate, starts: 1, stays: 1 }))),
];
/** The lowest outcome, the highest and the rarest. */
const STREAK_AIMS = [1, 2, 4];
const SHORT_GAME = 2;

/** A longer game also gets about one steered move, which finds a jackpot among many spins, or one run of them, which finds a streak. */
export function waysFor(meanSteps: number): readonly Way[] {
  if (meanSteps <= SHORT_GAME) return THROUGHOUT;
  const starts = 1 / meanSteps;
  return [
    ...THROUGHOUT,
    ...AIMS.map((_, aim) => ({ aim, rate: 0.9, starts, stays: starts })),
    ...STREAK_AIMS.map((aim) => ({ aim, rate: 0.98, starts, stays: 0.94 })),
  ];
}

export class Scouts implements Steering {
  private readonly random = new Random("rare outcomes");
  private readonly ways: readonly Way[];
  /** For each way, the chance that it makes this game's draws and leaves this move alone, over their true chance. */
  private readonly plainRatios: Float64Array;
  /** The same where it steers this move. */
  private readonly steeredRatios: Float64Array;
  /** The ratio for the draws of this move, given that it is steered. They are not yet in the others. */
  private readonly moveRatios: Float64Array;
  private way = 0;
  private last = ANY;
  private isSteered = false;

  constructor(ways: readonly Way[]) {
    this.ways = ways;
    this.plainRatios = new Float64Array(ways.length);
    this.steeredRatios = new Float64Array(ways.length);
    this.moveRatios = new Float64Array(ways.length);
  }

  beginGame(): void {
    this.way = (this.way + 1) % this.ways.length;
    this.last = ANY;
    this.isSteered = false;
    this.plainRatios.fill(1);
    this.steeredRatios.fill(0);
    this.moveRatios.fill(1);
  }

  beginMove(): void {
    this.ways.forEach(({ starts, stays }, way) => {
      const steered = Math.min(Number.MAX_VALUE, this.steeredRatios[way] * this.moveRatios[way]);
      const plain = this.plainRatios[way];
      this.plainRatios[way] = steered * (1 - stays) + plain * (1 - starts);
      this.steeredRatios[way] = steered * stays + plain * starts;
    });
    this.moveRatios.fill(1);
    const { starts, stays } = this.ways[this.way];
    this.isSteered = this.random.unit() < (this.isSteered ? stays : starts);
  }

  get weight(): number {
    return this.ways.length / this.ways.reduce((sum, _, way) => sum + this.ratioOf(way), 0);
  }

  private ratioOf(way: number): number {
    return this.plainRatios[way] + this.steeredRatios[way] * this.moveRatios[way];
  }

  pick(draw: Choices): number {
    const { random } = this;
    const { low, weights } = draw;
    const size = draw.high - low + 1;
    const targets = AIMS.map((aim) => aim(size, weights, this.last)).map((place) =>
      weights?.[place] === 0 ? ANY : place,
    );
    const possible = weights && [...weights.keys()].filter((place) => weights[place] > 0);
    const { aim, rate } = this.ways[this.way];
    const any = (): number => (possible ? possible[random.below(possible.length)] : random.below(size));
    const place =
      !this.isSteered || targets[aim] === NONE || random.below(1000) >= 1000 * rate
        ? random.pick(draw) - low
        : targets[aim] === ANY
          ? any()
          : targets[aim];
    const chance = weights ? weights[place] / totalWeight(weights) : 1 / size;
    this.ways.forEach((way, index) => {
      if (targets[way.aim] === NONE) return;
      const steered =
        targets[way.aim] === ANY ? 1 / (possible?.length ?? size) : Number(targets[way.aim] === place);
      this.moveRatios[index] *= 1 - way.rate + (way.rate * steered) / chance;
    });
    this.last = place;
    return low + place;
  }
}
