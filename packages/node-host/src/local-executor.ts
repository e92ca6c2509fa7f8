import type { Catalog } from "@oddsmith/catalog";
import { callingThread, type Executor } from "@oddsmith/sampler";

/** Threads take a while to start and to warm up. They pay once a run is this old and has this much left. */
const THREADS_PAY = { afterSeconds: 0.1, secondsLeft: 0.5 };

/** Plays on the calling thread, and moves to worker threads once they pay. */
export function localExecutor(catalog: Catalog, threads: number): Executor {
  const here = callingThread(catalog);
  const { files, hasInlineCode } = catalog.code;
  const began = performance.now();
  let pool: Promise<Executor> | undefined;
  return {
    capacity: () => (pool ? 2 * threads : 1),
    taskSeconds: here.taskSeconds,
    run: async (task) => (pool ? await pool : here).run(task),
    expect: (secondsLeft) => {
      const pays =
        secondsLeft > THREADS_PAY.secondsLeft && performance.now() - began > 1000 * THREADS_PAY.afterSeconds;
      if (pays && threads > 1 && !hasInlineCode)
        pool ??= import("./threads.ts").then(({ threadExecutor }) =>
          threadExecutor(threads, files, (row) => catalog.policies.dataOf(row)),
        );
    },
    close: async () => {
      await here.close();
      await (await pool)?.close();
    },
  };
}
