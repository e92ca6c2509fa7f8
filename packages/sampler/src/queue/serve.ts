import { once } from "node:events";
import { counted, messageOf, type UserFile } from "@oddsmith/engine";
import { UnrecoverableError, Worker } from "bullmq";
import { threadExecutor } from "../executors/threads.ts";
import type { TaskResult } from "../task.ts";
import { parseServer, QUEUE_NAME, reach, within } from "./connection.ts";
import { taskOfJob } from "./messages.ts";

export interface Service {
  readonly url: string;
  readonly threads: number;
  /** The only code, beside the built-in games, that this worker runs. */
  readonly files: readonly UserFile[];
  readonly notify: (notice: string) => void;
  readonly signal: AbortSignal;
}

/** The jobs of a worker that dies go to another after about this long. */
const LOCK_MILLISECONDS = 4000;
const QUIET_MILLISECONDS = 30_000;

/** Plays jobs from the queue until the signal aborts. */
export async function serve({ url, threads, files, notify, signal }: Service): Promise<void> {
  const server = parseServer(url);
  await reach(server);
  const executor = threadExecutor(threads, files);
  const play = async (data: unknown): Promise<TaskResult> => {
    try {
      return await executor.run(taskOfJob(data));
    } catch (error) {
      // A job that is cut short by this worker's leaving has not failed: its lock lapses, and another takes it.
      if (signal.aborted) return new Promise(() => {});
      notify(`Refused a job: ${messageOf(error)}`);
      throw new UnrecoverableError(messageOf(error));
    }
  };
  const worker = new Worker(QUEUE_NAME, ({ data }) => play(data), {
    connection: server.options,
    // A run reads the threads off the name, to know how many jobs to keep in flight.
    name: `threads-${threads}`,
    concurrency: threads + 1,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 4,
    maxStalledCount: 1000,
    runRetryDelay: 500,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  let complained = -Infinity;
  worker.on("error", (error) => {
    if (performance.now() - complained < QUIET_MILLISECONDS) return;
    complained = performance.now();
    notify(
      `Trouble with Redis at ${server.label}: ${error.message || "no connection"}. The worker keeps trying.`,
    );
  });
  await worker.waitUntilReady();
  notify(`Worker ready on ${server.label}, with ${counted(threads, "thread")}.`);
  if (!signal.aborted) await once(signal, "abort");
  await within(LOCK_MILLISECONDS / 2, worker.close()).catch(() => {});
  await executor.close();
}
