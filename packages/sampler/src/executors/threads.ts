import { messageOf, OddsmithError, type UserFile } from "@oddsmith/engine";
import { Piscina } from "piscina";
import type { Executor, TaskFailure, TaskResult } from "../task.ts";

export function threadExecutor(threads: number, files: readonly UserFile[]): Executor {
  const pool = new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: files,
    // Flags such as --eval belong to the calling program, and would stop a thread from starting.
    execArgv: [],
  });
  // A thread that fails also rejects its task, which is where that is reported.
  pool.on("error", () => {});
  return {
    capacity: () => 2 * threads,
    taskSeconds: 0.05,
    run: async (task) => {
      const outcome: TaskResult | TaskFailure = await pool.run(task).catch((error: unknown) => {
        throw new OddsmithError(
          `A worker thread failed: ${messageOf(error)}. Try again with --threads 1.`,
          "failed",
        );
      });
      if ("failure" in outcome) throw new OddsmithError(outcome.failure.message, outcome.failure.code);
      return outcome;
    },
    close: () => pool.destroy(),
  };
}
