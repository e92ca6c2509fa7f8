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
}

/** A figure, and the share of games that are steered for it. */
export interface Target extends Profile {
  readonly share: number;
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
  return { column, baseline, mean, distance, rarity: distance > 0 ? variance / distance / distance : 0 };
}

/** The first seat's points lead if they can gain, and otherwise the rarest figure does. */
export function targetsOf(profiles: readonly Profile[]): Target[] {
  const [lead, ...others] = profiles
    .filter(({ column, rarity }) => rarity >= (column === 0 ? LEAST_RARITY.points : LEAST_RARITY.other))
    .sort((a, b) => +(b.column === 0) - +(a.column === 0) || b.rarity - a.rarity)
    .slice(0, MOST_TARGETS);
  if (lead === undefined) return [];
  const left = 1 - PLAIN_SHARE - LEAD_SHARE;
  return [
    { ...lead, share: LEAD_SHARE + (others.length > 0 ? 0 : left) },
    ...others.map((other) => ({ ...other, share: left / others.length })),
  ];
}

export function distanceOf({ column, baseline }: Profile, values: readonly number[]): number {
  return Math.abs((values[column] ?? 0) - baseline);
}
