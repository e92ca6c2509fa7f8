import { OddsmithError } from "./errors.ts";
import { show } from "./text.ts";

/** A text tag, unlike a class, is recognised across two installed copies of Oddsmith. */
const DRAW = "oddsmith.draw";

/**
 * A random choice that is not yet made. Playing samples it and the solver lists it.
 * Make one with `draw`, `dice` or `weighted`; its fields are not for use outside Oddsmith.
 */
export interface Draw<T> {
  readonly kind: typeof DRAW;
  readonly low: number;
  /** Included. */
  readonly high: number;
  /** One for each number from `low` to `high`. Without them, all are equally likely. */
  readonly weights: readonly number[] | undefined;
  readonly next: (drawn: number) => Chance<T>;
}

/** Either a value, or a draw that leads to one. */
export type Chance<T> = T | Draw<T>;

export function isDraw<T>(chance: Chance<T>): chance is Draw<T> {
  return typeof chance === "object" && chance !== null && (chance as Draw<T>).kind === DRAW;
}

/** Draws a whole number from `low` to `high`, both included and all equally likely. */
export function draw<T>(low: number, high: number, next: (drawn: number) => Chance<T>): Draw<T> {
  if (
    !(
      Number.isSafeInteger(low) &&
      Number.isSafeInteger(high) &&
      low <= high &&
      high - low < 2 ** 32 &&
      typeof next === "function"
    )
  ) {
    throw new OddsmithError(
      `draw(${show(low)}, ${show(high)}, ...) is no draw. Give two whole numbers, the lower first and less than 2^32 apart, then a function of the number drawn.`,
    );
  }
  return { kind: DRAW, low, high, weights: undefined, next };
}

/** Rolls `count` dice numbered from 1 to `sides`. */
export function dice<T>(count: number, sides: number, next: (faces: number[]) => Chance<T>): Chance<T> {
  if (!(Number.isInteger(count) && count >= 0 && count <= 100)) {
    throw new OddsmithError(
      `dice(${show(count)}, ...) is no roll. Give a whole number of dice from 0 to 100.`,
    );
  }
  const roll = (rolled: number[]): Chance<T> =>
    rolled.length === count ? next(rolled) : draw(1, sides, (face) => roll([...rolled, face]));
  return roll([]);
}

/**
 * Picks one of several `[weight, outcome]` pairs. Weights are whole numbers (18 and 20 for 18 in 38),
 * or chances that add up to 1. An outcome may be a function that makes it, which runs only if it is picked.
 */
export function weighted<T>(
  outcomes: readonly (readonly [weight: number, outcome: Chance<T> | (() => Chance<T>)])[],
): Draw<T> {
  if (!Array.isArray(outcomes) || !outcomes.every((pair) => Array.isArray(pair) && pair.length === 2)) {
    throw new OddsmithError("weighted() takes a list of pairs. Write weighted([[18, win], [20, loss]]).");
  }
  const weights = outcomes.map(([weight]): number => weight);
  const total = totalWeight(weights);
  const addsUp = weights.every(Number.isInteger) ? total > 0 : Math.abs(total - 1) < 1e-9;
  if (!(addsUp && weights.every((weight) => Number.isFinite(weight) && weight >= 0))) {
    throw new OddsmithError(
      `The weights ${show(weights)} are no chances. Give whole numbers or fractions that add up to 1, none below 0 and not all 0.`,
    );
  }
  const next = (drawn: number): Chance<T> => {
    const outcome = outcomes[drawn - 1][1];
    return typeof outcome === "function" ? (outcome as () => Chance<T>)() : outcome;
  };
  return { kind: DRAW, low: 1, high: weights.length, weights, next };
}

export function totalWeight(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** Whatever decides draws: a seeded generator, or a script. */
export interface DrawSource {
  pick(draw: Draw<unknown>): number;
}

export function sample<T>(chance: Chance<T>, source: DrawSource): T {
  let current = chance;
  while (isDraw(current)) current = current.next(source.pick(current));
  return current;
}
