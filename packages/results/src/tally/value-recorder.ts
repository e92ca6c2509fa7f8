import { type Decimal, decimal, plus, textOf, times } from "./decimal.ts";
import { HistogramBuilder } from "./histogram.ts";
import type { Summary } from "./tally.ts";

/** Whole values below SPLIT² are cut in two, so that 2,048 of their squares add up exactly in doubles. */
const SPLIT = 2 ** 21;
const BATCH = 2048;

/** Sums up one figure over many games, exactly. */
export class ValueRecorder {
  games = 0;
  private min = Infinity;
  private max = -Infinity;
  private sum: Decimal = decimal(0);
  private squareSum: Decimal = decimal(0);
  private readonly histogram = new HistogramBuilder();
  // What has not yet reached the exact sums.
  private batched = 0;
  private batchSum = 0;
  private highSquares = 0;
  private crossProducts = 0;
  private lowSquares = 0;
  private readonly others = new Map<number, number>();

  add(value: number, games: number): void {
    this.games += games;
    if (value < this.min) this.min = value + 0;
    if (value > this.max) this.max = value + 0;
    this.histogram.add(value, games);
    if (games === 1 && Math.abs(value) < SPLIT * SPLIT && Math.floor(value) === value) {
      const high = Math.floor(value / SPLIT);
      const low = value - high * SPLIT;
      this.batchSum += value;
      this.highSquares += high * high;
      this.crossProducts += high * low;
      this.lowSquares += low * low;
      if (++this.batched === BATCH) this.flushBatch();
    } else {
      this.others.set(value, (this.others.get(value) ?? 0) + games);
      if (this.others.size === BATCH) this.flushOthers();
    }
  }

  /** Call it after at least one game. More may be added afterwards. */
  finish(): Summary {
    this.flushBatch();
    this.flushOthers();
    const histogram = this.histogram.take();
    this.histogram.merge(histogram);
    return {
      sum: textOf(this.sum),
      squareSum: textOf(this.squareSum),
      min: this.min,
      max: this.max,
      histogram,
    };
  }

  private flushBatch(): void {
    const split = BigInt(SPLIT);
    const squares =
      (BigInt(this.highSquares) * split + 2n * BigInt(this.crossProducts)) * split + BigInt(this.lowSquares);
    this.addSums(decimal(this.batchSum), decimal(squares));
    this.batched = this.batchSum = this.highSquares = this.crossProducts = this.lowSquares = 0;
  }

  private flushOthers(): void {
    for (const [value, games] of this.others) {
      const exact = decimal(value);
      const sum = times(exact, decimal(games));
      this.addSums(sum, times(sum, exact));
    }
    this.others.clear();
  }

  private addSums(sum: Decimal, squares: Decimal): void {
    this.sum = plus(this.sum, sum);
    this.squareSum = plus(this.squareSum, squares);
  }
}
