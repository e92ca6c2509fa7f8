import { Catalog, OPTIMAL, obstacleTo, overBudget, planRows, type Selection } from "@oddsmith/catalog";
import {
  finishInTurns,
  type Host,
  hasUserCode,
  isTooLarge,
  type Match,
  neverEnds,
  OddsmithError,
  probe,
  type Row,
  throwIfAborted,
  type Work,
} from "@oddsmith/engine";
import { neverEndsWarning, roundingWarnings, type Solution, type SolvedRow } from "@oddsmith/results";
import { buildChain, describePolicy, evaluate, NoOptimum } from "@oddsmith/solver";

const PROBED_GAMES = 5;

function* solveMatch(catalog: Catalog, row: Row, match: Match, withPolicy: boolean): Work<SolvedRow> {
  try {
    const chain = yield* buildChain(match);
    const policy = catalog.policies.peek(row);
    const exact = yield* evaluate(chain, undefined, row.objective === "points" ? policy?.regret : 0);
    const endless = chain.endless && neverEnds(match, chain.endless.state, "no end can be reached");
    return {
      ...row,
      exact,
      warnings: [
        ...(endless ? [`${neverEndsWarning(exact)} ${endless.message}`] : []),
        ...roundingWarnings(exact),
      ],
      ...(withPolicy && row.objective && { policy: yield* describePolicy(match, policy, exact) }),
    };
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    // A game that counts on for ever has too many states as well, and a better explanation.
    const unending = hasUserCode(match) ? yield* probe(match, PROBED_GAMES, "rehearsal") : undefined;
    throw unending ?? overBudget(error, row, `use ${catalog.host.spell("command", "simulate")}`);
  }
}

interface Request extends Selection {
  readonly policy?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { rows: number; totalRows: number; states: number }) => void;
}

/** A strategy that was asked for and cannot be solved is an error. One of the line-up is left without values. */
export async function solveRows(host: Host, options: Request): Promise<Solution> {
  const { policy = false, signal, onProgress, strategies = [] } = options;
  throwIfAborted(signal);
  const lineUp = strategies.length === 0;
  const catalog = new Catalog(host);
  const rows = await planRows(
    catalog,
    { ...options, strategies: policy && !lineUp ? [...strategies, OPTIMAL] : strategies },
    true,
  );
  if (lineUp && !rows.some(({ objective }) => objective)) {
    const obstacle = obstacleTo(OPTIMAL, catalog.modelOf(rows[0])) as string;
    if (policy) throw new OddsmithError(obstacle);
    host.notify(obstacle);
  }

  const results: SolvedRow[] = [];
  const refusals: Error[] = [];
  const onPause = (states: number): void =>
    onProgress?.({ rows: results.length, totalRows: rows.length, states });
  for (const row of rows) {
    try {
      const solving = catalog.playing(row, (match) => solveMatch(catalog, row, match, policy));
      results.push(await finishInTurns(solving, host, { signal, onPause }));
    } catch (error) {
      if (!((isTooLarge(error) || error instanceof NoOptimum) && lineUp) || (policy && row.objective))
        throw error;
      refusals.push(error);
      results.push({ ...row, exact: null, exactNote: error.message, warnings: [] });
    }
    onPause(0);
    await host.pause();
    throwIfAborted(signal);
  }
  if (refusals.length === rows.length) throw refusals[0];
  return { format: "oddsmith-solution", version: 1, results };
}
