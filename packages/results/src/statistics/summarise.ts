import { type Row, rowOf } from "@oddsmith/engine";
import { type Estimate, findingsOf, type SimulatedRow } from "../run-file/run.ts";
import { measureOf, pointsOf } from "../tally/tally.ts";
import { wilson, winRateOf, winShareOf } from "./intervals.ts";
import { observationsOf, observationWarnings } from "./observations.ts";
import { meanInterval, medianOf, standardDeviationOf } from "./sample.ts";
import { turnsInterval } from "./turns.ts";
import {
  capWarning,
  chanceWarnings,
  disagreementWarning,
  meanWarning,
  neverEndsWarning,
  roundingWarnings,
  turnsWarning,
} from "./warnings.ts";
import { type Facts, rareEventsOf } from "./weighted.ts";

/** Every figure of a row, from its tally. `precision` is what a finished row was asked to reach. */
export function summarise(
  facts: Row & Facts & Pick<SimulatedRow, "pointsRange">,
  precision?: number,
): SimulatedRow {
  const { tally, exact, pointsRange, weighted } = facts;
  const points = pointsOf(tally);
  const median = medianOf(points);
  const names = [
    ...new Set([...Object.keys({ ...tally.measures, ...exact?.measures }), ...(facts.measureNames ?? [])]),
  ].sort();
  const rareEvents = rareEventsOf(facts, names);
  const own = weighted && rareEvents;
  const ownMeasures = new Map(Object.entries(own?.measures ?? {}));
  const bare = ({ value, low, high }: Estimate): Estimate => ({ value, low, high });
  const observations = observationsOf(facts);
  const turns = own?.meanTurns ?? turnsInterval(tally);
  const warnings = [
    disagreementWarning(tally, exact),
    ...chanceWarnings(facts),
    meanWarning(facts),
    ...names.map((name) => meanWarning(facts, name)),
    turnsWarning(facts),
    ...observationWarnings(observations, facts),
    neverEndsWarning(exact),
    ...roundingWarnings(exact),
    capWarning(tally, precision),
  ];
  return {
    ...rowOf(facts),
    ...(weighted && { weighted }),
    games: tally.games,
    wins: tally.wins,
    winRate: bare(own?.winRate ?? winRateOf(tally)),
    ...(tally.sharedWins && { winShare: bare(own?.winShare ?? winShareOf(tally)) }),
    ...(tally.draws !== undefined && { drawRate: bare(own?.drawRate ?? wilson(tally.draws, tally.games)) }),
    meanPoints: bare(own?.meanPoints ?? meanInterval(points, pointsRange)),
    medianPoints: median.value,
    medianError: median.error,
    meanTurns: own?.meanTurns?.value ?? Number(tally.turnSum) / tally.games,
    ...(turns && { turns: bare(turns) }),
    standardDeviation: own?.standardDeviation ?? standardDeviationOf(points),
    ...(names.length > 0 && {
      measures: Object.fromEntries(
        names.map((name) => [
          name,
          bare(ownMeasures.get(name) ?? meanInterval(measureOf(tally, name), undefined)),
        ]),
      ),
    }),
    ...(observations && { observations }),
    ...(rareEvents && { rareEvents }),
    ...findingsOf(facts),
    warnings: [...new Set(warnings)].filter((warning) => warning !== undefined),
    ...(pointsRange && { pointsRange }),
    tally,
  };
}
