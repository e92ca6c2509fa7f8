import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { execute, inRepository, oddsmith } from "./product.ts";
import { flagsOf, nameOf, type Work, type Workload } from "./workloads.ts";

interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly turnSum: number;
  readonly pointSum: number;
  readonly pointSquareSum: number;
  readonly seconds: number;
}

export interface Baseline {
  readonly name: string;
  readonly play: (work: Work, games: number) => Totals;
}

const highLowRules = ({ rules }: Work): { points: number; rounds: number; goal: number } => ({
  points: 1000,
  rounds: 100,
  goal: 0,
  ...rules,
});

/** The solver's wagers as a table for C to look up. Quitting stands in as a wager of 0, which ends alike. */
function policyTable(work: Work): Int32Array {
  const { rounds, goal } = highLowRules(work);
  const table = new Int32Array(rounds * goal);
  const [{ policy }] = JSON.parse(
    oddsmith(["solve", ...flagsOf(work), "--policy", "--format", "json"]).stdout,
  ).results;
  for (const { view, action } of policy.entries) table[view.round * goal + view.points] = action.wager ?? 0;
  return table;
}

/** Builds a program of baselines/, and returns its path. Undefined where there is no C compiler. */
export function compiled(name: string): string | undefined {
  const compiler = process.env.CC ?? "cc";
  if (spawnSync(compiler, ["--version"]).status !== 0) {
    console.error("No C compiler was found (set CC), so the C baseline is skipped.");
    return undefined;
  }
  mkdirSync(inRepository("benchmarks/generated"), { recursive: true });
  const program = inRepository(`benchmarks/generated/${name}`);
  const tuning = process.arch === "arm64" ? "-mcpu=native" : "-march=native";
  execute(compiler, ["-O3", tuning, inRepository(`benchmarks/baselines/${name}.c`), "-o", program]);
  return program;
}

export function plainC(): Baseline | undefined {
  const program = compiled("plain");
  if (program === undefined) return undefined;
  const policies = new Map<string, Int32Array>();
  return {
    name: "C",
    play: (work, games) => {
      const { points, rounds, goal } = highLowRules(work);
      if (work.game === "high-low" && work.strategy === "optimal" && !policies.has(nameOf(work)))
        policies.set(nameOf(work), policyTable(work));
      const args = [work.game, work.strategy, games, points, rounds, goal].map(String);
      return JSON.parse(execute(program, args, { input: policies.get(nameOf(work)) }).stdout);
    },
  };
}

export function javaScript(generator: "Math.random" | "pure-rand"): Baseline {
  const command = [
    inRepository("node_modules/jiti/lib/jiti-cli.mjs"),
    inRepository("benchmarks/src/javascript-loops.ts"),
    generator,
  ];
  return {
    name: generator,
    play: (work, games) =>
      JSON.parse(
        execute(process.execPath, [
          ...command,
          work.game,
          work.strategy,
          `${games}`,
          `${highLowRules(work).rounds}`,
        ]).stdout,
      ),
  };
}

const CHECKED_GAMES = 2_000_000;
const STANDARD_ERRORS = 5;

/** Throws unless the baseline plays the same game as the exact values describe. */
export function checkBaseline(baseline: Baseline, workload: Workload): void {
  const work = { ...workload, rules: workload.checkedRules ?? workload.rules ?? {} };
  const rows: (Work & { winRate: number; meanPoints?: number; meanTurns?: number })[] = JSON.parse(
    readFileSync(inRepository("tests/exact-values.json"), "utf8"),
  );
  const exact = rows.find(
    ({ game, strategy, rules }) =>
      game === work.game && strategy === work.strategy && isDeepStrictEqual(rules, work.rules),
  );
  if (exact === undefined) throw new Error(`There are no exact values for ${nameOf(work)}.`);
  const { games, wins, turnSum, pointSum, pointSquareSum } = baseline.play(work, CHECKED_GAMES);
  const { winRate, meanPoints = pointSum / games, meanTurns = turnSum / games } = exact;
  // Where the mean rests on a handful of wins, as all-in's does, the sample cannot confirm it.
  const spread = wins < 100 ? Infinity : Math.sqrt(pointSquareSum / games - (pointSum / games) ** 2);
  const agrees =
    games === CHECKED_GAMES &&
    Math.abs(wins - games * winRate) <= 1 + STANDARD_ERRORS * Math.sqrt(games * winRate * (1 - winRate)) &&
    Math.abs(pointSum / games - meanPoints) <= (STANDARD_ERRORS * spread) / Math.sqrt(games) &&
    Math.abs(turnSum / games / meanTurns - 1) <= 0.005;
  if (!agrees)
    throw new Error(`The ${baseline.name} baseline does not match the exact values for ${nameOf(work)}.`);
}

/** Throws unless the baseline's mean points are those known for the game. */
export function checkMean(baseline: Baseline, work: Work, mean: number, count: number): void {
  const { games, pointSum, pointSquareSum } = baseline.play(work, count);
  const error = Math.sqrt((pointSquareSum / games - (pointSum / games) ** 2) / games);
  if (games !== count || !(Math.abs(pointSum / games - mean) <= STANDARD_ERRORS * error))
    throw new Error(`The ${baseline.name} baseline does not give the known mean of ${nameOf(work)}.`);
}
