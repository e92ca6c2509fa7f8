import { isIP } from "node:net";
import { messageOf, OddsmithError } from "@oddsmith/engine";
import type { RedisOptions } from "bullmq";
import { Cluster, Redis } from "ioredis";

const CONNECT_MILLISECONDS = 3000;

export interface Server {
  readonly options: RedisOptions;
  /** Host and port alone. Messages name the server by this, so that no password reaches one. */
  readonly label: string;
}

/** A server that has answered. */
export interface Reached extends Server {
  readonly isCluster: boolean;
  /** In a cluster, the braces put all its keys in one slot, which BullMQ's scripts need. */
  readonly queueName: string;
  /** In milliseconds, by the server's clock. */
  readonly time: number;
}

export type Client = Redis | Cluster;

/** A percent sign that begins no escape stands for itself. */
function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return text;
  }
}

export function parseServer(text: string): Server {
  try {
    // All up to the last @ is the user and the password, which a URL parser would cut at a #, ? or /.
    const [, scheme, user = "", secret = "", address] =
      /^(rediss?):\/\/(?:([^:]*)(?::(.*))?@)?([^@]*)$/is.exec(text) as string[];
    const { hostname, port, pathname, search, hash } = new URL(`redis://${address}`);
    const [, db] = /^\/?(\d*)$/.exec(pathname) as string[];
    if (hostname === "" || search + hash !== "") throw new TypeError("not a Redis URL");
    const host = hostname.replace(/^\[|\]$/g, "");
    const options = {
      host,
      port: Number(port || 6379),
      db: Number(db),
      username: decoded(user),
      password: decoded(secret),
      // A server that hosts several names picks its certificate by this one. An address is no name.
      tls: scheme.toLowerCase() === "rediss" ? { servername: isIP(host) ? undefined : host } : undefined,
      connectTimeout: CONNECT_MILLISECONDS,
      retryStrategy: (): number => 500,
    };
    return { options, label: `${hostname}:${options.port}` };
  } catch {
    throw new OddsmithError(
      "--queue is not a Redis URL. Write it as redis://HOST:PORT, with :PASSWORD@ before the host if it has one.",
    );
  }
}

/** A connection for the keys that Oddsmith keeps beside BullMQ's. Whoever uses it hears of its errors. */
export function connect({ options, isCluster }: Reached): Client {
  const own = { ...options, maxRetriesPerRequest: null };
  const client = isCluster
    ? new Cluster([{ host: options.host, port: options.port }], {
        redisOptions: own,
        clusterRetryStrategy: () => 500,
      })
    : new Redis(own);
  client.on("error", () => {});
  return client;
}

/** These pass by themselves, as when a server starts or a cluster moves a slot. */
const PASSING = /^(LOADING|BUSY|TRYAGAIN|CLUSTERDOWN|MASTERDOWN|UNBLOCKED)\b/;

/** What Redis said and what to do about it, where the error is its refusal and not its absence. */
export function refusalOf(error: unknown): string | undefined {
  const text = messageOf(error).replace(/\.$/, "");
  if (/\bOOM\b/.test(text)) return `${text}. So it is out of memory. Raise its maxmemory, or free some`;
  if (/NOPERM|ACL|can't (run|access)/.test(text)) return `${text}. Give its user that right`;
  // Every reply of an error begins with a word in capitals. BullMQ passes some on as plain errors.
  const isReply =
    (error as Error | undefined)?.name === "ReplyError" || /^(?!E[A-Z]{4})[A-Z]{3,} /.test(text);
  return isReply && !PASSING.test(text) ? `${text}. Correct that on the server` : undefined;
}

/** Rejects if the work takes longer than that. */
export async function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("it did not answer in time")), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Fails quickly and clearly where BullMQ would retry for ever. */
export async function reach({ options, label }: Server): Promise<Reached> {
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
    const isCluster = /^cluster_enabled:1/m.test(await within(CONNECT_MILLISECONDS, redis.info("cluster")));
    const time = 1000 * Number(seconds) + Math.floor(Number(microseconds) / 1000);
    return { options, label, isCluster, queueName: isCluster ? "{oddsmith}" : "oddsmith", time };
  } catch (error) {
    const reason = (messageOf(cause ?? error) || "the connection was refused").replace(/\.$/, "");
    const fix = /WRONGPASS|NOAUTH/.test(reason)
      ? "Put its password in the URL of --queue."
      : /NOPERM/.test(reason)
        ? "Give its user that right."
        : "Start redis-server there, or correct --queue.";
    throw new OddsmithError(`Cannot use Redis at ${label}: ${reason}. ${fix}`, "failed");
  } finally {
    redis.disconnect();
  }
}
