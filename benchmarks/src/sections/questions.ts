// How narrow --rare-events makes an interval, what the default line-up costs, and how many games tune needs.
import { compare, type Figure, interleave, type Plan, spreadOf } from "../figures.ts";
import { inRepository, oddsmith } from "../product.ts";

const section = "questions";

const RARE: Record<string, string[]> = {
  kelly: ["high-low", "-s", "kelly"],
  "fraction:0.1": ["high-low", "-s", "fraction:0.1"],
  "all-in": ["high-low", "-s", "all-in"],
  "the slot machine": ["slot-machine"],
  "the same, stop by stop": [inRepository("benchmarks/games/long-reels.ts")],
};

const PIG_CANDIDATES = 100;

function seeded(rounds: number, args: string[]): { stdout: string; seconds: number }[] {
  return Array.from({ length: rounds }, (_, seed) =>
    oddsmith([...args, "--no-exact", "--seed", `${seed}`, "--format", "json"]),
  );
}

function rareEvents(rounds: number): Figure[] {
  return Object.entries(RARE).flatMap(([name, args]): Figure[] => {
    const runs = seeded(rounds, ["simulate", ...args, "--rare-events"]);
    const widths = runs.map(({ stdout }) => {
      const { value, low, high } = JSON.parse(stdout).results[0].meanPoints;
      return (50 * (high - low)) / Math.abs(value);
    });
    return [
      { section, name, unit: "± % of the mean", ours: spreadOf(widths), target: { atMost: 2 } },
      { section, name, unit: "s", ours: spreadOf(runs.map(({ seconds }) => seconds)) },
    ];
  });
}

/** A flat sweep that is as sure gives every candidate the games of those that raced longest. */
function tuning(rounds: number): Figure {
  const tunings = seeded(rounds, ["tune", "pig", "-s", `hold-at:1..${PIG_CANDIDATES}`]).map(({ stdout }) =>
    JSON.parse(stdout),
  );
  const flat = tunings.map(
    ({ results }) =>
      (PIG_CANDIDATES * Math.max(...results.map(({ games }: { games: number }) => games))) / 1e6,
  );
  return {
    section,
    name: `tune pig hold-at:1..${PIG_CANDIDATES}`,
    unit: "M games",
    ...compare(
      tunings.map(({ games }) => games / 1e6),
      "a flat sweep",
      flat,
    ),
    target: { atMost: 0.2 },
  };
}

function lineUp(rounds: number): Figure {
  const [whole, plain] = interleave(
    rounds,
    [[], ["--no-exact"]].map((flags) => () => oddsmith(["simulate", "high-low", ...flags]).seconds),
  );
  return { section, name: "simulate high-low", unit: "s", ...compare(whole, "--no-exact", plain) };
}

export function questions({ rounds }: Plan): Figure[] {
  return [...rareEvents(rounds), tuning(rounds), lineUp(rounds)];
}
