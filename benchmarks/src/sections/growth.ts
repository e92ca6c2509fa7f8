import { compare, type Figure, type Plan, spreadOf } from "../figures.ts";
import { peakMegabytes } from "../product.ts";
import { flagsOf, nameOf, STOP_AT_40, type Work } from "../workloads.ts";

const SIZES: [Work, number][] = [
  [STOP_AT_40, 1e9],
  [{ game: "high-low", strategy: "kelly" }, 2e7],
];

/** Time and peak memory, at one size and at ten times that. */
export function growth({ rounds }: Plan): Figure[] {
  return SIZES.flatMap(([work, games]): Figure[] => {
    const run = (count: number): ReturnType<typeof peakMegabytes> =>
      peakMegabytes(["simulate", ...flagsOf(work), "-n", `${count}`]);
    const pairs = Array.from({ length: Math.min(rounds, 2) }, () => [run(games), run(10 * games)]);
    const taken = (size: number, field: "seconds" | "megabytes"): number[] =>
      pairs.map((pair) => pair[size][field]);
    const [section, smaller, name] = [
      "growth",
      games.toExponential(),
      `${nameOf(work)}, ${(10 * games).toExponential()}`,
    ];
    return [
      {
        section,
        name: `${nameOf(work)}, ${smaller}`,
        unit: "MB",
        ours: spreadOf(taken(0, "megabytes")),
        target: { atMost: 300 },
      },
      {
        section,
        name,
        unit: "MB",
        ...compare(taken(1, "megabytes"), smaller, taken(0, "megabytes")),
        target: { atMost: 1.2 },
      },
      {
        section,
        name,
        unit: "s",
        ...compare(taken(1, "seconds"), smaller, taken(0, "seconds")),
        target: { atMost: 11 },
      },
    ];
  });
}
