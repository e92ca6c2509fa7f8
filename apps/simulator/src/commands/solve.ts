import { solveRows } from "@oddsmith/core";
import { counted } from "@oddsmith/engine/common";
import { parseFormat, renderReport, reportOnSolution } from "@oddsmith/results";
import { notice, ProgressBar, paint, print, type RuleFlags, ruleValues } from "@oddsmith/terminal";
import { host } from "../host.ts";

export interface SolveFlags extends RuleFlags {
  readonly strategy?: string[];
  readonly policy?: boolean;
  readonly format: string;
}

export async function solve(
  game: string,
  { strategy, rule, objective, policy, ...flags }: SolveFlags,
): Promise<void> {
  const format = parseFormat(flags.format);
  const bar = new ProgressBar();
  const solution = await solveRows(host, {
    game,
    strategies: strategy,
    rules: ruleValues(rule),
    objective,
    policy,
    onProgress: ({ rows, totalRows, states }) =>
      bar.update(
        rows / totalRows,
        `${rows} of ${totalRows} solved${states > 0 ? `, ${counted(states, "state")}` : ""}`,
      ),
  }).finally(() => bar.clear());
  // CSV has no place for these.
  if (format === "csv") for (const { exactNote } of solution.results) if (exactNote) notice(exactNote);
  print(await renderReport(reportOnSolution(solution), format, paint));
}
