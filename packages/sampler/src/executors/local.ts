import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Catalog } from "@oddsmith/catalog";
import { checkNumber, LIMITS } from "@oddsmith/engine";
import { type Executor, type Task, TaskPlayer, type TaskResult } from "../task.ts";

const MILLISECONDS_PER_PAUSE = 20;
/** Threads take a while to start and to warm up. They pay once a run is this old and has this much left. */
const THREADS_PAY = { afterSeconds: 0.1, secondsLeft: 0.5 };

export function resolveThreads(threads: number = Math.min(availableParallelism(), LIMITS.threads)): number {
  checkNumber("The number of threads", threads, { min: 1, max: LIMITS.threads, whole: true });
  return threads;
}

/** Plays on the calling thread, and moves to worker threads once they pay. */
export function localExecutor(catalog: Catalog, threads: number): Executor {
  const player = new TaskPlayer(catalog);
  const began = performance.now();
  let paused = began;
  let closed = false;
  let pool: Promise<Executor> | undefined;

  const playHere = async (task: Task): Promise<TaskResult> => {
    const playing = player.play(task);
    while (!closed) {
      const { done, value } = playing.next();
      if (done) return value;
      if (performance.now() - paused < MILLISECONDS_PER_PAUSE) continue;
      await setImmediate();
      paused = performance.now();
    }
    throw new Error("The task was abandoned.");
  };

  return {
    capacity: () => (pool ? 2 * threads : 1),
    taskSeconds: 0.1,
    run: async (task) => (pool ? (await pool).run(task) : playHere(task)),
    expect: (secondsLeft) => {
      const pays =
        secondsLeft > THREADS_PAY.secondsLeft && performance.now() - began > 1000 * THREADS_PAY.afterSeconds;
      if (pays && threads > 1 && !catalog.hasInlineCode)
        pool ??= import("./threads.ts").then(({ threadExecutor }) => threadExecutor(threads, catalog.files));
    },
    close: async () => {
      closed = true;
      await (await pool)?.close();
    },
  };
}
