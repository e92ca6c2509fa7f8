import { type Actions, type Chance, draw, type Result, range, type Step } from "@oddsmith/engine/author";

export type HiLoGuessRules = { readonly max: number; readonly tries: number };

/** The secret is from `low` to `high`, both included: that is all that the answers so far have told. */
export type HiLoGuessView = { readonly low: number; readonly high: number; readonly guesses: number };
export type State = HiLoGuessView & { readonly secret: number; readonly found: boolean };

export function start({ max }: HiLoGuessRules): Chance<Step<State>> {
  return draw(1, max, (secret) => ({ state: { secret, found: false, low: 1, high: max, guesses: 0 } }));
}

export function view({ low, high, guesses }: State): HiLoGuessView {
  return { low, high, guesses };
}

export function actions(_view: HiLoGuessView, { max }: HiLoGuessRules): Actions<number> {
  return [range(1, max)];
}

/** The note of the step is the answer that the player hears. */
export function play({ secret, low, high, guesses }: State, guess: number): Step<State> {
  return {
    state: {
      secret,
      found: guess === secret,
      low: guess < secret ? Math.max(low, guess + 1) : low,
      high: guess > secret ? Math.min(high, guess - 1) : high,
      guesses: guesses + 1,
    },
    note: guess === secret ? "correct" : guess < secret ? "too low" : "too high",
  };
}

export function result({ found, guesses }: State, { tries }: HiLoGuessRules): Result | undefined {
  return found || guesses >= tries ? { won: found, points: found ? 1 : 0 } : undefined;
}
