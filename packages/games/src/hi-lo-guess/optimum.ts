// The solver would read the secret off the state, so this game brings its own optimum. With t tries a
// player can single out at most 2^t - 1 numbers, and halving the range reaches that bound.
import type { Outlook } from "@oddsmith/engine";
import type { HiLoGuessRules, HiLoGuessView } from "./rules.ts";

export function bisect({ low, high }: HiLoGuessView): number {
  return Math.floor((low + high) / 2);
}

export function outlook(
  { low, high, guesses }: HiLoGuessView,
  guess: number,
  { tries }: HiLoGuessRules,
): Outlook {
  const findable = (from: number, to: number): number =>
    Math.min(Math.max(0, to - from + 1), 2 ** (tries - guesses - 1) - 1);
  const hit = guess >= low && guess <= high ? 1 : 0;
  const wins = findable(low, Math.min(high, guess - 1)) + hit + findable(Math.max(low, guess + 1), high);
  const winRate = wins / (high - low + 1);
  return { winRate, meanPoints: winRate };
}
