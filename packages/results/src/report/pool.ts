import { hashesOf, OddsmithError, playersOf, type Row, rowKey, rulesText, setupKey } from "@oddsmith/engine";
import { counted, groupBy, grouped, listed, show } from "@oddsmith/engine/common";
import {
  type Exact,
  playAlike,
  type Run,
  type SimulatedRow,
  type Solution,
  type SolvedRow,
} from "../run-file/run.ts";
import { summarise } from "../statistics/summarise.ts";
import { mergeTallies, type Tally } from "../tally/tally.ts";
import { fileNamer } from "./same-names.ts";
import type { Entry } from "./standing.ts";

export interface NamedRun {
  readonly name: string;
  readonly run: Run;
}

export interface Evidence {
  readonly runs: readonly NamedRun[];
  readonly solutions?: readonly { readonly name: string; readonly solution: Solution }[];
}

export interface Pooled {
  /** The rows of the runs, and then those that were only solved. */
  readonly results: Entry[];
  /** The rows that were asked for, and that no run has reached. */
  readonly missing: Row[];
  readonly notices: string[];
}

/** Code passed to the library may close over anything, so its hash does not show that two rows are alike. */
function isInline(row: SimulatedRow, { request }: Run): boolean {
  return hashesOf(row).some((hash) => !request.files.some((file) => file.hash === hash));
}

interface Source {
  readonly name: string;
  readonly run: Run;
  readonly row: SimulatedRow;
  readonly fingerprint: readonly string[];
}

function sourcesOf({ name, run }: NamedRun): Source[] {
  const { rows, fingerprints = [] } = run.request;
  const byRow = new Map(
    rows.slice(0, fingerprints.length).map((row, place) => [rowKey(row), fingerprints[place]]),
  );
  return run.results.map((row) => ({ name, run, row, fingerprint: byRow.get(rowKey(row)) ?? [] }));
}

/** A file's hash does not cover the data or the packages that it reads, but its play and exact values do. */
function assertSameGame(alike: readonly Source[], solved: readonly { name: string; row: SolvedRow }[]): void {
  for (const [one, ...others] of groupBy(alike, ({ run }) => run.sampler).values()) {
    const changed = others.find(({ fingerprint }) => !playAlike(fingerprint, one.fingerprint));
    if (changed)
      throw new OddsmithError(
        `${one.name} and ${changed.name} did not play the same game of ${one.row.game} with ${one.row.strategy}: a data file or a package changed between them. Report on each by itself.`,
      );
  }
  const [first, ...rest] = [...alike, ...solved].flatMap(({ name, row }) =>
    row.exact ? [{ name, row, exact: row.exact }] : [],
  );
  const other = rest.find(({ exact }) =>
    (["winRate", "meanPoints"] as const).some(
      (field) => Math.abs(exact[field] - first.exact[field]) > 1e-6 * Math.abs(exact[field]),
    ),
  );
  if (other === undefined) return;
  throw new OddsmithError(
    `${first.name} and ${other.name} give different exact values for ${first.row.game} with ${first.row.strategy}, so they did not play the same game. Report on each by itself.`,
  );
}

const MOST_NAMED = 12;

function missingNotice(missing: readonly Row[], asked: readonly Row[]): string {
  const [games, setups] = [({ game }: Row): string => game, setupKey].map(
    (keyOf) => new Set(asked.map(keyOf)).size,
  );
  const names = missing
    .filter(({ seat = 0 }) => seat === 0)
    .map((row) => {
      const setup = [games > 1 && row.game, setups > games && rulesText(row.rules)].filter(Boolean).join(" ");
      return playersOf(row) + (setup && ` (${setup})`);
    });
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${grouped(names.length - MOST_NAMED + 1)} more`]
      : names;
  return `No game was played of ${listed(shown)}, so there is no verdict where ${names.length > 1 ? "those" : "that"} would compete.`;
}

function withSameNames({ runs, solutions = [] }: Evidence): Required<Evidence> {
  const namerFor = fileNamer();
  return {
    runs: runs.map(({ name, run }) => {
      const renamed = namerFor(run.request.rows);
      const request = { ...run.request, rows: run.request.rows.map(renamed) };
      return { name, run: { ...run, request, results: run.results.map(renamed) } };
    }),
    solutions: solutions.map(({ name, solution }) => ({
      name,
      solution: { ...solution, results: solution.results.map(namerFor(solution.results)) },
    })),
  };
}

/** Exact values of one row, with whatever any of them was asked for. */
function fullestOf(rows: readonly SolvedRow[]): Exact | null {
  const exacts = rows.flatMap(({ exact }) => exact ?? []);
  const fullest = exacts.find(({ distribution }) => distribution) ?? exacts[0];
  const { winShare } = exacts.find((own) => own.winShare !== undefined) ?? {};
  const { turnDistribution } = exacts.find((own) => own.turnDistribution) ?? {};
  if (fullest === undefined) return null;
  return {
    ...fullest,
    ...(winShare !== undefined && { winShare }),
    ...(turnDistribution && { turnDistribution, turnsNote: undefined }),
  };
}

function explanationsIn(rows: readonly SolvedRow[]): Pick<SolvedRow, "policy" | "weaknesses"> {
  const [{ policy } = {}, { weaknesses } = {}] = [
    rows.find((row) => row.policy),
    rows.find((row) => row.weaknesses),
  ];
  return { ...(policy && { policy }), ...(weaknesses && { weaknesses }) };
}

/** Adds up rows that differ in their seed alone. The same seed is the same games, so the larger run stands. */
export function pool(evidence: Evidence): Pooled {
  const { runs, solutions } = withSameNames(evidence);
  const sources = runs.flatMap((named, place) =>
    sourcesOf(named).map((source) => ({
      ...source,
      key:
        rowKey(source.row) +
        (source.row.weighted ? " weighted " : " ") +
        (isInline(source.row, source.run) ? place : ""),
    })),
  );
  const solvedRows = groupBy(
    solutions.flatMap(({ name, solution }) =>
      solution.results.flatMap((row) => (row.exact ? [{ name, row }] : [])),
    ),
    ({ row }) => rowKey(row),
  );
  const unused = new Set(solvedRows.keys());
  const repeats: string[] = [];
  let pooledRows = 0;

  const played = [...groupBy(sources, ({ key }) => key).values()].map((alike) => {
    const key = isInline(alike[0].row, alike[0].run) ? "" : rowKey(alike[0].row);
    const solved = solvedRows.get(key) ?? [];
    unused.delete(key);
    assertSameGame(alike, solved);
    const distinct = [...groupBy(alike, ({ run }) => run.seed).values()].map((sameSeed) => {
      const [largest, ...others] = sameSeed.toSorted((a, b) => b.row.games - a.row.games);
      for (const { name, run } of others) {
        repeats.push(
          `${name} has the same seed (${show(run.seed)}) as ${largest.name}, so ${run.sampler === largest.run.sampler ? "the same games" : "games that may be the same"}. They count once: the larger run, ${largest.name}, is kept`,
        );
      }
      return largest;
    });
    if (distinct.length > 1) pooledRows++;
    const tally = distinct.reduce<Tally | undefined>(
      (sum, { row }) => mergeTallies(sum, row.tally),
      undefined,
    ) as Tally;
    const { row, run } =
      alike.find((source) => source.row.exact) ??
      alike.find((source) => source.row.rareOutcomes) ??
      distinct[0];
    const exact = fullestOf([...alike, ...solved].map((source) => source.row));
    const rareTurns = alike.find((source) => source.row.rareTurns)?.row.rareTurns;
    const timesAll = alike.find((source) => source.row.timesAll)?.row.timesAll;
    const [overTime] = alike.flatMap((source) => source.row.overTime ?? []).sort((a, b) => b.games - a.games);
    const summary = summarise(
      { ...row, ...(exact && { exact, exactNote: undefined }), overTime, rareTurns, timesAll, tally },
      alike.length === 1 && run.complete ? run.request.precision : undefined,
    );
    return { ...summary, ...explanationsIn(solved.map((own) => own.row)) };
  });
  const playedKeys = new Set(played.map(rowKey));
  const onlySolved = [
    ...groupBy(
      solutions.flatMap(({ solution }) => solution.results),
      rowKey,
    ),
  ].flatMap(([key, alike]) => {
    if (!unused.has(key)) return solvedRows.has(key) || playedKeys.has(key) ? [] : alike[0];
    const solved = solvedRows.get(key) ?? [];
    assertSameGame([], solved);
    const rows = solved.map(({ row }) => row);
    return { ...rows[0], exact: fullestOf(rows), ...explanationsIn(rows) };
  });
  const results = [...played, ...onlySolved];

  const reached = new Set(results.map(rowKey));
  const asked = new Map(runs.flatMap(({ run }) => run.request.rows).map((row) => [rowKey(row), row]));
  const missing = [...asked].flatMap(([key, row]) => (reached.has(key) ? [] : [row]));
  const partial = runs.filter(({ run }) => !run.complete).map(({ name }) => name);
  return {
    results,
    missing,
    notices: [
      ...(partial.length > 0
        ? [`Partial results: ${listed(partial)} stopped before all games were played.`]
        : []),
      ...(missing.length > 0 ? [missingNotice(missing, [...asked.values()])] : []),
      ...(new Set(played.map(({ weighted }) => weighted)).size > 1
        ? ["Weighted and plain runs are never pooled. Each kind has its own section."]
        : []),
      ...(played.some(({ seating, tally }) => seating && !tally.sharedWins)
        ? [
            "A run of an earlier release does not say whose wins were shared. Run it again for its win shares.",
          ]
        : []),
      ...(pooledRows > 0 ? [`Runs with different seeds are pooled in ${counted(pooledRows, "row")}.`] : []),
      ...[...groupBy(repeats, (repeat) => repeat)].map(
        ([repeat, rows]) => `${repeat} in ${counted(rows.length, "row")}.`,
      ),
    ],
  };
}
