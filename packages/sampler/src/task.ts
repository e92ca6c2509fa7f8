import type { Catalog } from "@oddsmith/catalog";
import { type ErrorCode, Random, Recent, type Row, rowKey, splitStrategy } from "@oddsmith/engine";
import { Recorder, type Tally } from "@oddsmith/results";
import { blockEnd } from "./blocks.ts";
import type { Effort } from "./effort.ts";
import type { Block, PlayBlocks } from "./play-blocks.ts";
import { type ExactPart, RowSampler } from "./row-sampler.ts";

/** Consecutive blocks of one row. It is plain data, fit to send to a thread or a queue. */
export interface Task {
  readonly row: Row;
  readonly seed: string;
  readonly effort: Effort;
  /** The first game, which begins a block. */
  readonly from: number;
  /** The game after the last. */
  readonly to: number;
  /** Where given, the task stops at the first cut after this long. */
  readonly seconds?: number;
  /** Asks for exact values too, where they are cheap. */
  readonly exact?: boolean;
}

export interface TaskResult {
  readonly tally: Tally;
  readonly seconds: number;
  /** The part of that which grows with the games: tables and exact values are left out. */
  readonly playSeconds: number;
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

/**
 * A 128-bit hash of the seed and the row, as text to which each block adds its place.
 * A user's file is known by its content, so that moving it changes no game.
 */
function streamOf(seed: string, row: Row): string {
  const nameless = { ...row, strategy: splitStrategy(row.strategy).value ?? "" };
  const random = new Random(JSON.stringify([seed, rowKey(row.strategyHash === undefined ? row : nameless)]));
  return String.fromCharCode(...Array.from({ length: 8 }, () => random.bits() >>> 16));
}

export class TaskPlayer {
  private readonly catalog: Catalog;
  private readonly samplers = new Recent<RowSampler>(2);

  constructor(catalog: Catalog) {
    this.catalog = catalog;
  }

  *play({ row, seed, effort, from, to, seconds = Infinity, exact }: Task): Generator<void, TaskResult> {
    const arrived = performance.now();
    const { catalog } = this;
    const sampler = this.samplers.get(
      rowKey(row) + effort,
      () => new RowSampler(catalog.matchOf(row), effort, catalog.policyOf(row) !== undefined),
    );
    const stream = streamOf(seed, row);
    const recorder = new Recorder();
    sampler.kernelFor(from);
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    let start = from;
    const isDue = (): boolean => start < to && (start === from || elapsed() < seconds);
    function* blocksFor(kernel: PlayBlocks): Generator<Block> {
      for (; isDue() && sampler.kernelFor(start) === kernel; start = blockEnd(start))
        yield { games: Math.min(to, blockEnd(start)) - start, random: new Random(stream + start) };
    }
    while (isDue()) {
      const kernel = sampler.kernelFor(start);
      yield* kernel(blocksFor(kernel), recorder);
    }
    const playSeconds = elapsed();
    const exactPart = exact ? sampler.exact() : undefined;
    return {
      tally: recorder.finish(),
      exactPart,
      playSeconds,
      seconds: (performance.now() - arrived) / 1000,
    };
  }
}
