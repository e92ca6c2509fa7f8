import {
  Catalog,
  OPTIMAL,
  obstacleTo,
  overBudget,
  type PolicySaver,
  planRows,
  type Selection,
} from "@oddsmith/catalog";
import {
  checkTwins,
  finishInTurns,
  type Host,
  hasSearch,
  hasUserCode,
  isTooLarge,
  lacksOf,
  type Match,
  neverEnds,
  OddsmithError,
  playersOf,
  probe,
  type Row,
  rowsOfSeating,
  throwIfAborted,
  type Work,
} from "@oddsmith/engine";
import {
  type Exact,
  neverEndsWarning,
  roundingWarnings,
  type Solution,
  type SolvedRow,
} from "@oddsmith/results";
import { checkFields, describePolicy, knownValues, NoOptimum, solveMatch } from "@oddsmith/solver";

const PROBED_GAMES = 5;

interface Request extends Selection {
  readonly policy?: boolean;
  /** The fields of a grid for the policy: those of its rows, and then that of its columns. */
  readonly by?: readonly string[];
  readonly distribution?: boolean;
  readonly saver?: PolicySaver;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { rows: number; totalRows: number; states: number }) => void;
}

/** A result for each seat. */
function* solveSeats(
  catalog: Catalog,
  row: Row,
  match: Match,
  withDistribution: boolean,
): Work<(SolvedRow & { exact: Exact })[]> {
  if (hasSearch(match))
    throw new NoOptimum(
      `mcts has too many ways to go for exact values. Use ${catalog.host.spell("command", "simulate")}.`,
    );
  let endless: Error | undefined;
  const known = knownValues(catalog.policyOf(row), withDistribution);
  // Playing by a saved policy checks it against the game.
  if (known && row.strategyHash) yield* probe(match, PROBED_GAMES, "rehearsal");
  const exacts = known
    ? [known]
    : yield* solveMatch(match, withDistribution, {
        slack: () => (row.objective === "points" && catalog.policies.peek(row)?.shortfall) || 0,
        startHelpers: row.objective ? undefined : catalog.policies.helpersFor(row, match.model),
        onEndless: (state) => {
          endless = neverEnds(match, state, "no end can be reached");
        },
      });
  return rowsOfSeating(row).map((seat, place) => {
    const exact = exacts[place];
    const warnings = [
      ...(endless ? [`${neverEndsWarning(exact)} ${endless.message}`] : []),
      ...roundingWarnings(exact),
    ];
    return { ...seat, exact, ...lacksOf(match.model), warnings };
  });
}

/** Turns the solver's refusal into one that names the row and the fix. */
function* explaining<Value>(row: Row, match: Match, work: Work<Value>): Work<Value> {
  try {
    return yield* work;
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    // A game that counts on for ever has too many states as well, and a better explanation.
    const unending = hasUserCode(match) ? yield* probe(match, PROBED_GAMES, "rehearsal") : undefined;
    throw (
      unending ?? overBudget(error, row, match.model, `use ${match.model.host.spell("command", "simulate")}`)
    );
  }
}

const isOptimal = ({ strategy, strategyHash }: Row): boolean =>
  strategy === OPTIMAL && strategyHash === undefined;

/** The one row whose policy is to be saved. */
function rowToSave(catalog: Catalog, rows: readonly Row[]): Row {
  if (rows[0].seating)
    throw new OddsmithError("A policy can be saved only for a game for one player. Use optimal by name.");
  const [row, ...others] = rows.filter(isOptimal);
  if (others.length > 0)
    throw new OddsmithError("A policy file holds the play for one set of rules. Give each rule one value.");
  if (catalog.isSolversPlay(row)) return row;
  throw new OddsmithError(
    `${row.game} brings its own optimal strategy, so there is no policy to save. Use that by name.`,
  );
}

async function planSolving(catalog: Catalog, options: Request, needsOptimal: boolean): Promise<Row[]> {
  const { strategies = [], seats = [] } = options;
  const added = needsOptimal && strategies.length > 0 ? [...strategies, OPTIMAL] : strategies;
  const rows = await planRows(catalog, { ...options, strategies: added }, true);
  if (needsOptimal && seats.length > 0 && !rows.some(isOptimal))
    throw new OddsmithError("There is no policy to show or save, since optimal has no seat. Give it one.");
  if (strategies.length + seats.length === 0 && !rows.some(isOptimal)) {
    const obstacle = obstacleTo(OPTIMAL, catalog.modelOf(rows[0])) as string;
    if (needsOptimal) throw new OddsmithError(obstacle);
    catalog.host.notify(obstacle);
  }
  return rows;
}

/** A strategy that was asked for and cannot be solved is an error. One of the line-up is left without values. */
export async function solveRows(host: Host, options: Request): Promise<Solution> {
  const { by, saver, signal, onProgress, strategies = [], seats = [] } = options;
  const [describes, distribution] = [Boolean(options.policy || by), Boolean(options.distribution)];
  throwIfAborted(signal);
  const catalog = new Catalog(host);

  const needsOptimal = describes || saver !== undefined;
  const rows = await planSolving(catalog, options, needsOptimal);
  const toSave = saver && rowToSave(catalog, rows);
  saver?.check(catalog.code.inputs);

  const results: SolvedRow[] = [];
  const refusals: Error[] = [];
  const onPause = (states: number): void =>
    onProgress?.({ rows: results.length, totalRows: rows.length, states });
  const inTurns = <Value>(work: Work<Value>): Promise<Value> =>
    finishInTurns(work, host, { signal, onPause });
  const playing = <Value>(row: Row, work: (match: Match) => Work<Value>): Promise<Value> =>
    inTurns(catalog.playing(row, (match) => explaining(row, match, work(match)), distribution));
  if (by) await inTurns(checkFields(catalog.modelOf(rows[0]), by));

  await inTurns(checkTwins(catalog.modelOf(rows[0])));
  for (const row of rows.filter(({ seat = 0 }) => seat === 0)) {
    await inTurns(catalog.verifySavedPolicy(row));
    const isAsked = strategies.length + seats.length > 0 || (needsOptimal && row.objective !== undefined);
    try {
      if (row === toSave) {
        const policy = await inTurns(catalog.policies.solve(row, catalog.matchOf(row), distribution));
        await saver?.save({
          game: row.game,
          ...catalog.versionOf(row),
          rules: row.rules,
          ...(await inTurns(policy.data(true))),
        });
      }
      for (const solved of await playing(row, (match) => solveSeats(catalog, row, match, distribution))) {
        const { exact, seat = 0 } = solved;
        if (exact.distributionNote && isAsked)
          throw new OddsmithError(
            `${row.game} with ${playersOf(row)}: ${exact.distributionNote} Lower a rule, or see its histogram with ${host.spell("command", "simulate")}.`,
            "too-large",
          );
        const policy =
          describes &&
          isOptimal(solved) &&
          (await playing(row, (match) =>
            describePolicy(
              match,
              catalog.isSolversPlay(row) ? catalog.policies.peek(row) : undefined,
              exact,
              seat,
              by,
            ),
          ));
        results.push(policy ? { ...solved, policy } : solved);
      }
    } catch (error) {
      if (isAsked || !(isTooLarge(error) || error instanceof NoOptimum)) throw error;
      refusals.push(error);
      for (const seat of rowsOfSeating(row))
        results.push({ ...seat, exact: null, exactNote: error.message, warnings: [] });
    }
    onPause(0);
    await host.pause();
    throwIfAborted(signal);
  }
  if (results.every(({ exact }) => exact === null)) throw refusals[0];
  return { format: "oddsmith-solution", version: 1, results };
}
