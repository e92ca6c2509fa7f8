// What is kept of games whose draws were steered toward rare events. Each such game gives an unbiased estimate:
//
//   a jackpot of 1,000,000 was made 2,000,000 times likelier, so a game that hits it estimates a mean of 0.5
import { sortedByName } from "@oddsmith/engine/common";
import { addedText, decimal, plus, textOf, times } from "./decimal.ts";

/** One figure's estimates. Sums are decimal text, so that they merge in any order to the same digits. */
export interface WeightedSample {
  readonly games: number;
  readonly sum: string;
  readonly squareSum: string;
  /** Of their distances from the pilot's mean. */
  readonly fourthPowerSum: string;
  /** Over `games`, it estimates the variance of the figure in a plain game. */
  readonly plainSquareSum: string;
  /** The squares of those terms. Sampler versions up to 3 did not keep them. */
  readonly plainFourthPowerSum?: string;
  /** Of the figure itself, in the steered games. */
  readonly min: number;
  readonly max: number;
}

/** The figures that steering helps, by `figureKey`. It is empty where it helps none. */
export type WeightedTally = Readonly<Record<string, WeightedSample>>;

export type Figure = "points" | "wins" | "draws" | "share" | "turns" | { readonly measure: string };

export function figureKey(figure: Figure): string {
  return typeof figure === "string" ? figure : `measure:${figure.measure}`;
}

/** Sums up one figure over one block, whose games always come in the same order. */
export class WeightedRecorder {
  private readonly baseline: number;
  private readonly pilotMean: number;
  private games = 0;
  private sum = 0;
  private squareSum = 0;
  private fourthPowerSum = 0;
  private plainSquareSum = 0;
  private plainFourthPowerSum = 0;
  private min = Infinity;
  private max = -Infinity;

  /** Only a game's distance from `baseline` is weighted. Sums are taken about `pilotMean`, to keep their digits. */
  constructor(baseline: number, pilotMean: number) {
    this.baseline = baseline;
    this.pilotMean = pilotMean;
  }

  add(value: number, weight: number): void {
    const error = weight * (value - this.baseline) + (this.baseline - this.pilotMean);
    const [square, distance] = [error * error, value - this.pilotMean];
    this.games++;
    this.sum += error;
    this.squareSum += square;
    this.fourthPowerSum += square * square;
    const plainSquare = weight * distance * distance;
    this.plainSquareSum += plainSquare;
    this.plainFourthPowerSum += plainSquare * plainSquare;
    this.min = Math.min(this.min, value + 0);
    this.max = Math.max(this.max, value + 0);
  }

  /** Call it after at least one game. */
  finish(): WeightedSample {
    const { games, min, max } = this;
    const [centre, errors] = [decimal(this.pilotMean), decimal(this.sum)];
    const sum = plus(errors, times(decimal(games), centre));
    // Where the games are all alike, rounding must not make their spread negative.
    const squares = Math.max(this.squareSum, (this.sum ** 2 / games) * (1 + 1e-15));
    return {
      games,
      sum: textOf(sum),
      squareSum: textOf(plus(decimal(squares), times(centre, plus(sum, errors)))),
      fourthPowerSum: textOf(decimal(this.fourthPowerSum)),
      plainSquareSum: textOf(decimal(this.plainSquareSum)),
      plainFourthPowerSum: textOf(decimal(this.plainFourthPowerSum)),
      min,
      max,
    };
  }
}

export function mergeWeighted(a: WeightedTally = {}, b: WeightedTally = {}): WeightedTally {
  const merged = { ...a, ...b };
  for (const [key, one] of Object.entries(a)) {
    const other = b[key];
    if (other)
      merged[key] = {
        games: one.games + other.games,
        sum: addedText(one.sum, other.sum),
        squareSum: addedText(one.squareSum, other.squareSum),
        fourthPowerSum: addedText(one.fourthPowerSum, other.fourthPowerSum),
        plainSquareSum: addedText(one.plainSquareSum, other.plainSquareSum),
        ...(one.plainFourthPowerSum &&
          other.plainFourthPowerSum && {
            plainFourthPowerSum: addedText(one.plainFourthPowerSum, other.plainFourthPowerSum),
          }),
        min: Math.min(one.min, other.min),
        max: Math.max(one.max, other.max),
      };
  }
  return sortedByName(merged);
}
