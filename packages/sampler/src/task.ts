import type { Catalog } from "@oddsmith/catalog";
import { type ErrorCode, Random, Recent, type Row, rowKey, splitStrategy } from "@oddsmith/engine";
import { Recorder, type Tally } from "@oddsmith/results";
import { blockEnd } from "./blocks.ts";
import { type ExactPart, RowSampler } from "./row-sampler.ts";

/** Consecutive blocks of one row. It is plain data, fit to send to a thread or a queue. */
export interface Task {
  readonly row: Row;
  readonly seed: string;
  /** The first game, which begins a block. */
  readonly from: number;
  /** The game after the last. */
  readonly to: number;
  /** Where given, the task stops at the first cut after this long. */
  readonly seconds?: number;
  /** Asks for exact values too, where they are cheap beside this many games. */
  readonly exactBeside?: number;
}

export interface TaskResult {
  /** Null for a task of no games. */
  readonly tally: Tally | null;
  /** Spent on playing. */
  readonly seconds: number;
  readonly exactPart?: ExactPart;
}

/** An OddsmithError, as data that can leave a thread. */
export interface TaskFailure {
  readonly failure: { readonly message: string; readonly code: ErrorCode };
}

/** Runs tasks somewhere. */
export interface Executor {
  /** How many tasks to keep in flight. */
  capacity(): number;
  /** How long a task should take, for its overhead not to matter. */
  readonly taskSeconds: number;
  run(task: Task): Promise<TaskResult>;
  /** Hears, now and then, about how much work is left for one thread. */
  expect?(seconds: number): void;
  /** Abandons the tasks in flight. */
  close(): Promise<void>;
}

/** A user's file is known by its content, so that moving it changes no game. */
function streamKey(row: Row): string {
  return rowKey(
    row.strategyHash === undefined ? row : { ...row, strategy: splitStrategy(row.strategy).value ?? "" },
  );
}

export class TaskPlayer {
  private readonly catalog: Catalog;
  private readonly samplers = new Recent<RowSampler>(2);

  constructor(catalog: Catalog) {
    this.catalog = catalog;
  }

  *play({ row, seed, from, to, seconds = Infinity, exactBeside }: Task): Generator<void, TaskResult> {
    const { catalog } = this;
    const sampler = this.samplers.get(
      rowKey(row),
      () => new RowSampler(catalog.matchOf(row), catalog.policyOf(row) !== undefined),
    );
    const stream = JSON.stringify([seed, streamKey(row)]);
    const recorder = new Recorder();
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    for (let start = from; start < to && (start === from || elapsed() < seconds); start = blockEnd(start)) {
      yield* sampler.kernelFor(start)(
        Math.min(to, blockEnd(start)) - start,
        new Random(stream + start),
        recorder,
      );
      yield;
    }
    const played = { tally: from < to ? recorder.finish() : null, seconds: elapsed() };
    return exactBeside === undefined ? played : { ...played, exactPart: sampler.exact(exactBeside) };
  }
}
