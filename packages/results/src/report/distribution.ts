import { binCentre } from "../tally/histogram.ts";
import type { Tally } from "../tally/tally.ts";

export interface Bar {
  readonly from: number;
  readonly to: number;
  /** The share of all games. */
  readonly share: number;
}

/** Final points, in bars of equal width. On a log scale, that is equal width in log(1 + points). */
export interface Distribution {
  readonly log: boolean;
  readonly min: number;
  readonly max: number;
  readonly bars: Bar[];
}

/** A log scale is needed where nine games in ten would share the first twentieth of the axis. */
function needsLog({ games, minPoints, maxPoints, histogram }: Tally): boolean {
  const near = minPoints + (maxPoints - minPoints) / 20;
  const crowded = histogram.values.reduce(
    (sum, value, bin) => sum + (value <= near ? histogram.counts[bin] : 0),
    0,
  );
  return minPoints >= 0 && maxPoints > 200 * (minPoints + 1) && crowded >= 0.9 * games;
}

/** The spacing of the commonest values. Bars of any other width would rise and fall like a comb. */
function latticeStep({ histogram: { values, counts } }: Tally): number {
  const commonest = values
    .map((value, bin) => ({ value, count: counts[bin] }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 8)
    .sort((a, b) => a.value - b.value);
  return Math.min(...commonest.slice(1).map(({ value }, place) => value - commonest[place].value));
}

export function distributionOf(tally: Tally, mostBars: number): Distribution {
  const { games, minPoints: min, maxPoints: max, histogram } = tally;
  const log = needsLog(tally);
  const [scale, unscale] = log ? [Math.log1p, Math.expm1] : [Number, Number];
  const span = scale(max) - scale(min);
  const least = span / (mostBars - 1);
  const step = log ? least : latticeStep(tally);
  // Where the commonest values lie far apart, each still gets a narrow bar.
  const width = span === 0 ? 1 : step > span / 4 || !(step > 0) ? least : step * Math.ceil(least / step);
  const origin = scale(min) - (log ? 0 : Math.min(width, step || width) / 2);
  const barOf = (points: number): number =>
    Math.floor((scale(Math.min(max, Math.max(min, points))) - origin) / width);
  const shares = new Array<number>(barOf(max) + 1).fill(0);
  histogram.values.forEach((value, bin) => {
    shares[barOf(binCentre(value, histogram.bits))] += histogram.counts[bin] / games;
  });
  return {
    log,
    min,
    max,
    bars: shares.map((share, bar) => ({
      from: unscale(origin + bar * width),
      to: unscale(origin + (bar + 1) * width),
      share,
    })),
  };
}
