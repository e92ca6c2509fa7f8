// What Oddsmith keeps in Redis beside BullMQ's queue. Each key expires, and lies in the database of the URL.
import type { Redis } from "ioredis";
import { QUEUE_NAME } from "./connection.ts";

/** A sorted set of "ID threads", each scored by the server's second at which it counts as gone. */
const WORKERS = `bull:${QUEUE_NAME}:oddsmith-workers`;
const SECONDS = { present: 4, forAnswer: 60 };

const answerKey = (jobId: string): string => `bull:${QUEUE_NAME}:oddsmith-answer:${jobId}`;
const secondsNow = async (redis: Redis): Promise<number> => Number((await redis.time())[0]);

/** A worker calls this every second. */
export async function announce(redis: Redis, id: string, threads: number): Promise<void> {
  const now = await secondsNow(redis);
  await Promise.all([
    redis.zremrangebyscore(WORKERS, 0, now),
    redis.zadd(WORKERS, now + SECONDS.present, `${id} ${threads}`),
    redis.expire(WORKERS, SECONDS.present),
  ]);
}

/** The threads of all workers that are present. */
export async function countThreads(redis: Redis): Promise<number> {
  const workers = await redis.zrangebyscore(WORKERS, await secondsNow(redis), "+inf");
  return workers.reduce((sum, worker) => sum + (Number(worker.split(" ")[1]) || 1), 0);
}

/** A job's return value would stay in BullMQ's stream of events, so an answer has a key of its own. */
export async function leaveAnswer(redis: Redis, jobId: string, answer: unknown): Promise<void> {
  await redis.set(answerKey(jobId), JSON.stringify(answer), "EX", SECONDS.forAnswer);
}

/** Removes a job's answer, and returns it. Null if there is none. */
export async function takeAnswer(redis: Redis, jobId: string): Promise<string | null> {
  const [answer] = await Promise.all([redis.get(answerKey(jobId)), redis.del(answerKey(jobId))]);
  return answer;
}
