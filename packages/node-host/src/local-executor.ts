import type { Catalog } from "@oddsmith/catalog";
import { type Executor, threadsOnceTheyPay } from "@oddsmith/sampler";

/** Plays on the calling thread, and moves to worker threads once they pay. ODDSMITH_THREADS=at-once does not wait for that. */
export function localExecutor(catalog: Catalog, threads: number): Executor {
  const startThreads = async (): Promise<Executor> =>
    (await import("./threads.ts")).threadExecutor(threads, catalog.code.files, (row) =>
      catalog.policies.dataOf(row),
    );
  return threadsOnceTheyPay(catalog, threads, startThreads, process.env.ODDSMITH_THREADS === "at-once");
}
