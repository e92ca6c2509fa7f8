// Runs the built command, as a user would.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { flagsOf, type Work } from "./workloads.ts";

export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const CLI = inRepository("dist/cli.cjs");

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** By the wall clock, start-up included. */
  readonly seconds: number;
}

export function execute(command: string, args: string[], options: SpawnSyncOptions = {}): Finished {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, { maxBuffer: 2 ** 29, ...options });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed: ${error?.message ?? stderr}`);
  return { stdout: String(stdout), stderr: String(stderr), seconds };
}

export function oddsmith(args: string[], env: Record<string, string> = {}): Finished {
  return execute(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
}

/** Games a second, by the run's own clock: tables, warming up and threads count, and Node's start does not. */
export function gamesPerSecond(
  work: Work,
  games: number,
  flags: string[] = ["--threads", "1"],
  env?: Record<string, string>,
): number {
  const { stdout } = oddsmith(
    ["simulate", ...flagsOf(work), "-n", `${games}`, "--no-exact", "--format", "json", ...flags],
    env,
  );
  return games / JSON.parse(stdout).timing.seconds;
}

/** Where a trial shows a great loss of speed, fewer games show it too, and CI fails in minutes. */
export function gamesWithin(seconds: number, work: Work, games: number): number {
  const after = (trial: number): number => Math.min(games, Math.ceil(seconds * gamesPerSecond(work, trial)));
  // The first trial is mostly start-up, so it understates the speed. A second, longer one corrects it.
  const first = after(games / 50);
  return first === games ? games : after(first);
}

const REPORT_PEAK =
  'data:text/javascript,import{isMainThread}from"node:worker_threads";isMainThread&&process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

export function peakMegabytes(args: string[]): { megabytes: number; seconds: number; stdout: string } {
  const { stdout, stderr, seconds } = execute(process.execPath, ["--import", REPORT_PEAK, CLI, ...args]);
  // A user's file runs in a child process, and both count.
  const kilobytes = [...stderr.matchAll(/peak (\d+)/g)].reduce((sum, [, peak]) => sum + Number(peak), 0);
  return { megabytes: kilobytes / 1024, seconds, stdout };
}
