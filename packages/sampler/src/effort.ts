export const EFFORTS = ["low", "medium", "high"] as const;

/** How much a run's size earns in exploring its rows, for exact values and rare outcomes. It changes no game. */
export type Effort = (typeof EFFORTS)[number];

/** `games` is what the run asks of each row. */
export function effortFor(games: number): Effort {
  return games <= 10_000 ? "low" : games <= 100_000 ? "medium" : "high";
}

/** In moves: what a whole run may spend on exploring, about two seconds' worth, and what each game adds to that. */
const ALLOWANCE = { forRun: 3_000_000, perGame: 1 / 2 };
const FEW_ROWS = 5;

/** The most moves to spend on exploring each row, so that a run of many short rows is spent on their games. */
export function allowanceFor(games: number, rows: number): number {
  return rows <= FEW_ROWS
    ? Number.MAX_SAFE_INTEGER
    : Math.floor(ALLOWANCE.forRun / rows + ALLOWANCE.perGame * games);
}
