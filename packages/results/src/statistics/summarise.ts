import { type Row, rowOf } from "@oddsmith/engine";
import { type Findings, findingsOf, type SimulatedRow } from "../run-file/run.ts";
import { wilson } from "./intervals.ts";
import { meanInterval, medianOf } from "./points.ts";
import {
  capWarning,
  cutOffWarning,
  disagreementWarning,
  meanWarning,
  neverEndsWarning,
  roundingWarnings,
} from "./warnings.ts";

type Facts = Row & Findings & Pick<SimulatedRow, "tally" | "pointsRange">;

/** Every figure of a row, from its tally. `precision` is what a finished row was asked to reach. */
export function summarise(facts: Facts, precision?: number): SimulatedRow {
  const { tally, exact, pointsRange } = facts;
  const meanPoints = meanInterval(tally, pointsRange);
  const median = medianOf(tally);
  const warnings = [
    disagreementWarning(tally, exact),
    meanWarning(tally, meanPoints, facts),
    cutOffWarning(tally),
    neverEndsWarning(exact),
    ...roundingWarnings(exact),
    capWarning(tally, precision),
  ];
  return {
    ...rowOf(facts),
    games: tally.games,
    wins: tally.wins,
    winRate: wilson(tally.wins, tally.games),
    meanPoints,
    medianPoints: median.value,
    medianError: median.error,
    meanTurns: Number(tally.turnSum) / tally.games,
    ...findingsOf(facts),
    warnings: warnings.filter((warning) => warning !== undefined),
    ...(pointsRange && { pointsRange }),
    tally,
  };
}
