import { setImmediate } from "node:timers/promises";
import { Catalog, OPTIMAL, overBudget, planRows, type Selection } from "@oddsmith/catalog";
import { hasUserCode, isTooLarge, neverEnds, OddsmithError, probe, type Row } from "@oddsmith/engine";
import { neverEndsWarning, roundingWarnings, type Solution, type SolvedRow } from "@oddsmith/results";
import { buildChain, describePolicy, evaluate, NoOptimum } from "@oddsmith/solver";
import { throwIfAborted } from "./abort.ts";
import type { SolveOptions } from "./options.ts";

const PROBED_GAMES = 5;

function solveRow(catalog: Catalog, row: Row, withPolicy: boolean): SolvedRow {
  const policy = catalog.policyOf(row);
  const match = catalog.matchOf(row);
  try {
    const chain = buildChain(match);
    const exact = evaluate(chain, undefined, row.objective === "points" ? policy?.regret : 0);
    const warnings = chain.endless
      ? [
          `${neverEndsWarning(exact)} ${neverEnds(match, chain.endless.state, "no end can be reached").message}`,
        ]
      : [];
    return {
      ...row,
      exact,
      warnings: [...warnings, ...roundingWarnings(exact)],
      ...(withPolicy && row.objective && { policy: describePolicy(match, policy, exact) }),
    };
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    // A game that counts on for ever has too many states as well, and a better explanation.
    const unending = hasUserCode(match) ? probe(match, PROBED_GAMES, "rehearsal") : undefined;
    throw unending ?? overBudget(error, row, 'use "oddsmith simulate"');
  }
}

/** A strategy that was asked for and cannot be solved is an error. One of the line-up is left without values. */
export async function solveRows(
  options: Selection & Pick<SolveOptions, "policy" | "signal" | "onProgress">,
  notify?: (notice: string) => void,
): Promise<Solution> {
  const { policy = false, signal, onProgress, strategies = [] } = options;
  throwIfAborted(signal);
  const lineUp = strategies.length === 0;
  const catalog = new Catalog();
  const rows = await planRows(
    catalog,
    { ...options, strategies: policy && !lineUp ? [...strategies, OPTIMAL] : strategies },
    true,
  );
  if (lineUp && !rows.some(({ objective }) => objective)) {
    const { game, rules } = catalog.setupOf(rows[0]);
    const obstacle = game.obstacle?.(OPTIMAL, rules) as string;
    if (policy) throw new OddsmithError(obstacle);
    notify?.(obstacle);
  }

  const results: SolvedRow[] = [];
  const refusals: Error[] = [];
  for (const row of rows) {
    try {
      results.push(solveRow(catalog, row, policy));
    } catch (error) {
      if (!((isTooLarge(error) || error instanceof NoOptimum) && lineUp) || (policy && row.objective))
        throw error;
      refusals.push(error);
      results.push({ ...row, exact: null, exactNote: error.message, warnings: [] });
    }
    onProgress?.({ rows: results.length, totalRows: rows.length });
    await setImmediate();
    throwIfAborted(signal);
  }
  if (refusals.length === rows.length) throw refusals[0];
  return { format: "oddsmith-solution", version: 1, results };
}
