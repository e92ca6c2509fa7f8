import { messageOf, OddsmithError } from "@oddsmith/engine";
import type { RedisOptions } from "bullmq";
import { Redis } from "ioredis";

export const QUEUE_NAME = "oddsmith";
const CONNECT_MILLISECONDS = 3000;

export interface Server {
  readonly options: RedisOptions;
  /** Host and port alone. Messages name the server by this, so that no password reaches one. */
  readonly label: string;
}

export function parseServer(text: string): Server {
  try {
    const { protocol, hostname, port, username, password, pathname, search } = new URL(text);
    const [, db] = /^\/?(\d*)$/.exec(pathname) as string[];
    if (!/^rediss?:$/.test(protocol) || hostname === "" || search !== "")
      throw new TypeError("not a Redis URL");
    const options = {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || 6379),
      db: Number(db),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      tls: protocol === "rediss:" ? {} : undefined,
      connectTimeout: CONNECT_MILLISECONDS,
      retryStrategy: (): number => 500,
    };
    return { options, label: `${hostname}:${options.port}` };
  } catch {
    throw new OddsmithError(
      "--queue is not a Redis URL. Write it as redis://HOST:PORT, with any special character in a password percent-encoded.",
    );
  }
}

/** Rejects if the work takes longer than that. */
export async function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("it did not answer in time")), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Fails quickly and clearly where BullMQ would retry for ever. Returns the server's time in milliseconds. */
export async function reach({ options, label }: Server): Promise<number> {
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    retryStrategy: () => null,
    maxRetriesPerRequest: 0,
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    const [seconds, microseconds] = await within(
      CONNECT_MILLISECONDS,
      redis.connect().then(() => redis.time()),
    );
    if (cause) throw cause;
    return 1000 * Number(seconds) + Math.floor(Number(microseconds) / 1000);
  } catch (error) {
    const reason = (messageOf(cause ?? error) || "the connection was refused").replace(/\.$/, "");
    const fix = /WRONGPASS|NOAUTH/.test(reason)
      ? "Put its password in the URL of --queue."
      : "Start redis-server there, or correct --queue.";
    throw new OddsmithError(`Cannot use Redis at ${label}: ${reason}. ${fix}`, "failed");
  } finally {
    redis.disconnect();
  }
}
