import { halfWidth, wilson } from "./intervals.ts";

/** Fewer wins or losses than this count as this many, so that a lucky start cannot stop a run. */
const LEAST_SEEN = 10;

type Counts = { readonly wins: number; readonly games: number };

function cautiousHalfWidth({ wins, games }: Counts): number {
  const rarer = Math.max(Math.min(wins, games - wins), Math.min(LEAST_SEEN, games / 2));
  return halfWidth(wilson(rarer, games));
}

export function isPrecise(counts: Counts, precision: number): boolean {
  return cautiousHalfWidth(counts) <= precision;
}

/** About how many games in all will reach the precision. */
export function gamesForPrecision(counts: Counts, precision: number): number {
  const tooWide = cautiousHalfWidth(counts) / precision;
  // With next to no wins or losses, the width falls with the games rather than with their root.
  const rare = Math.min(counts.wins, counts.games - counts.wins) < LEAST_SEEN;
  return counts.games * (rare ? tooWide : tooWide ** 2);
}
