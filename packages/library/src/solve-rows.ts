import { setImmediate } from "node:timers/promises";
import { Catalog, OPTIMAL, overBudget, planRows, type Selection } from "@oddsmith/catalog";
import { isTooLarge, neverEnds, probe, type Row } from "@oddsmith/engine";
import { neverEndsWarning, type Solution, type SolvedRow } from "@oddsmith/results";
import { buildChain, describePolicy, evaluate } from "@oddsmith/solver";
import { throwIfAborted } from "./abort.ts";
import type { SolveOptions } from "./options.ts";

const PROBED_GAMES = 5;

function solveRow(catalog: Catalog, row: Row, withPolicy: boolean): SolvedRow {
  const policy = catalog.policyOf(row);
  const match = catalog.matchOf(row);
  const unending =
    (match.source ?? match.player.source) === undefined ? undefined : probe(match, PROBED_GAMES, "rehearsal");
  try {
    const chain = buildChain(match);
    const exact = evaluate(chain);
    const warnings = chain.endless
      ? [
          `${neverEndsWarning(exact)} ${neverEnds(match, chain.endless.state, "no end can be reached").message}`,
        ]
      : [];
    return {
      ...row,
      exact,
      warnings,
      ...(withPolicy && row.objective && { policy: describePolicy(match, policy, exact) }),
    };
  } catch (error) {
    throw isTooLarge(error) ? (unending ?? overBudget(error, row, 'use "oddsmith simulate"')) : error;
  }
}

/** A strategy that was asked for and is too large is an error. One of the line-up is left without values. */
export async function solveRows(
  options: Selection & Pick<SolveOptions, "policy" | "signal" | "onProgress">,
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
  // A line-up leaves out what cannot play. Asking for it by name gives the reason.
  if (policy && !rows.some(({ objective }) => objective))
    await planRows(catalog, { ...options, strategies: [OPTIMAL] });

  const results: SolvedRow[] = [];
  const refusals: Error[] = [];
  for (const row of rows) {
    try {
      results.push(solveRow(catalog, row, policy));
    } catch (error) {
      if (!(isTooLarge(error) && lineUp) || (policy && row.objective)) throw error;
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
