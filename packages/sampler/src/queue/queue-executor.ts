import { randomUUID } from "node:crypto";
import { OddsmithError } from "@oddsmith/engine";
import { Queue, QueueEvents } from "bullmq";
import { samplerVersion } from "../blocks.ts";
import type { Executor, Task, TaskResult } from "../task.ts";
import { parseServer, QUEUE_NAME, reach, type Server, within } from "./connection.ts";
import { type Job, resultOfJob } from "./messages.ts";

const MAX_IN_FLIGHT = 4096;
const MILLISECONDS = { betweenChecks: 500, beforeRenewal: 2000, forAnswer: 2000, ofOutage: 20_000 };

interface Pending {
  readonly task: Task;
  readonly resolve: (result: TaskResult) => void;
  readonly reject: (error: Error) => void;
  sent: number;
}

/**
 * Sends tasks through BullMQ. A task always gives the same result and only its first answer is taken,
 * so one that may have been lost is simply sent again.
 */
class QueueExecutor implements Executor {
  readonly taskSeconds = 0.25;
  private readonly queue: Queue<Job>;
  private readonly events: QueueEvents;
  private readonly pending = new Map<string, Pending>();
  private readonly runId = randomUUID();
  private readonly server: Server;
  private readonly notify: (notice: string) => void;
  private sentCount = 0;
  private threads: number | undefined;
  private downSince: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(server: Server, serverTime: number, notify: (notice: string) => void) {
    this.server = server;
    this.notify = notify;
    const connection = server.options;
    this.queue = new Queue<Job>(QUEUE_NAME, {
      connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 5000 } },
    });
    this.events = new QueueEvents(QUEUE_NAME, { connection, lastEventId: `${serverTime - 1}-0` });
    // `check` notices a lost connection, and says so once.
    this.queue.on("error", () => {});
    this.events.on("error", () => {});
    this.events.on("completed", ({ jobId, returnvalue }) => this.complete(jobId, returnvalue));
    this.events.on("failed", ({ jobId, failedReason }) => {
      this.pending
        .get(jobId)
        ?.reject(new OddsmithError(`A worker could not run a job: ${failedReason}`, "failed"));
    });
    void this.check();
  }

  capacity(): number {
    return Math.min(MAX_IN_FLIGHT, 2 + 3 * (this.threads ?? 0));
  }

  run(task: Task): Promise<TaskResult> {
    return new Promise((resolve, reject) => {
      const jobId = `${this.runId}-${this.sentCount++}`;
      const pending = { task, resolve, reject, sent: 0 };
      this.pending.set(jobId, pending);
      this.send(jobId, pending).catch(() => {
        // `check` sends it again, or gives up on the server.
      });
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
  }

  /** While a job with this id exists, BullMQ ignores the new one. */
  private async send(jobId: string, pending: Pending): Promise<void> {
    pending.sent = performance.now();
    await this.queue.add("blocks", { sampler: samplerVersion(), task: pending.task }, { jobId });
  }

  private complete(jobId: string, answer: unknown): void {
    const pending = this.pending.get(jobId);
    if (pending === undefined) return;
    this.pending.delete(jobId);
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
      const workers = await within(MILLISECONDS.forAnswer, this.queue.getWorkers());
      const overdue = [...this.pending].filter(
        ([, { sent }]) => performance.now() - sent > MILLISECONDS.beforeRenewal,
      );
      await within(
        MILLISECONDS.forAnswer,
        Promise.all(overdue.map(([jobId, pending]) => this.send(jobId, pending))),
      );
      if (this.downSince !== undefined) this.notify(`Redis at ${label} is back.`);
      this.downSince = undefined;
      const threads = workers.reduce(
        (sum, { rawname }) => sum + Number(/threads-(\d+)$/.exec(rawname ?? "")?.[1] ?? 1),
        0,
      );
      if (threads === 0 && this.threads !== 0)
        this.notify(`Waiting for a worker on ${label}. Start one with "oddsmith worker --queue URL".`);
      this.threads = threads;
    } catch {
      if (!this.closed) this.noteOutage();
    }
    if (!this.closed) this.timer = setTimeout(() => void this.check(), MILLISECONDS.betweenChecks);
  }

  private noteOutage(): void {
    const { label } = this.server;
    const seconds = MILLISECONDS.ofOutage / 1000;
    if (this.downSince === undefined)
      this.notify(`Lost Redis at ${label}. Waiting up to ${seconds} seconds for it to return.`);
    this.downSince ??= performance.now();
    if (performance.now() - this.downSince < MILLISECONDS.ofOutage) return;
    const error = new OddsmithError(
      `Redis at ${label} has been away for ${seconds} seconds. Start it again.`,
      "failed",
    );
    for (const { reject } of this.pending.values()) reject(error);
  }
}

export async function queueExecutor(url: string, notify: (notice: string) => void): Promise<Executor> {
  const server = parseServer(url);
  return new QueueExecutor(server, await reach(server), notify);
}
