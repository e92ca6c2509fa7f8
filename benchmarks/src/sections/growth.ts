import { compare, type Figure, type Plan, spreadOf } from "../figures.ts";
import { peakMegabytes } from "../product.ts";
import { flagsOf, nameOf, STOP_AT_40, type Work } from "../workloads.ts";

const SIZES: [work: Work, games: number, megabytes: number][] = [
  [STOP_AT_40, 5e8, 300],
  [{ game: "high-low", strategy: "kelly" }, 1e7, 300],
  [{ game: "blackjack", strategy: "basic", rules: { decks: 6, hands: 4 } }, 5e7, 500],
  [{ game: "farkle", strategy: "bank-at:300" }, 2e6, 500],
];

/** Time and peak memory, at one size and at ten times that. */
export function growth({ rounds }: Plan): Figure[] {
  return SIZES.flatMap(([work, games, megabytes]): Figure[] => {
    const run = (count: number): ReturnType<typeof peakMegabytes> =>
      peakMegabytes(["simulate", ...flagsOf(work), "-n", `${count}`]);
    const pairs = Array.from({ length: Math.ceil(rounds / 3) }, () => [run(games), run(10 * games)]);
    const taken = (size: number, field: "seconds" | "megabytes"): number[] =>
      pairs.map((pair) => pair[size][field]);
    const [section, smaller, name] = [
      "growth",
      games.toExponential(),
      `${nameOf(work)}, ${(10 * games).toExponential()}`,
    ];
    return [
      ...[`${nameOf(work)}, ${smaller}`, name].map((sized, size) => ({
        section,
        name: sized,
        unit: "MB",
        ours: spreadOf(taken(size, "megabytes")),
        target: { atMost: megabytes },
      })),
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
