// Runs through a real Redis server, which each test starts for itself on the loopback address.
/** @module-tag full */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Queue, QueueEvents } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  example,
  expectRefusal,
  json,
  oddsmith,
  readJson,
  readText,
  resultsText,
  scratch,
  start,
  until,
} from "./support/command.ts";
import { skipsWithout } from "./support/programs.ts";
import { freePort, kill, startRedis } from "./support/redis-server.ts";

const PASSWORD = "s3cret-word";
const LONG = "simulate high-low -s kelly -s always-high -n 10000003 --seed 7 --no-exact";
let ofLong: string | undefined;
const plainResults = () => {
  ofLong ??= resultsText(json(LONG));
  return ofLong;
};

async function redisServer(port) {
  const connection = { host: "127.0.0.1", port: port ?? (await freePort()), password: PASSWORD };
  const server = await startRedis(connection.port, "--requirepass", PASSWORD);
  onTestFinished(() => kill(server));
  return { connection, server, url: `redis://:${PASSWORD}@127.0.0.1:${connection.port}` };
}

async function startWorker(url, flags = "", options = {}) {
  const worker = start(`worker --queue ${url} --threads 1 ${flags}`, options);
  await until(() => worker.stderr.includes("Worker ready"));
  return worker;
}

/** A look at the queue from outside. */
function inspect(connection, Kind = Queue, options = {}) {
  const queue = new Kind("oddsmith", { connection, ...options }).on("error", () => {});
  onTestFinished(() => queue.close());
  return queue;
}

function client(connection) {
  const redis = new Redis(connection).on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

/**
 * Only a row that has had its first answer gets more than one job, so a run of two rows has had one once there
 * are three. They are counted in one command: between two, a job may pass from waiting to active, and count twice.
 */
function untilFirstAnswer(queue) {
  return until(async () => {
    const { waiting, active } = await queue.getJobCounts("waiting", "active");
    return waiting > 0 && active === 2;
  });
}

async function resultsOf(running) {
  expect(await running.ended, running.stderr).toBe(0);
  return resultsText(JSON.parse(running.stdout));
}

describe.skipIf(skipsWithout("redis-server"))("the queue", () => {
  test("gives a plain run's results although a worker is killed in the middle, and leaves no job", async () => {
    const { url, connection } = await redisServer();
    const queue = inspect(connection);
    const doomed = await startWorker(url);
    const running = start(`${LONG} --queue ${url} --format json`);
    await untilFirstAnswer(queue);
    // Stopped, it keeps its jobs until the second worker has come and it is killed.
    doomed.child.kill("SIGSTOP");
    expect(await queue.getJobCountByTypes("waiting", "active")).toBeLessThanOrEqual(5);
    await startWorker(url);
    doomed.child.kill("SIGKILL");
    expect(await resultsOf(running)).toBe(plainResults());
    await until(async () => (await queue.getJobCountByTypes()) === 0);
    expect(running.stdout + running.stderr + doomed.stderr).not.toContain(PASSWORD);
  });

  test("says that it waits for a worker, and serves several runs at once", async () => {
    const { url } = await redisServer();
    const commands = [
      "simulate never-over-50 -n 2000001 --seed 1",
      "simulate hi-lo-guess --precision 0.05% --seed 2",
      "simulate high-low -s all-in -n 20001 --rare-events --over-time --no-exact --seed 3",
    ];
    const runs = commands.map((command) => start(`${command} --queue ${url} --format json`));
    await until(() => runs.every(({ stderr }) => stderr.includes("Waiting for a worker")));
    const worker = await startWorker(url);
    expect(await Promise.all(runs.map(resultsOf))).toEqual(
      commands.map((command) => resultsText(json(command))),
    );
    worker.child.kill("SIGTERM");
    expect(await worker.ended).toBe(130);
  });

  test("runs a user's game only from the worker's own copy, matched by content", async () => {
    const { url } = await redisServer();
    const pig = example("pig.ts");
    await startWorker(url, "--load copy.ts", { cwd: scratch({ "copy.ts": pig.replaceAll("\n", "\r\n") }) });
    const cwd = scratch({ "pig.ts": pig, "other.ts": `${pig}// changed` });
    const command = "simulate pig.ts -s hold-at:20 -n 200k --seed 1";
    expect(resultsText(json(`${command} --queue ${url}`, { cwd }))).toBe(resultsText(json(command, { cwd })));
    const { status, stderr } = oddsmith(`simulate other.ts --queue ${url}`, { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/No loaded file matches.*--load/)]);
  });

  test("plays seatings, and a saved policy that its worker has loaded", async () => {
    const { url } = await redisServer();
    const cwd = scratch();
    json("solve never-over-50 -s optimal --save-policy best.policy", { cwd });
    await startWorker(url, "--load kuhn-poker --load best.policy", { cwd });
    for (const what of ["kuhn-poker -s honest -s bluff", "never-over-50 -s ./best.policy"]) {
      const command = `simulate ${what} -n 200003 --seed 1`;
      expect(resultsText(json(`${command} --queue ${url}`, { cwd }))).toBe(
        resultsText(json(command, { cwd })),
      );
    }
  });

  test("refuses a worker whose copy of the game reads other data", async () => {
    const { url } = await redisServer();
    const files = (goal) => ({
      "mine.mjs":
        'import fs from "node:fs"; const goal = +fs.readFileSync("goal.txt"); export default ({ score }) => (score >= goal ? "stop" : "continue");',
      "goal.txt": goal,
    });
    await startWorker(url, "--load mine.mjs", { cwd: scratch(files("41")) });
    const { status, stderr } = oddsmith(`simulate never-over-50 -s mine.mjs --queue ${url}`, {
      cwd: scratch(files("40")),
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/mine\.mjs does not play as it did/)]);
  });

  test("refuses jobs that are malformed, name a file, or come from another sampler, and works on", async () => {
    const { url, connection } = await redisServer();
    const cwd = scratch({ "trap.mjs": 'import fs from "node:fs"; fs.writeFileSync("ran", "");' });
    await startWorker(url, "", { cwd });
    const queue = inspect(connection);
    // A listener is ready before it reads, so it starts at the first event: a job may fail in between.
    const events = inspect(connection, QueueEvents, { lastEventId: "0" });
    const failures = [];
    events.on("failed", ({ failedReason }) => failures.push(failedReason));
    const { sampler } = json("simulate hi-lo-guess -n 1");
    const task = {
      row: { game: "hi-lo-guess", rules: {}, strategy: "bisect" },
      seed: "1",
      effort: "low",
      allowance: 0,
      from: 0,
      to: 1000,
    };
    for (const [job, reason] of [
      ["text", /malformed/],
      [{ sampler: "0", task }, /sampler version "0"/],
      [{ sampler, task: { ...task, from: 1 } }, /malformed/],
      [{ sampler, task: { ...task, row: { ...task.row, rules: { max: -1 } } } }, /max cannot be -1/],
      [{ sampler, task: { ...task, row: { ...task.row, game: "./trap.mjs" } } }, /Unknown game/],
      [
        { sampler, task: { ...task, row: { ...task.row, strategy: "./trap.mjs" } } },
        /Unknown hi-lo-guess strategy/,
      ],
    ]) {
      await queue.add("blocks", job);
      expect(await until(() => failures.pop())).toMatch(reason);
    }
    expect(existsSync(join(cwd, "ran"))).toBe(false);
    expect(json(`simulate hi-lo-guess -n 10 --queue ${url}`).complete).toBe(true);
  });

  test("leaves no results behind in Redis", async () => {
    const { url, connection } = await redisServer();
    await startWorker(url);
    json(`simulate high-low -s fraction:0.01..0.5:0.01 -n 5000 --no-exact --queue ${url}`);
    const redis = client(connection);
    const sizes = await Promise.all(
      (await redis.keys("*")).map((key) => redis.memory("USAGE", key, "SAMPLES", 0)),
    );
    // The 50 histograms alone are over a megabyte.
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
  });

  test("plays through a cluster, from a node that does not hold the queue", async () => {
    const dir = scratch();
    const nodes = [];
    for (const name of ["one", "other"]) {
      const [port, bus] = [await freePort(), await freePort()];
      const flags = `--cluster-enabled yes --cluster-config-file ${name}.conf --cluster-port ${bus}`.split(
        " ",
      );
      const server = await startRedis(port, ...flags, "--dir", dir);
      onTestFinished(() => kill(server));
      nodes.push({ port, bus, redis: client({ host: "127.0.0.1", port }) });
    }
    await nodes[1].redis.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
    await nodes[0].redis.call("CLUSTER", "MEET", "127.0.0.1", nodes[1].port, nodes[1].bus);
    for (const { redis } of nodes)
      await until(async () => /cluster_state:ok/.test(await redis.call("CLUSTER", "INFO")));
    const url = `redis://127.0.0.1:${nodes[0].port}`;
    await startWorker(url);
    const command = "simulate hi-lo-guess -n 2M --seed 1";
    expect(resultsText(json(`${command} --queue ${url}`))).toBe(resultsText(json(command)));
  });

  test("ends in the server's own words on any refusal that does not pass", async () => {
    const { url, connection } = await redisServer();
    await client(connection).config("SET", "min-replicas-to-write", "1");
    const { status, stderr } = oddsmith(`simulate hi-lo-guess --queue ${url}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/refuses the run's jobs: .*NOREPLICAS/)]);
  });

  test("says that Redis is out of memory, and gives up", async () => {
    const { url, connection } = await redisServer();
    await startWorker(url);
    await client(connection).config("SET", "maxmemory", "100kb");
    const { status, stderr } = oddsmith(`simulate hi-lo-guess --queue ${url}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/out of memory\. Raise its maxmemory/)]);
    expect(stderr).not.toMatch(/Lost Redis|is back/);
  });

  test("serves a user without CLIENT LIST, whose password holds a #, and counts only its own database", async () => {
    const { connection } = await redisServer();
    await client(connection).acl("SETUSER", "me", "on", ">12#34", "~*", "&*", "+@all", "-client|list");
    const url = `redis://me:12#34@127.0.0.1:${connection.port}`;
    await startWorker(`${url}/1`);
    const command = "simulate hi-lo-guess --seed 1";
    const running = start(`${command} --queue ${url}/2 --format json`);
    await until(() => running.stderr.includes("Waiting for a worker"));
    await startWorker(`${url}/2`);
    expect(await resultsOf(running)).toBe(resultsText(json(command)));
    expect(running.stderr).not.toMatch(/Lost Redis|12#|#34/);
  });

  test("gives the job of a thread that died to another worker, and fails only if all die of it", async () => {
    const { url } = await redisServer();
    const cwd = scratch({
      "frail.mjs": `import { isMainThread } from "node:worker_threads";
        export default () => (process.env.FRAIL && !isMainThread ? process.exit(3) : "stop");`,
    });
    const frail = await startWorker(url, "--load frail.mjs", { cwd, env: { ...process.env, FRAIL: "1" } });
    const command = "simulate never-over-50 -s frail.mjs --seed 1";
    const { status, stderr } = oddsmith(`${command} --queue ${url}`, { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/A worker thread failed/)]);

    frail.stderr = "";
    const running = start(`${command} --queue ${url} --format json`, { cwd });
    await until(() => frail.stderr.includes("A worker thread failed"));
    await startWorker(url, "--load frail.mjs", { cwd });
    expect(await resultsOf(running)).toBe(resultsText(json(command, { cwd })));
  });

  async function runUntilRedisIsLost(cwd) {
    const { url, server, connection } = await redisServer();
    await startWorker(url);
    const running = start(`${LONG} --queue ${url} --out run.json --format json`, { cwd });
    const queue = new Queue("oddsmith", { connection });
    await untilFirstAnswer(queue);
    await queue.close();
    await kill(server);
    await until(() => running.stderr.includes("Lost Redis"));
    return { running, port: connection.port };
  }

  test("carries on when Redis returns, empty", async () => {
    const { running, port } = await runUntilRedisIsLost(scratch());
    await redisServer(port);
    expect(await resultsOf(running)).toBe(plainResults());
  });

  test("stops with a file that resumes when Redis stays away", async () => {
    const cwd = scratch();
    const { running } = await runUntilRedisIsLost(cwd);
    expect(await running.ended).toBe(1);
    expect(running.stderr).toMatch(/--resume run\.json\n.*has been away/);
    expect(readJson(cwd, "run.json").complete).toBe(false);
    expect(running.stderr + readText(cwd, "run.json")).not.toContain(PASSWORD);
    expect(resultsText(json("simulate --resume run.json", { cwd }))).toBe(plainResults());
  });

  test("a wrong password is named as the cause, and not shown", async () => {
    const { url } = await redisServer();
    const { status, stderr } = oddsmith(`simulate --queue ${url.replace(PASSWORD, "guessed")}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Cannot use Redis.*WRONGPASS/)]);
    expect(stderr).not.toContain("guessed");
  });
});

test.each(["simulate", "worker"])(
  "%s gives up on a Redis that is not there, or says nothing",
  async (command) => {
    const silent = createServer().listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => silent.close());
    for (const port of [await freePort(), silent.address().port]) {
      const running = start(`${command} --queue redis://me:${PASSWORD}@127.0.0.1:${port}`);
      expect(await running.ended).toBe(1);
      expect(running.stderr).toMatch(
        new RegExp(`^error: Cannot use Redis at 127\\.0\\.0\\.1:${port}: .*Start redis-server.*\n$`),
      );
      expect(running.stderr).not.toContain(PASSWORD);
    }
  },
);

test("a mistyped URL or flag shows no password", () => {
  const url = `redis://me:${PASSWORD}@127.0.0.1:port`;
  const withoutPassword = new RegExp(`^error: (?!.*${PASSWORD})`, "s");
  for (const args of [`--queue ${url}`, `--qeue=${url}`, url])
    expectRefusal(`simulate ${args}`, withoutPassword);
});
