import { type Row, rowOf } from "@oddsmith/engine";
import { type Findings, findingsOf, type SimulatedRow } from "../run-file/run.ts";
import { measureOf, pointsOf } from "../tally/tally.ts";
import { wilson } from "./intervals.ts";
import { meanInterval, medianOf, standardDeviationOf } from "./sample.ts";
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
  const points = pointsOf(tally);
  const median = medianOf(points);
  const names = [
    ...new Set([...Object.keys({ ...tally.measures, ...exact?.measures }), ...(facts.measureNames ?? [])]),
  ].sort();
  const warnings = [
    disagreementWarning(tally, exact),
    meanWarning(facts),
    ...names.map((name) => meanWarning(facts, name)),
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
    ...(tally.draws !== undefined && { drawRate: wilson(tally.draws, tally.games) }),
    meanPoints: meanInterval(points, pointsRange),
    medianPoints: median.value,
    medianError: median.error,
    meanTurns: Number(tally.turnSum) / tally.games,
    standardDeviation: standardDeviationOf(points),
    ...(names.length > 0 && {
      measures: Object.fromEntries(
        names.map((name) => [name, meanInterval(measureOf(tally, name), undefined)]),
      ),
    }),
    ...findingsOf(facts),
    warnings: warnings.filter((warning) => warning !== undefined),
    ...(pointsRange && { pointsRange }),
    tally,
  };
}
