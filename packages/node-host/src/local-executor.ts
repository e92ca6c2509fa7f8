import type { Catalog } from "@oddsmith/catalog";
import { type Executor, threadsOnceTheyPay } from "@oddsmith/sampler";

/** Plays on the calling thread, and moves to worker threads once they pay. */
export function localExecutor(catalog: Catalog, threads: number): Executor {
  return threadsOnceTheyPay(catalog, threads, async () =>
    (await import("./threads.ts")).threadExecutor(threads, catalog.code.files, (row) =>
      catalog.policies.dataOf(row),
    ),
  );
}
