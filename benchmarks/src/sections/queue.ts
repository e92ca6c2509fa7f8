import { spawn } from "node:child_process";
import { PROGRAMS } from "../../../tests/support/programs.ts";
import { freePort, kill, printed, startRedis } from "../../../tests/support/redis-server.ts";
import { compare, type Figure, interleave, type Plan, spreadOf } from "../figures.ts";
import { CLI, execute, gamesPerSecond, oddsmith } from "../product.ts";
import { STOP_AT_40 } from "../workloads.ts";

const JOBS = 5000;

function redisCpuSeconds(port: number): number {
  const { stdout } = execute("redis-cli", ["-h", "127.0.0.1", "-p", `${port}`, "info", "cpu"]);
  return [...stdout.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce(
    (sum, [, seconds]) => sum + Number(seconds),
    0,
  );
}

export async function queue({ rounds }: Plan): Promise<Figure[]> {
  if (PROGRAMS["redis-server"] === undefined) {
    console.error("redis-server was not found, so the queue is skipped.");
    return [];
  }
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const redis = await startRedis(port);
  const worker = spawn(process.execPath, [CLI, "worker", "--queue", url, "--threads", "2"]);
  try {
    await printed(worker, "Worker ready");
    const rate =
      (...flags: string[]) =>
      (): number =>
        gamesPerSecond(STOP_AT_40, 15 * STOP_AT_40.games, flags) / 1e6;
    const [ours, theirs] = interleave(rounds, [rate("--queue", url), rate("--threads", "2")]);

    // Each row of this sweep is one job, with next to no work in it.
    const sweep = [
      "simulate",
      "never-over-50",
      "-s",
      `stop-at:1..${JOBS}`,
      "-n",
      "1000",
      "--no-exact",
      "--queue",
      url,
      "--format",
      "json",
    ];
    const costs = Array.from({ length: Math.min(rounds, 3) }, () => {
      const before = redisCpuSeconds(port);
      const { timing } = JSON.parse(oddsmith(sweep).stdout);
      return {
        redis: (1000 * (redisCpuSeconds(port) - before)) / JOBS,
        wall: (1000 * timing.seconds) / JOBS,
      };
    });
    const section = "queue";
    return [
      {
        section,
        name: "a worker with two threads",
        unit: "M games/s",
        ...compare(ours, "two local threads", theirs),
        target: { atLeast: 0.9 },
      },
      {
        section,
        name: "a job, in Redis's processor time",
        unit: "ms",
        ours: spreadOf(costs.map((cost) => cost.redis)),
      },
      { section, name: "a job, from end to end", unit: "ms", ours: spreadOf(costs.map((cost) => cost.wall)) },
    ];
  } finally {
    await Promise.all([kill(worker), kill(redis)]);
  }
}
