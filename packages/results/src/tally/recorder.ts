import type { Scorer } from "@oddsmith/engine";
import { type Decimal, decimal, plus, textOf, times } from "./decimal.ts";
import { HistogramBuilder } from "./histogram.ts";
import type { Tally } from "./tally.ts";

/** Whole points below SPLIT² are cut in two, so that 2,048 of their squares add up exactly in doubles. */
const SPLIT = 2 ** 21;
const BATCH = 2048;

/** Turns finished games into a tally. */
export class Recorder implements Scorer {
  cutOff = 0;
  private games = 0;
  private wins = 0;
  private min = Infinity;
  private max = -Infinity;
  private turnSum = 0n;
  private pointSum: Decimal = decimal(0);
  private pointSquareSum: Decimal = decimal(0);
  private readonly histogram = new HistogramBuilder();
  // What has not yet reached the exact sums.
  private batched = 0;
  private batchSum = 0;
  private highSquares = 0;
  private crossProducts = 0;
  private lowSquares = 0;
  private readonly others = new Map<number, number>();

  score(won: boolean, points: number, games: number): void {
    this.games += games;
    this.wins += +won * games;
    if (points < this.min) this.min = points + 0;
    if (points > this.max) this.max = points + 0;
    this.histogram.add(points, games);
    if (games === 1 && Math.abs(points) < SPLIT * SPLIT && Math.floor(points) === points) {
      const high = Math.floor(points / SPLIT);
      const low = points - high * SPLIT;
      this.batchSum += points;
      this.highSquares += high * high;
      this.crossProducts += high * low;
      this.lowSquares += low * low;
      if (++this.batched === BATCH) this.flushBatch();
    } else {
      this.others.set(points, (this.others.get(points) ?? 0) + games);
      if (this.others.size === BATCH) this.flushOthers();
    }
  }

  addTurns(turns: number, times = 1): void {
    this.turnSum += BigInt(turns) * BigInt(times);
  }

  /** Call it once, after at least one game. */
  finish(): Tally {
    this.flushBatch();
    this.flushOthers();
    return {
      games: this.games,
      wins: this.wins,
      cutOff: this.cutOff,
      turnSum: String(this.turnSum),
      pointSum: textOf(this.pointSum),
      pointSquareSum: textOf(this.pointSquareSum),
      minPoints: this.min,
      maxPoints: this.max,
      histogram: this.histogram.take(),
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
    for (const [points, games] of this.others) {
      const exact = decimal(points);
      const sum = times(exact, decimal(games));
      this.addSums(sum, times(sum, exact));
    }
    this.others.clear();
  }

  private addSums(sum: Decimal, squares: Decimal): void {
    this.pointSum = plus(this.pointSum, sum);
    this.pointSquareSum = plus(this.pointSquareSum, squares);
  }
}
