// What a report says of how games unfold.

import type { Objective } from "@oddsmith/engine";
import type { OverTime } from "../run-file/run.ts";
import { halfWidth, wilson } from "../statistics/intervals.ts";
import { estimateText, roughly } from "./digits.ts";
import type { TimeRow } from "./parts.ts";
import { note, type Part, THE_REST } from "./parts.ts";
import { isSimulated, type Labelled } from "./standing.ts";

const MOST_ROWS = 8;

/** The scores that a fan spans. It takes a log scale where the median would otherwise lie flat on the axis. */
export function scoreRange({ turns, samples }: OverTime): { low: number; high: number; log: boolean } {
  const scores = [...turns.flatMap(({ p5, p95 }) => [p5, p95]), ...samples.flat()];
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const first = turns[0].median;
  return { low, high, log: low >= 0 && first > 0 && high > 50 * first && high > 1000 };
}

/** The mean points, unless they say no more than the win rate does. */
export function settlingObjective({ settling }: OverTime): Objective {
  const { winRate, meanPoints } = settling[settling.length - 1];
  const isConstant = meanPoints.low === meanPoints.high;
  return isConstant || meanPoints.value === winRate.value ? "win-rate" : "points";
}

/** The rows whose games begin with something to lose, each with the share that has lost it all in the end. */
export function ruinOf(rows: readonly TimeRow[]): (TimeRow & { readonly figure: string })[] {
  return rows.flatMap((row) => {
    const { turns, games } = row.overTime;
    const { ruined } = turns[turns.length - 1];
    return ruined === undefined
      ? []
      : [{ ...row, figure: estimateText(wilson(Math.round(ruined * games), games), "%") }];
  });
}

export function overTimeParts(all: readonly Labelled[]): Part[] {
  const followed = all.flatMap(({ label, entry }) =>
    isSimulated(entry) && entry.overTime ? [{ label, entry, overTime: entry.overTime }] : [],
  );
  const rows = followed.slice(0, MOST_ROWS);
  if (rows.length === 0) return [];
  const games = Math.min(...rows.map(({ overTime }) => overTime.games));
  const remarks = [
    "Figures by turn rest on plain games of their own. A game that has ended keeps its last score.",
    `Each share is sure to within about ${roughly(100 * halfWidth(wilson(games / 2, games)))} percentage points.`,
    !rows[0].overTime.hasScore &&
      "This game has no `score`, so its rewards so far stand in, and at its end, its final points.",
    followed.length > rows.length && `That is ${rows.length} of ${followed.length} rows. ${THE_REST}`,
  ];
  return [{ kind: "over-time", rows }, note(remarks.filter(Boolean).join(" "))];
}
