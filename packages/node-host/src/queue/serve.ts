import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { messageOf, OddsmithError, type UserFile } from "@oddsmith/engine";
import { counted } from "@oddsmith/engine/common";
import type { TaskResult } from "@oddsmith/sampler";
import { UnrecoverableError, Worker } from "bullmq";
import { ThreadFailure, threadExecutor } from "../threads.ts";
import { connect, parseServer, reach, refusalOf, within } from "./connection.ts";
import { Keys } from "./keys.ts";
import { TRY_ELSEWHERE, taskOfJob } from "./messages.ts";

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
const REST_MILLISECONDS = 2000;
const QUIET_MILLISECONDS = 30_000;
/** In milliseconds: refusals that are no further apart than this, and go on for that long, end the worker. */
const REFUSALS = { apart: 5000, lasting: 20_000 };

/** Plays jobs from the queue until the signal aborts. */
export async function serve({ url, threads, files, notify, signal }: Service): Promise<void> {
  const server = await reach(parseServer(url));
  const executor = threadExecutor(threads, files);
  const redis = connect(server);
  const keys = new Keys(redis, server.queueName);
  const refuse = (reason: string, prefix = ""): never => {
    notify(`Could not run a job: ${reason}`);
    throw new UnrecoverableError(prefix + reason);
  };
  const play = async (jobId: string, data: unknown): Promise<void> => {
    let result: TaskResult;
    try {
      result = await executor.run(taskOfJob(data));
    } catch (error) {
      // A job that is cut short by this worker's leaving has not failed: its lock lapses, and another takes it.
      if (signal.aborted) return new Promise(() => {});
      if (!(error instanceof ThreadFailure)) return refuse(messageOf(error));
      // Resting gives a healthy worker the first chance at the job.
      void worker
        .pause(true)
        .then(() => setTimeout(() => signal.aborted || worker.resume(), REST_MILLISECONDS));
      return refuse(error.message, TRY_ELSEWHERE);
    }
    await keys
      .leaveAnswer(jobId, result)
      .catch((error: unknown) =>
        refuse(
          `Redis at ${server.label} refused the result: ${refusalOf(error) ?? messageOf(error)}.`,
          TRY_ELSEWHERE,
        ),
      );
  };
  const worker: Worker = new Worker(server.queueName, ({ id, data }) => play(id as string, data), {
    connection: server.isCluster ? redis : server.options,
    concurrency: threads + 1,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 4,
    maxStalledCount: 1000,
    runRetryDelay: 500,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  let complained = -Infinity;
  const refused = new AbortController();
  let refusing = { since: 0, latest: -Infinity };
  const complain = (error: Error): void => {
    const [refusal, now] = [refusalOf(error), performance.now()];
    if (refusal !== undefined) {
      refusing = { since: now - refusing.latest > REFUSALS.apart ? now : refusing.since, latest: now };
      if (now - refusing.since > REFUSALS.lasting) refused.abort(refusal);
    }
    if (performance.now() - complained < QUIET_MILLISECONDS) return;
    complained = performance.now();
    notify(
      `Trouble with Redis at ${server.label}: ${refusalOf(error) ?? (error.message || "no connection")}. The worker keeps trying.`,
    );
  };
  worker.on("error", complain);
  await worker.waitUntilReady();
  const id = randomUUID();
  const beat = (): Promise<void> => keys.announce(id, threads).catch(complain);
  await beat();
  const heartbeat = setInterval(() => redis.status === "ready" && void beat(), 1000);
  notify(`Worker ready on ${server.label}, with ${counted(threads, "thread")}.`);
  if (!signal.aborted) await Promise.race([once(signal, "abort"), once(refused.signal, "abort")]);
  clearInterval(heartbeat);
  await within(LOCK_MILLISECONDS / 2, worker.close()).catch(() => {});
  redis.disconnect();
  await executor.close();
  if (refused.signal.aborted)
    throw new OddsmithError(
      `Redis at ${server.label} refuses the worker: ${refused.signal.reason}.`,
      "failed",
    );
}
