// Which figures to steer for. The best chance to give a game is its true chance times its distance from a baseline,
// so a figure gains most where that distance is nearly always small and now and then vast.
import type { Outcome } from "./steering.ts";

/** What some outcomes say of one figure. */
export interface Profile {
  /** Its place among an outcome's values. */
  readonly column: number;
  /** The median. */
  readonly baseline: number;
  readonly mean: number;
  /** The mean distance from the baseline. */
  readonly distance: number;
  /** The variance over the square of that. It is about 1/p for an event of chance p. */
  readonly rarity: number;
  /** The mean of the squared distance. */
  readonly meanSquare: number;
}

/** A figure, and the share of games that are steered for it. */
export interface Target extends Profile {
  readonly share: number;
  /** Whether it goes by the squared distance, on which the standard deviation rests. */
  readonly isSquared?: boolean;
}

/** These games are left as they are, so that no weight is above 10. */
export const PLAIN_SHARE = 0.1;
const LEAD_SHARE = 0.75;
const MOST_TARGETS = 4;
/** Steered games are slow, and plain ones serve well for a chance of 1 in 100. */
const LEAST_RARITY = { points: 4, other: 100 };

export function profileOf(outcomes: readonly Outcome[], column: number): Profile {
  const sorted = outcomes
    .map(({ values, weight }) => ({ value: values[column] ?? 0, weight }))
    .sort((a, b) => a.value - b.value);
  const sumOf = (of: (value: number) => number): number =>
    sorted.reduce((sum, { value, weight }) => sum + weight * of(value), 0);
  const total = sumOf(() => 1);
  let [place, below] = [0, sorted[0].weight];
  while (below < total / 2) below += sorted[++place].weight;
  const baseline = sorted[place].value;
  const mean = baseline + sumOf((value) => value - baseline) / total;
  const distance = sumOf((value) => Math.abs(value - baseline)) / total;
  const variance = sumOf((value) => (value - mean) * (value - mean)) / total;
  const meanSquare = variance + (mean - baseline) * (mean - baseline);
  return {
    column,
    baseline,
    mean,
    distance,
    meanSquare,
    rarity: distance > 0 ? variance / distance / distance : 0,
  };
}

/** The first seat's points lead if they can gain, and otherwise the rarest figure does. `withSpread` adds the lead's square. */
export function targetsOf(profiles: readonly Profile[], withSpread: boolean): Target[] {
  const [lead, ...rest] = profiles
    .filter(({ column, rarity }) => rarity >= (column === 0 ? LEAST_RARITY.points : LEAST_RARITY.other))
    .sort((a, b) => +(b.column === 0) - +(a.column === 0) || b.rarity - a.rarity)
    .slice(0, MOST_TARGETS);
  if (lead === undefined) return [];
  const others =
    withSpread && lead.column === 0
      ? [...rest, { ...lead, distance: lead.meanSquare, isSquared: true }]
      : rest;
  const left = 1 - PLAIN_SHARE - LEAD_SHARE;
  return [
    { ...lead, share: LEAD_SHARE + (others.length > 0 ? 0 : left) },
    ...others.map((other) => ({ ...other, share: left / others.length })),
  ];
}

export function distanceOf(
  { column, baseline, isSquared }: Omit<Target, "share">,
  values: readonly number[],
): number {
  const distance = Math.abs((values[column] ?? 0) - baseline);
  return isSquared ? distance * distance : distance;
}
