// Games that are one function, through the real command: against their author's own loop, and against the same game as a state machine.
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { type Baseline, checkMean } from "../baselines.ts";
import { compare, type Figure, interleave, type Plan, spreadOf } from "../figures.ts";
import { execute, gamesPerSecond, inRepository, oddsmith, peakMegabytes } from "../product.ts";
import { flagsOf, nameOf, type Work } from "../workloads.ts";

const section = "plain functions";

interface Sized extends Work {
  readonly games: number;
  /** The ratio below which the short form fails, and the games that it plays. Only these run in it. */
  readonly short?: { readonly floor: number; readonly games: number };
}

const WITHOUT_TABLE: Sized[] = [
  { game: "scorecard", strategy: "greedy", games: 1e6, short: { floor: 0.45, games: 2e5 } },
  { game: "deck-builder", strategy: "big-money", games: 2e6 },
  { game: "five-reels", strategy: "optimal", games: 1.5e7 },
];

const WITH_TABLE: Sized[] = [
  { game: "craps", strategy: "roll", games: 4e8, short: { floor: 0.15, games: 2e8 } },
  { game: "slot-machine", strategy: "spin", games: 4e8 },
  { game: "blackjack", strategy: "basic", rules: { decks: 6 }, games: 2e8 },
  { game: "pig", strategy: "hold-at:20", games: 6e7 },
];

const machineOf = (game: string): string => inRepository(`tests/machines/${game}.ts`);

function ownLoops(): Baseline {
  const outfile = inRepository("benchmarks/generated/own-loops.cjs");
  const alias = { oddsmith: inRepository("packages/engine/src/author.ts") };
  buildSync({
    entryPoints: [inRepository("benchmarks/src/own-loops.ts")],
    bundle: true,
    platform: "node",
    alias,
    outfile,
  });
  return {
    name: "the author's own loop",
    play: ({ game }, games) => JSON.parse(execute(process.execPath, [outfile, game, `${games}`]).stdout),
  };
}

function rates(
  { rounds, short }: Plan,
  all: Sized[],
  against: string,
  ratesOf: (work: Work, games: number) => (() => number)[],
): Figure[] {
  return all
    .filter((work) => !short || work.short)
    .map((work) => {
      const games = (short && work.short?.games) || work.games;
      const [ours, theirs] = interleave(rounds, ratesOf(work, games)).map((own) =>
        own.map((rate) => rate / 1e6),
      );
      const floor = work.short?.floor;
      return {
        section,
        name: nameOf(work),
        unit: "M games/s",
        ...compare(ours, against, theirs),
        target: { atLeast: 0.9 },
        floor,
      };
    });
}

export function procedureRates(plan: Plan): Figure[] {
  const own = ownLoops();
  return [
    ...rates(plan, WITHOUT_TABLE, own.name, (work, games) => {
      const file = { ...work, game: inRepository(`benchmarks/games/${work.game}.ts`) };
      // Only five reels has a known mean, so each loop is held against a longer run of its game.
      const { stdout } = oddsmith([
        "simulate",
        ...flagsOf(file),
        "-n",
        `${games / 4}`,
        "--no-exact",
        "--format",
        "json",
      ]);
      checkMean(own, work, JSON.parse(stdout).results[0].meanPoints.value, games / 40);
      return [() => gamesPerSecond(file, games), () => games / 2 / own.play(work, games / 2).seconds];
    }),
    ...rates(plan, WITH_TABLE, "its state machine", (work, games) =>
      [work, { ...work, game: machineOf(work.game) }].map((form) => () => gamesPerSecond(form, games)),
    ),
  ];
}

export function procedureSolves({ rounds }: Plan): Figure[] {
  const small = ["craps", "pig", inRepository("benchmarks/games/volley.ts")].map((game): Figure => {
    const [seconds] = interleave(rounds, [() => oddsmith(["solve", game]).seconds]);
    return {
      section,
      name: `solve ${basename(game)}`,
      unit: "s",
      ours: spreadOf(seconds),
      target: { atMost: 1 },
    };
  });
  const large = ["blackjack", "pig-duel"].flatMap((game) => {
    const pairs = Array.from({ length: rounds }, () =>
      [game, machineOf(game)].map((form) => peakMegabytes(["solve", form, "-s", "optimal"])),
    );
    return (["seconds", "megabytes"] as const).map((field): Figure => {
      const [ours, theirs] = [0, 1].map((form) => pairs.map((pair) => pair[form][field]));
      const unit = field === "seconds" ? "s" : "MB";
      return {
        section,
        name: `best play in ${game}`,
        unit,
        ...compare(ours, "its state machine", theirs),
        target: { atMost: 2 },
      };
    });
  });
  return [...small, ...large];
}
