import { randomUUID } from "node:crypto";
import { messageOf, OddsmithError } from "@oddsmith/engine";
import type { Executor, Task, TaskResult } from "@oddsmith/sampler";
import { Queue, QueueEvents } from "bullmq";
import type { Client, Reached } from "./connection.ts";
import { connect, parseServer, reach, refusalOf, type Server, within } from "./connection.ts";
import { Keys } from "./keys.ts";
import { type Job, resultOfJob, SAMPLER, TRY_ELSEWHERE } from "./messages.ts";

const MAX_IN_FLIGHT = 4096;
const MILLISECONDS = {
  betweenChecks: 500,
  beforeRenewal: 2000,
  forAnswer: 2000,
  ofOutage: 20_000,
  ofRefusal: 5000,
};
/** A job that this many threads have died of is itself the cause. */
const MOST_TRIES = 4;

interface Pending {
  readonly task: Task;
  readonly resolve: (result: TaskResult) => void;
  readonly reject: (error: Error) => void;
  sent: number;
  tries: number;
}

/**
 * Sends tasks through BullMQ. A task always gives the same result and only its first answer is taken,
 * so one that may have been lost is simply sent again.
 */
class QueueExecutor implements Executor {
  readonly taskSeconds = 0.25;
  private readonly queue: Queue<Job>;
  private readonly events: QueueEvents;
  private readonly redis: Client;
  private readonly keys: Keys;
  private readonly pending = new Map<string, Pending>();
  private readonly runId = randomUUID();
  private readonly server: Server;
  private readonly notify: (notice: string) => void;
  private sentCount = 0;
  private threads: number | undefined;
  private downSince: number | undefined;
  /** When Redis first refused a command, if no result has come since. */
  private refusedSince: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(server: Reached, notify: (notice: string) => void) {
    this.server = server;
    this.notify = notify;
    this.redis = connect(server);
    this.keys = new Keys(this.redis, server.queueName);
    const connection = server.isCluster ? this.redis : server.options;
    this.queue = new Queue<Job>(server.queueName, {
      connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 2000 } },
    });
    // The nodes of a cluster need not agree on the time, so there all the events that are kept are read.
    this.events = new QueueEvents(server.queueName, {
      connection,
      lastEventId: `${server.isCluster ? 0 : server.time - 1}-0`,
    });
    // `check` notices a lost connection, and says so once.
    this.queue.on("error", (error) => this.noteRefusal(error));
    this.events.on("error", (error) => this.noteRefusal(error));
    // If the answer cannot be fetched, `check` sends the job again.
    this.events.on(
      "completed",
      ({ jobId }) => void this.complete(jobId).catch((error) => this.noteRefusal(error)),
    );
    this.events.on("failed", ({ jobId, failedReason }) => this.fail(jobId, failedReason));
    void this.check();
  }

  capacity(): number {
    return Math.min(MAX_IN_FLIGHT, 2 + 3 * (this.threads ?? 0));
  }

  run(task: Task): Promise<TaskResult> {
    return new Promise((resolve, reject) => {
      const jobId = `${this.runId}-${this.sentCount++}`;
      const pending = { task, resolve, reject, sent: 0, tries: 0 };
      this.pending.set(jobId, pending);
      this.send(jobId, pending).catch((error: unknown) => this.noteRefusal(error));
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const tidy = async (): Promise<void> => {
      await Promise.all([...this.pending.keys()].map((jobId) => this.queue.remove(jobId)));
      await Promise.all([this.events.close(), this.queue.close()]);
    };
    // Without a server there is nothing to tidy, and a job that is left behind is removed when it is done.
    await within(MILLISECONDS.forAnswer, tidy()).catch(() => {});
    this.redis.disconnect();
  }

  /** While a job with this id exists, BullMQ ignores the new one. */
  private async send(jobId: string, pending: Pending): Promise<void> {
    pending.sent = performance.now();
    await this.queue.add("blocks", { sampler: SAMPLER, task: pending.task }, { jobId });
  }

  private fail(jobId: string, reason: string): void {
    const pending = this.pending.get(jobId);
    if (pending === undefined) return;
    const cause = reason.replace(TRY_ELSEWHERE, "");
    if (cause === reason || ++pending.tries >= MOST_TRIES)
      pending.reject(new OddsmithError(`A worker could not run a job: ${cause}`, "failed"));
    else this.send(jobId, pending).catch((error: unknown) => this.noteRefusal(error));
  }

  private async complete(jobId: string): Promise<void> {
    if (!jobId.startsWith(this.runId)) return;
    const answer = await this.keys.takeAnswer(jobId);
    const pending = this.pending.get(jobId);
    if (pending === undefined || answer === null) return;
    this.pending.delete(jobId);
    this.refusedSince = undefined;
    const result = resultOfJob(pending.task, answer);
    if (result) pending.resolve(result);
    else
      pending.reject(
        new OddsmithError("A worker sent a malformed result. Run the same Oddsmith everywhere.", "failed"),
      );
  }

  private async check(): Promise<void> {
    const { label } = this.server;
    try {
      const threads = await within(MILLISECONDS.forAnswer, this.keys.countThreads());
      const overdue = [...this.pending].filter(
        ([, { sent }]) => performance.now() - sent > MILLISECONDS.beforeRenewal,
      );
      await within(
        MILLISECONDS.forAnswer,
        Promise.all(overdue.map(([jobId, pending]) => this.send(jobId, pending))),
      );
      if (this.downSince !== undefined) this.notify(`Redis at ${label} is back.`);
      this.downSince = undefined;
      if (threads === 0 && this.threads !== 0)
        this.notify(`Waiting for a worker on ${label}. Start one with "oddsmith worker --queue URL".`);
      this.threads = threads;
    } catch (error) {
      if (!(this.closed || this.noteRefusal(error))) this.noteOutage(error);
    }
    if (!this.closed) this.timer = setTimeout(() => void this.check(), MILLISECONDS.betweenChecks);
  }

  /** Returns whether the error is Redis's own refusal. One that lasts ends the run. */
  private noteRefusal(error: unknown): boolean {
    const refusal = refusalOf(error);
    if (refusal === undefined) return false;
    this.refusedSince ??= performance.now();
    if (performance.now() - this.refusedSince >= MILLISECONDS.ofRefusal)
      this.giveUp(`Redis at ${this.server.label} refuses the run's jobs: ${refusal}.`);
    return true;
  }

  private giveUp(message: string): void {
    for (const { reject } of this.pending.values()) reject(new OddsmithError(message, "failed"));
  }

  private noteOutage(error: unknown): void {
    const { label } = this.server;
    const seconds = MILLISECONDS.ofOutage / 1000;
    if (this.downSince === undefined)
      this.notify(`Lost Redis at ${label}. Waiting up to ${seconds} seconds for it to return.`);
    this.downSince ??= performance.now();
    if (performance.now() - this.downSince < MILLISECONDS.ofOutage) return;
    this.giveUp(
      `Redis at ${label} has been away for ${seconds} seconds (${messageOf(error).replace(/\.$/, "")}). Start it again.`,
    );
  }
}

export async function queueExecutor(url: string, notify: (notice: string) => void): Promise<Executor> {
  return new QueueExecutor(await reach(parseServer(url)), notify);
}
