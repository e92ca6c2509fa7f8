import type { Estimate, Exact, SimulatedRow } from "../run-file/run.ts";
import { meanWarning, turnsWarning } from "../statistics/warnings.ts";
import { weightingOf } from "../statistics/weighted.ts";
import { estimateText, exactPercent, exactText, sampledText } from "./digits.ts";
import { bestEstimate, type Entry, exactValue, isSimulated, type Quantity, winTitle } from "./standing.ts";

/** Follows a figure that may be far from the truth. */
export const MARK = "\u00a0!";

export function titleOf(entries: readonly Entry[], objective: Quantity): string {
  if (objective === "turns") return "Mean turns";
  return objective === "points" ? "Mean points" : winTitle(entries).replace("w", "W");
}

/** Follows an exact mean that takes a game without end as 0. */
export const endlessMark = (exact: Exact | null): string => (exact?.neverEnds === undefined ? "" : MARK);

export function exactFigure(exact: Exact, objective: Quantity): string {
  if (objective === "turns")
    return exact.meanTurns !== null ? exactText(exact.meanTurns) : exact.neverEnds ? "endless" : "too many";
  return objective === "points"
    ? exactText(exact.meanPoints, exact.pointsError) + endlessMark(exact)
    : exactPercent(exactValue(exact, objective), exact.winRateError);
}

/** Whether the best estimate may be far off. */
export function isUnsure(row: SimulatedRow, objective: Quantity): boolean {
  if (objective === "turns") return row.tally.cutOff > 0 || turnsWarning(row) !== undefined;
  const weighting = weightingOf(row, objective === "points" ? objective : row.winShare ? "share" : "wins");
  return weighting ? !weighting.isTrusted : objective === "points" && meanWarning(row) !== undefined;
}

/** Where all games took as long, or an earlier release has timed none, there is no interval. */
export function turnsText(turns: Estimate | undefined, { tally: { turnSum, games } }: SimulatedRow): string {
  if (turns === undefined) return sampledText(Number(turnSum) / games, games);
  return turns.low === turns.high ? exactText(turns.value) : estimateText(turns);
}

/** The exact value, or else the best estimate with its interval. It is empty for a row that was not solved. */
export function soundestFigure(entry: Entry, objective: Quantity): string {
  if (entry.exact) return exactFigure(entry.exact, objective);
  if (!isSimulated(entry)) return "";
  if (objective === "turns") return turnsText(entry.turns, entry) + (isUnsure(entry, objective) ? MARK : "");
  return (
    estimateText(bestEstimate(entry, objective), objective === "points" ? "" : "%") +
    (isUnsure(entry, objective) ? MARK : "")
  );
}
