// What Oddsmith keeps in Redis beside BullMQ's queue. Each key expires, and lies in the database of the URL.
import type { Client } from "./connection.ts";

const SECONDS = { present: 4, forAnswer: 60 };

export class Keys {
  private readonly redis: Client;
  private readonly prefix: string;

  constructor(redis: Client, queueName: string) {
    this.redis = redis;
    this.prefix = `bull:${queueName}:oddsmith-`;
  }

  /** A worker calls this every second. */
  async announce(id: string, threads: number): Promise<void> {
    const { redis, workers } = this;
    const now = await this.secondsNow();
    await Promise.all([
      redis.zremrangebyscore(workers, 0, now),
      redis.zadd(workers, now + SECONDS.present, `${id} ${threads}`),
      redis.expire(workers, SECONDS.present),
    ]);
  }

  /** The threads of all workers that are present. */
  async countThreads(): Promise<number> {
    const workers = await this.redis.zrangebyscore(this.workers, await this.secondsNow(), "+inf");
    return workers.reduce((sum, worker) => sum + (Number(worker.split(" ")[1]) || 1), 0);
  }

  /** A job's return value would stay in BullMQ's stream of events, so an answer has a key of its own. */
  async leaveAnswer(jobId: string, answer: unknown): Promise<void> {
    await this.redis.set(`${this.prefix}answer:${jobId}`, JSON.stringify(answer), "EX", SECONDS.forAnswer);
  }

  /** Removes a job's answer, and returns it. Null if there is none. */
  async takeAnswer(jobId: string): Promise<string | null> {
    const key = `${this.prefix}answer:${jobId}`;
    const [answer] = await Promise.all([this.redis.get(key), this.redis.del(key)]);
    return answer;
  }

  /** A sorted set of "ID threads", each scored by the server's second at which it counts as gone. */
  private get workers(): string {
    return `${this.prefix}workers`;
  }

  private async secondsNow(): Promise<number> {
    return Number((await this.redis.time())[0]);
  }
}
