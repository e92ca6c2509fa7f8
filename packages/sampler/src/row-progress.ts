import { type Row, rowsOfSeating } from "@oddsmith/engine";
import {
  type Findings,
  findingsOf,
  gamesForPrecision,
  isPrecise,
  mergeTallies,
  type RunRequest,
  type SimulatedRow,
  type Tally,
} from "@oddsmith/results";
import { blockEnd, blockStart, nextCheck } from "./blocks.ts";
import { effortFor } from "./effort.ts";
import type { Task, TaskResult } from "./task.ts";

export const MAX_TASK_GAMES = 1e10;

/**
 * One row of a run, or the rows of one seating, with an item for each in its lists. Results are added in the order of
 * their blocks, whatever order they come back in, so the tallies are always those of the first games: a run can stop,
 * or be saved, at any moment.
 */
export class RowProgress {
  /** The place of the first row in the request. */
  readonly place: number;
  readonly rows: readonly Row[];
  /** Empty before the first game. */
  tallies: readonly Tally[] = [];
  /** The tallies before the last block, where that block was played only in part. */
  checkpoint: readonly Tally[] | undefined;
  findings: readonly Findings[] | undefined;
  /** Games a second on one thread, in the latest task. */
  rate: number | undefined;
  private readonly request: RunRequest;
  private readonly fingerprint: string[] | undefined;
  private handedOut = 0;
  /** The first task runs alone: it finds the rate and the findings, and may stop short. */
  private opening: "due" | "running" | "done" = "due";
  private readonly early = new Map<number, readonly Tally[]>();

  constructor(request: RunRequest, place: number) {
    this.place = place;
    this.rows = rowsOfSeating(request.rows[place]);
    this.fingerprint = request.fingerprints?.[place];
    this.request = request;
  }

  /** Goes on from a saved tally. A part of a block is played again where the run now goes past it. */
  restore(saved: readonly SimulatedRow[], checkpoint: RowProgress["checkpoint"]): void {
    this.findings = saved.map(findingsOf);
    const replays = checkpoint !== undefined && saved[0].games < this.request.games;
    this.tallies = replays ? checkpoint : saved.map(({ tally }) => tally);
    this.checkpoint = replays ? undefined : checkpoint;
    this.handedOut = this.games;
  }

  get games(): number {
    return this.tallies[0]?.games ?? 0;
  }

  get finished(): boolean {
    const { games, precision } = this.request;
    if (this.games >= games) return true;
    return (
      precision !== undefined &&
      this.games > 0 &&
      nextCheck(this.games - 1) === this.games &&
      this.tallies.every((tally) => isPrecise(tally, precision))
    );
  }

  /** How many games the row will have in the end, as far as can be told. */
  get expectedGames(): number {
    const { games, precision } = this.request;
    if (this.finished) return this.games;
    if (precision === undefined) return games;
    return Math.min(
      games,
      Math.max(
        nextCheck(this.games),
        ...this.tallies.map((tally) =>
          blockStart(Math.floor(Math.min(games, gamesForPrecision(tally, precision)))),
        ),
      ),
    );
  }

  /** The next task, of about `seconds`, or undefined if there is none to hand out just now. */
  nextTask(seed: string, seconds: number): Task | undefined {
    const { fingerprint, handedOut: from } = this;
    const [row] = this.rows;
    const effort = effortFor(this.request.games);
    if (this.finished || this.opening === "running") return undefined;
    if (this.opening === "due") {
      this.opening = "running";
      const { exact, distribution } = this.request;
      const to = this.endOfTask(MAX_TASK_GAMES);
      return {
        row,
        seed,
        effort,
        fingerprint,
        from,
        to,
        seconds,
        findings: this.findings ? undefined : { exact, distribution },
      };
    }
    if (from >= this.expectedGames) return undefined;
    this.handedOut = this.endOfTask(Math.min(MAX_TASK_GAMES, Math.floor((this.rate ?? 0) * seconds)));
    return { row, seed, effort, fingerprint, from, to: this.handedOut };
  }

  accept(task: Task, { tallies, playSeconds, findings }: TaskResult): void {
    const [tally] = tallies;
    if (this.opening === "running") {
      this.opening = "done";
      this.handedOut = task.from + tally.games;
      this.findings ??= findings;
    }
    this.rate = tally.games / Math.max(playSeconds, 1e-6);
    this.early.set(task.from, tallies);
    for (let next = this.early.get(this.games); next && !this.finished; next = this.early.get(this.games)) {
      this.early.delete(this.games);
      const end = this.games + next[0].games;
      if (blockStart(end) !== end) this.checkpoint = this.tallies;
      this.tallies = next.map((own, seat) => mergeTallies(this.tallies[seat], own));
    }
  }

  /** A task passes no test of precision, and a last block that is played in part is a task of its own. */
  private endOfTask(games: number): number {
    const from = this.handedOut;
    const wholeBlocks = blockStart(this.request.games);
    if (from >= wholeBlocks) return this.request.games;
    const barrier =
      this.request.precision === undefined ? wholeBlocks : Math.min(wholeBlocks, nextCheck(from));
    return Math.min(barrier, Math.max(blockEnd(from), blockStart(from + games)));
  }
}
