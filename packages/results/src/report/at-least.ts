// The chance of at least so many final points, for several rows on one axis.
import { binCentre } from "../tally/histogram.ts";
import { scoresOf } from "./chances.ts";
import type { Chances } from "./distribution.ts";
import type { PointsRow } from "./parts.ts";

export interface AtLeastCurves {
  /** Whether the points are evenly spaced in log(1 + points). */
  readonly log: boolean;
  readonly points: number[];
  /** Each has a chance for each of the points. */
  readonly curves: { readonly label: string; readonly chances: number[] }[];
}

/** The axis ends where every curve has fallen below this. */
const LEAST_SHOWN = 0.001;

function chancesOf({ tally, exact }: PointsRow): Chances {
  if (exact || !tally) return exact ?? [];
  const { bits, values, counts } = tally.histogram;
  return values.map((value, bin) => [binCentre(value, bits), counts[bin] / tally.games]);
}

export function atLeastCurves(rows: readonly PointsRow[], count: number): AtLeastCurves {
  const scores = rows.map((row) => scoresOf(chancesOf(row)));
  const reach = (chance: number): number[] =>
    scores.map((own) => own.findLast(({ atLeast }) => atLeast >= chance)?.points ?? own[0].points);
  const [low, high] = [Math.min(...reach(1 - LEAST_SHOWN)), Math.max(...reach(LEAST_SHOWN))];
  const log = low >= 0 && high > 1000 && high > 50 * Math.max(...reach(0.5));
  const [scale, unscale] = log ? [Math.log1p, Math.expm1] : [Number, Number];
  const points = Array.from({ length: count }, (_, place) =>
    place === 0
      ? low
      : place === count - 1
        ? high
        : unscale(scale(low) + ((scale(high) - scale(low)) * place) / (count - 1)),
  );
  const curves = rows.map(({ label }, row) => {
    let next = 0;
    const chances = points.map((least) => {
      while (scores[row][next]?.points < least) next++;
      return scores[row][next]?.atLeast ?? 0;
    });
    return { label, chances };
  });
  return { log, points, curves };
}
