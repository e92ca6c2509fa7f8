export const EFFORTS = ["low", "medium", "high"] as const;

/**
 * How much a run's size earns in exploring its rows, for tables and for exact values. It decides which
 * kernel plays, so a run that is extended to another effort begins again: at most 100,000 games are lost.
 */
export type Effort = (typeof EFFORTS)[number];

/** `games` is what the run asks of each row. */
export function effortFor(games: number): Effort {
  return games <= 10_000 ? "low" : games <= 100_000 ? "medium" : "high";
}
