import { type Baseline, checkMean, compiled, javaScript } from "../baselines.ts";
import { compare, type Figure, interleave, type Plan } from "../figures.ts";
import { execute, gamesPerSecond, gamesWithin, inRepository } from "../product.ts";
import { nameOf, type Work } from "../workloads.ts";

interface Example extends Work {
  /** The user's file, where it is not the example of that name. */
  readonly file?: string;
  readonly games: number;
  readonly baselineGames: number;
  readonly target: number;
  /** The ratio below which the short form fails. Only these run in it. */
  readonly floor?: number;
  /** The known mean points, under `checkedRules` where those are given. */
  readonly mean: number;
  readonly checkedRules?: Work["rules"];
}

const blackjack = (
  rules: Work["rules"],
): Pick<Example, "game" | "strategy" | "rules" | "baselineGames" | "mean" | "checkedRules"> => ({
  game: "blackjack",
  strategy: "basic",
  rules: { decks: 6, ...rules },
  baselineGames: 3e7,
  mean: -0.005703880122735899,
  checkedRules: { decks: 0, hands: 2 },
});
const SLOT = { game: "slot-machine", strategy: "spin", baselineGames: 2e8, target: 1, mean: -0.08914 };

const EXAMPLES: Example[] = [
  { ...blackjack({ hands: 1, doubling: false }), games: 2e8, target: 1.2, floor: 0.3 },
  { ...blackjack({ hands: 2 }), games: 2e8, target: 1 },
  { ...blackjack({ hands: 4 }), games: 2e8, target: 1 },
  { ...SLOT, games: 8e8, floor: 0.2 },
  { ...SLOT, file: "benchmarks/games/long-reels.ts", games: 3e8 },
  { game: "craps", strategy: "roll", games: 4e8, baselineGames: 8e7, target: 2, mean: -7 / 495 },
  { game: "pig", strategy: "hold-at:20", games: 6e7, baselineGames: 1e7, target: 2, mean: -12.6367694905 },
  {
    game: "pig-duel",
    strategy: "hold-at:20",
    games: 6e7,
    baselineGames: 1e7,
    target: 1,
    mean: 2 * 0.5346983261654427 - 1,
  },
  { game: "farkle", strategy: "bank-at:300", games: 4e6, baselineGames: 4e5, target: 1, mean: -21.66487184 },
];

function examplesInC(): Baseline | undefined {
  const program = compiled("examples");
  return program === undefined
    ? undefined
    : {
        name: "C",
        play: ({ game, rules }, games) => {
          const { decks = 0, hands = 1, doubling = true } = rules ?? {};
          return JSON.parse(execute(program, [game, games, decks, hands, +doubling].map(String)).stdout);
        },
      };
}

export function examples({ rounds, short }: Plan): Figure[] {
  const c = examplesInC();
  return EXAMPLES.filter(({ floor }) => !short || floor).flatMap((example) => {
    const { file, baselineGames, target, floor } = example;
    const baseline = example.game === "farkle" ? javaScript("Math.random") : c;
    if (baseline === undefined) return [];
    checkMean(
      baseline,
      { ...example, rules: example.checkedRules ?? example.rules },
      example.mean,
      baselineGames,
    );
    const work = { ...example, game: file ? inRepository(file) : example.game };
    const games = short ? gamesWithin(5, work, example.games) : example.games;
    const [ours, theirs] = interleave(rounds, [
      () => gamesPerSecond(work, games) / 1e6,
      () => baselineGames / baseline.play(example, baselineGames).seconds / 1e6,
    ]);
    const name = nameOf({ ...example, game: file ?? example.game });
    return [
      {
        section: "examples",
        name,
        unit: "M games/s",
        ...compare(ours, baseline.name, theirs),
        target: { atLeast: target },
        floor,
      },
    ];
  });
}
