import type { Catalog } from "@oddsmith/catalog";
import { rowKey } from "@oddsmith/engine";
import {
  RUN_FORMAT,
  RUN_VERSION,
  type Run,
  type RunRequest,
  type SimulatedRow,
  summarise,
} from "@oddsmith/results";
import { samplerVersion } from "./blocks.ts";
import { RowProgress } from "./row-progress.ts";
import type { Executor } from "./task.ts";
import { TASKS_PER_THREAD } from "./threads.ts";
import { Turns } from "./turns.ts";

export interface Progress {
  /** Games played so far, over all rows. */
  readonly games: number;
  /** With a precision, this is an estimate that changes as the run goes. */
  readonly totalGames: number;
  /** While a row's states are listed, for a table or for exact values: how many there are so far. Otherwise 0. */
  readonly states: number;
  /** Undefined until there is something to go by. */
  readonly secondsLeft: number | undefined;
}

interface Watcher {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const MILLISECONDS_PER_UPDATE = 100;
/** An update looks at every row, so a run of many is updated less often. */
const ROWS_PER_MILLISECOND = 20;

/** One run: hands out its rows' tasks, and can give its run file at any moment. */
export class Simulation {
  readonly catalog: Catalog;
  readonly seed: string;
  readonly request: RunRequest;
  private readonly rows: RowProgress[];
  private readonly began: number;
  private readonly turns: Turns;
  /** The rows before this one are finished. */
  private settled = 0;
  /** Seconds that tasks have spent, on whatever thread. */
  private worked = 0;
  private played = 0;

  /** `earlier` is a run of the same seed and rows to go on from. */
  constructor(catalog: Catalog, seed: string, request: RunRequest, earlier?: Run) {
    this.catalog = catalog;
    this.seed = seed;
    this.request = request;
    this.began = performance.now() - 1000 * (earlier?.timing.seconds ?? 0);
    const saved = new Map(earlier?.results.map((result) => [rowKey(result), result]));
    const checkpoints = new Map(earlier?.checkpoints.map((checkpoint) => [checkpoint.row, checkpoint]));
    this.rows = request.rows.flatMap(({ seat = 0 }, place) => {
      if (seat > 0) return [];
      const progress = new RowProgress(request, place);
      const results = progress.rows.flatMap((row) => saved.get(rowKey(row)) ?? []);
      const before = progress.rows.flatMap((_, own) => checkpoints.get(place + own)?.tally ?? []);
      if (earlier && results.length > 0)
        progress.restore(results, checkpoints.has(place) ? before : undefined, earlier.request.games);
      return [progress];
    });
    this.turns = new Turns(this.rows, seed);
  }

  /** Resolves when every row is finished or the signal aborts. It closes the executor in any case. */
  async run(executor: Executor, { signal, onProgress }: Watcher): Promise<void> {
    const started = performance.now();
    let updated = started;
    let inFlight = 0;
    let failure: { error: unknown } | undefined;
    let wake = (): void => {};
    const onAbort = (): void => wake();
    signal?.addEventListener("abort", onAbort);
    // An executor's capacity can grow while no task comes back, as when a queue's first worker arrives.
    const ticker = setInterval(() => wake(), 500);
    try {
      while (!signal?.aborted && !this.isComplete()) {
        if (failure) throw failure.error;
        if (
          performance.now() - updated >=
          MILLISECONDS_PER_UPDATE + this.rows.length / ROWS_PER_MILLISECOND
        ) {
          updated = performance.now();
          const repeated = Math.max(
            0,
            ...this.rows.slice(this.settled).map(({ pilotSeconds }) => pilotSeconds),
          );
          executor.expect?.((this.workLeft() ?? 0) - 2 * repeated);
          onProgress?.(this.progress(this.worked / ((updated - started) / 1000), executor.statesListed?.()));
          if (signal?.aborted) break;
        }
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        for (
          let next = inFlight < executor.capacity() && this.turns.next(executor.taskSeconds);
          next;
          next = inFlight < executor.capacity() && this.turns.next(executor.taskSeconds)
        ) {
          const { row, task } = next;
          inFlight++;
          executor
            .run({ ...task, share: row.expectedGames / Math.ceil(executor.capacity() / TASKS_PER_THREAD) })
            .then((result) => {
              row.accept(task, result);
              for (const text of result.notices ?? []) this.catalog.host.notify(text);
              this.worked += result.seconds;
              this.played += result.tallies[0]?.games ?? 0;
            })
            .catch((error: unknown) => {
              failure ??= { error };
            })
            .finally(() => {
              inFlight--;
              wake();
            });
        }
        await woken;
      }
      onProgress?.(this.progress(1));
    } finally {
      clearInterval(ticker);
      signal?.removeEventListener("abort", onAbort);
      await executor.close();
    }
  }

  snapshot(): Run {
    return {
      format: RUN_FORMAT,
      version: RUN_VERSION,
      seed: this.seed,
      complete: this.isComplete(),
      sampler: samplerVersion(this.catalog.host),
      timing: { seconds: Math.round(performance.now() - this.began) / 1000 },
      results: this.rows.flatMap((row) => this.resultsOf(row)),
      request: this.request,
      checkpoints: this.rows.flatMap(({ checkpoint, rows, place }) =>
        checkpoint ? rows.map((_, seat) => ({ row: place + seat, tally: checkpoint[seat] ?? null })) : [],
      ),
    };
  }

  private resultsOf({ rows, finalTallies, findings, finished }: RowProgress): SimulatedRow[] {
    return finalTallies.map((tally, seat) => {
      const { game, rules } = this.catalog.modelOf(rows[seat]);
      const range = game.pointsRange?.(rules);
      const pointsRange = range && { min: range[0], max: range[1] };
      return summarise(
        {
          ...rows[seat],
          exact: null,
          ...findings?.[seat],
          pointsRange,
          tally,
          weighted: this.request.rareEvents || undefined,
        },
        finished ? this.request.precision : undefined,
      );
    });
  }

  private isComplete(): boolean {
    while (this.rows[this.settled]?.finished) this.settled++;
    return this.settled === this.rows.length;
  }

  /** Seconds for one thread. */
  private workLeft(): number | undefined {
    if (this.played === 0) return undefined;
    return this.rows.reduce(
      (sum, row) => sum + (row.expectedGames - row.games) / (row.rate ?? this.played / this.worked),
      0,
    );
  }

  private progress(parallelism: number, states = 0): Progress {
    const left = this.workLeft();
    return {
      games: this.rows.reduce((sum, { games }) => sum + games, 0),
      totalGames: this.rows.reduce((sum, { expectedGames }) => sum + expectedGames, 0),
      states,
      secondsLeft: left && left / parallelism,
    };
  }
}
