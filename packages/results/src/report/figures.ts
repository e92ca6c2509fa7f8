// A row's figures as text.
import type { Objective } from "@oddsmith/engine";
import type { Exact, SimulatedRow } from "../run-file/run.ts";
import { meanWarning } from "../statistics/warnings.ts";
import { weightingOf } from "../statistics/weighted.ts";
import { estimateText, exactPercent, exactText } from "./digits.ts";
import { bestEstimate, type Entry, exactValue, isSimulated, winTitle } from "./standing.ts";

/** Follows a figure that may be far from the truth. */
export const MARK = "\u00a0!";

export function titleOf(entries: readonly Entry[], objective: Objective): string {
  return objective === "points" ? "Mean points" : winTitle(entries).replace("w", "W");
}

export function exactFigure(exact: Exact, objective: Objective): string {
  return objective === "points"
    ? exactText(exact.meanPoints, exact.pointsError) + (exact.neverEnds === undefined ? "" : MARK)
    : exactPercent(exactValue(exact, objective), exact.winRateError);
}

/** Whether the best estimate may be far off. */
export function isUnsure(row: SimulatedRow, objective: Objective): boolean {
  const weighting = weightingOf(row, objective === "points" ? objective : row.winShare ? "share" : "wins");
  return weighting ? !weighting.isTrusted : objective === "points" && meanWarning(row) !== undefined;
}

/** The exact value, or else the best estimate with its interval. It is empty for a row that was not solved. */
export function soundestFigure(entry: Entry, objective: Objective): string {
  if (entry.exact) return exactFigure(entry.exact, objective);
  if (!isSimulated(entry)) return "";
  return (
    estimateText(bestEstimate(entry, objective), objective === "points" ? "" : "%") +
    (isUnsure(entry, objective) ? MARK : "")
  );
}
