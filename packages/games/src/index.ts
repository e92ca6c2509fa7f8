import type { AnyGame, Hooks } from "@oddsmith/engine";
import { hiLoGuess } from "./hi-lo-guess/index.ts";
import { highLow } from "./high-low/index.ts";
import { neverOver50 } from "./never-over-50/index.ts";

export type { HiLoGuessRules, HiLoGuessView, State as HiLoGuessState } from "./hi-lo-guess/rules.ts";
export type { HighLowAction, HighLowRules, HighLowView, Prediction } from "./high-low/rules.ts";
export { BANK, half, isWin } from "./high-low/rules.ts";
export { kellyWager } from "./high-low/wagers.ts";
export type { NeverOver50Action, NeverOver50Rules, NeverOver50View } from "./never-over-50/rules.ts";

export const builtInGames = [highLow, hiLoGuess, neverOver50] as readonly AnyGame[] as readonly (AnyGame &
  Hooks)[];

/** Undefined for a user's game, whatever that calls itself. */
export function builtInName(game: AnyGame): string | undefined {
  return builtInGames.includes(game) ? game.name : undefined;
}

export { diceRoll } from "./dice-roll.ts";
