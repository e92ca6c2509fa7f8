import { pathToFileURL } from "node:url";
import { compare, type Figure, type Plan, spreadOf } from "../figures.ts";
import { execute, inRepository, peakMegabytes } from "../product.ts";
import { nameOf, type Work } from "../workloads.ts";

/** Milliseconds that icepool 2.2 took on a similar machine. They are quoted, not measured in this run. */
const ICEPOOL: [Work, number][] = [
  [{ game: "never-over-50", strategy: "stop-at:40" }, 620],
  [{ game: "high-low", strategy: "always-high" }, 70],
  [{ game: "high-low", strategy: "kelly", rules: { rounds: 30 } }, 4000],
];
/** The same, for a first call in a fresh process. */
const ICEPOOL_DICE: [string, number][] = [
  ["100d6", 161],
  ["50d10kh10", 39],
  ["100d20kh50", 3400],
];
const WARM_UPS = 10;

/** Solves the problem afresh, again and again in one new process. */
function solveTimes({ game, strategy, rules }: Work, count: number, distribution = false): number[] {
  const script = `
    const { solve } = await import(${JSON.stringify(pathToFileURL(inRepository("dist/index.js")).href)});
    for (let round = 0; round < ${count}; round++) {
      const began = performance.now();
      await solve(${JSON.stringify({ game, strategies: [strategy], rules, distribution })});
      console.log(performance.now() - began);
    }`;
  return execute(process.execPath, ["--input-type=module", "-e", script])
    .stdout.trim()
    .split("\n")
    .map(Number);
}

export function solver({ rounds }: Plan): Figure[] {
  const section = "solver";
  const quoted = ICEPOOL.flatMap(([work, theirs]): Figure[] => {
    const times = solveTimes(work, WARM_UPS + 3 * rounds);
    const warm = times.slice(WARM_UPS);
    return [
      {
        section,
        name: nameOf(work),
        unit: "ms",
        ...compare(
          warm,
          "icepool (quoted)",
          warm.map(() => theirs),
        ),
        target: { atMost: 0.1 },
      },
      { section, name: "  its first call in a process", unit: "ms", ours: spreadOf(times.slice(0, 1)) },
    ];
  });
  const dice = ICEPOOL_DICE.map(([game, theirs]): Figure => {
    const times = Array.from(
      { length: 3 * rounds },
      () => solveTimes({ game, strategy: "optimal" }, 1, true)[0],
    );
    const name = `${game}, a first call`;
    return {
      section,
      name,
      unit: "ms",
      ...compare(
        times,
        "icepool (quoted)",
        times.map(() => theirs),
      ),
      target: { atMost: 1 },
    };
  });
  const large = Array.from({ length: Math.min(rounds, 3) }, () =>
    peakMegabytes(["solve", "high-low", "-s", "optimal", "--rule", "goal=2000"]),
  );
  const name = "high-low optimal goal=2000";
  return [
    ...quoted,
    ...dice,
    { section, name, unit: "s", ours: spreadOf(large.map(({ seconds }) => seconds)) },
    {
      section,
      name,
      unit: "MB",
      ours: spreadOf(large.map(({ megabytes }) => megabytes)),
      target: { atMost: 1000 },
    },
  ];
}
