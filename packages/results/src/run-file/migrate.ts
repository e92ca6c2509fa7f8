// Fills in what the files of earlier releases lack, and names what they played as it is named today.
import { looksLikeNotation, type Row, seatingKey } from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";
import { standardDeviationOf } from "../statistics/sample.ts";
import { pointsOf } from "../tally/tally.ts";
import type { Exact, Run, Solution, SolvedRow } from "./run.ts";
import type { SavedRun } from "./schema.ts";

/** Up to this sampler version, "!" added to the die that exploded, as "!!" does now. It shows only where dice are kept or dropped. */
const LAST_COMPOUNDING_SAMPLER = 3;

function withCompounding<Own extends Row>(row: Own): Own {
  if (row.gameHash !== undefined || !looksLikeNotation(row.game)) return row;
  return { ...row, game: row.game.replace(/!(?=k|d[hl])|(?<=(?:k[hl]?|d[hl])\d*)!/g, "!!") };
}

/** Gives each row the rows of its seating. */
function bySeating<Own extends Row>(rows: readonly Own[], fill: (row: Own, seats: Own[]) => Own): Own[] {
  const seatings = groupBy(rows, seatingKey);
  return rows.map((row) => {
    const seats = seatings.get(seatingKey(row)) ?? [];
    return seats.length === row.seating?.length ? fill(row, seats) : row;
  });
}

/** Shared wins show as wins that add up to more than the games. Among three seats or more, that does not tell whose they are. */
function withWinShares<Own extends Pick<SolvedRow, "exact"> & Row>(rows: readonly Own[]): Own[] {
  return bySeating(rows, (row, seats) => {
    const { exact } = row;
    if (!exact || exact.winShare !== undefined) return row;
    const { winRate, drawRate = 0, neverEnds = 0 }: Exact = exact;
    const excess = seats.reduce((sum, seat) => sum + (seat.exact?.winRate ?? 0), drawRate + neverEnds - 1);
    if (excess < 1e-12) return { ...row, exact: { ...exact, winShare: winRate } };
    return seats.length > 2 ? row : { ...row, exact: { ...exact, winShare: winRate - excess / 2 } };
  });
}

/** Solutions have had an `about` since "!" came to mean what it does. */
export function migratedSolution(saved: Solution): Solution {
  return {
    ...saved,
    results: withWinShares(saved.about ? saved.results : saved.results.map(withCompounding)),
  };
}

export function migrated(saved: SavedRun): Run {
  const renamed = <Own extends Row>(rows: Own[]): Own[] =>
    Number.parseInt(saved.sampler, 10) <= LAST_COMPOUNDING_SAMPLER ? rows.map(withCompounding) : rows;
  const results = bySeating(withWinShares(renamed(saved.results)), (row, seats) => {
    const { games, draws = 0, cutOff, sharedWins } = row.tally;
    const excess = seats.reduce((sum, { tally }) => sum + tally.wins, draws + cutOff - games);
    if (sharedWins || excess < 0 || (excess > 0 && seats.length > 2)) return row;
    return { ...row, tally: { ...row.tally, sharedWins: seats.slice(1).map(() => excess) } };
  });
  return {
    ...saved,
    request: { ...saved.request, rows: renamed(saved.request.rows) },
    results: results.map((row) => ({
      ...row,
      standardDeviation: row.standardDeviation ?? standardDeviationOf(pointsOf(row.tally)),
    })),
  };
}
