import { decimal, plus, textOf } from "./decimal.ts";
import { type Histogram, HistogramBuilder } from "./histogram.ts";

/** All that is kept of one or more games. Sums are decimal text, since they may pass 2^53. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  /** Games that were still going at the limit of steps. */
  readonly cutOff: number;
  readonly turnSum: string;
  readonly pointSum: string;
  readonly pointSquareSum: string;
  readonly minPoints: number;
  readonly maxPoints: number;
  readonly histogram: Histogram;
}

let builder: HistogramBuilder | undefined;

/** Exact, so neither order nor grouping changes the result. */
export function mergeTallies(a: Tally | undefined, b: Tally): Tally {
  if (a === undefined) return b;
  builder ??= new HistogramBuilder();
  builder.merge(a.histogram);
  builder.merge(b.histogram);
  const sum = (field: "turnSum" | "pointSum" | "pointSquareSum"): string =>
    textOf(plus(decimal(a[field]), decimal(b[field])));
  return {
    games: a.games + b.games,
    wins: a.wins + b.wins,
    cutOff: a.cutOff + b.cutOff,
    turnSum: sum("turnSum"),
    pointSum: sum("pointSum"),
    pointSquareSum: sum("pointSquareSum"),
    minPoints: Math.min(a.minPoints, b.minPoints),
    maxPoints: Math.max(a.maxPoints, b.maxPoints),
    histogram: builder.take(),
  };
}
