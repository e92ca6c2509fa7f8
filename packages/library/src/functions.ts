import * as core from "@oddsmith/core";
import { type GivenGame, isRecord, OddsmithError, throwIfAborted } from "@oddsmith/engine";
import { unknownName } from "@oddsmith/engine/common";
import { localExecutor, nodeHost, policySaver, resolveMemory, resolveThreads } from "@oddsmith/node-host";
import {
  type Format,
  parseFormat,
  type Run,
  renderReport,
  reportOnRuns,
  type Solution,
  type Tuning,
} from "@oddsmith/results";
import type { GameChoice, SimulateOptions, SolveOptions, TuneOptions } from "./options.ts";

const COMMON_OPTIONS = [
  "game",
  "strategies",
  "seats",
  "rules",
  "objective",
  "signal",
  "onProgress",
  "onNotice",
];

/** A misspelt option would quietly run something else. */
function checkOptions(options: unknown, more: string[]): void {
  if (!isRecord(options) || options.game === undefined)
    throw new OddsmithError('No game was given. Pass options such as { game: "never-over-50" }.');
  const known = [...COMMON_OPTIONS, ...more];
  for (const name of Object.keys(options))
    if (!known.includes(name)) throw unknownName("option", name, known);
}

/** Plays seeded games, and returns the run file. If it is aborted, the error's `run` holds the games so far. */
export async function simulate<const Chosen extends GameChoice>(
  options: SimulateOptions<Chosen>,
): Promise<Run> {
  checkOptions(options, [
    "games",
    "seed",
    "threads",
    "precision",
    "exact",
    "distribution",
    "rareEvents",
    "overTime",
  ]);
  throwIfAborted(options.signal);
  const threads = resolveThreads(options.threads);
  const simulation = await core.prepareSimulation(nodeHost({ notify: options.onNotice, threads }), options);
  await simulation.run(localExecutor(simulation.catalog, threads), options);
  const run = simulation.snapshot();
  if (!run.complete) throwIfAborted(options.signal, { run });
  return run;
}

/** Works out exact values, and the best play. */
export async function solve<const Chosen extends GameChoice>(
  options: SolveOptions<Chosen>,
): Promise<Solution> {
  checkOptions(options, ["distribution", "policy", "by", "savePolicy", "threads", "memory"]);
  const { onNotice: notify, savePolicy } = options;
  const host = nodeHost({
    notify,
    threads: resolveThreads(options.threads),
    memory: resolveMemory(options.memory),
  });
  const saver = savePolicy === undefined ? undefined : policySaver(savePolicy, "savePolicy");
  return core.solveRows(host, { ...options, saver });
}

/** Finds the best of some strategies and rules, or those that bring the win rate nearest to a target. */
export async function tune<const Chosen extends GameChoice>(options: TuneOptions<Chosen>): Promise<Tuning> {
  checkOptions(options, ["target", "games", "seed", "threads", "exact", "rareEvents"]);
  const threads = resolveThreads(options.threads);
  return core.tune(nodeHost({ notify: options.onNotice, threads }), options, (catalog) =>
    localExecutor(catalog, threads),
  );
}

/** Checks and pools runs, with the exact values of any solutions among them, and returns the text that `oddsmith report` would print. The default is a table. */
export async function report(
  runs: readonly (Run | Solution)[],
  options: { readonly format?: Format } = {},
): Promise<string> {
  const format = parseFormat(options.format ?? "table");
  if (!Array.isArray(runs) || runs.length === 0)
    throw new OddsmithError("No runs were given. Pass a list: report([run]).");
  const { checkEvidence } = await import("@oddsmith/results/read");
  const named = runs.map((json, place) => ({ name: `runs[${place}]`, json }));
  return renderReport(reportOnRuns(checkEvidence(named)), format);
}

/** Plays a game at random and with its own strategies, and throws an OddsmithError at the first mistake. */
export function checkGame(game: GivenGame, options: core.CheckOptions = {}): void {
  core.checkGame(nodeHost({ notify: options.onNotice }), game, options);
}
