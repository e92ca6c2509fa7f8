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
  /** Where it is given, this many numbers are drawn, and `next` takes the list of them. */
  readonly count?: number;
  next(drawn: Drawn): Chance<T>;
}

/** What a draw hands to its `next`. */
export type Drawn = number | number[];

/** Either a value, or a draw that leads to one. */
export type Chance<T> = T | Draw<T>;

export function isDraw<T>(chance: Chance<T>): chance is Draw<T> {
  return typeof chance === "object" && chance !== null && (chance as Draw<T>).kind === DRAW;
}

/** A field that was added to a draw, as by `{ ...draw(1, 6, next), reward: 1 }`. */
export function strayFieldOf(draw: Draw<unknown>): string | undefined {
  return Object.keys(draw).find(
    (field) => !["kind", "low", "high", "weights", "count", "next"].includes(field),
  );
}

function checkRange(low: number, high: number, next: unknown): void {
  const isRange =
    Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high && high - low < 2 ** 32;
  if (isRange && typeof next === "function") return;
  throw new OddsmithError(
    `draw(${show(low)}, ${show(high)}, ...) is no draw. Give two whole numbers, the lower first and less than 2^32 apart, then a function of the number drawn.`,
  );
}

/** Draws a whole number from `low` to `high`, both included and all equally likely. */
export function draw<T>(low: number, high: number, next: (drawn: number) => Chance<T>): Draw<T> {
  checkRange(low, high, next);
  return { kind: DRAW, low, high, weights: undefined, count: undefined, next };
}

/** A weight that is written as what is left, such as 1 - 0.9 - 0.1, may round to this far below 0. */
const ROUNDED_ZERO = -1e-12;

/** Rolls `count` dice numbered from 1 to `sides`. */
export function dice<T>(count: number, sides: number, next: (faces: number[]) => Chance<T>): Chance<T> {
  if (!(Number.isInteger(count) && count >= 0 && count <= 100)) {
    throw new OddsmithError(
      `dice(${show(count)}, ...) is no roll. Give a whole number of dice from 0 to 100.`,
    );
  }
  if (count === 0) return next([]);
  checkRange(1, sides, next);
  return { kind: DRAW, low: 1, high: sides, weights: undefined, count, next };
}

/**
 * Picks one of several `[weight, outcome]` pairs. Weights are whole numbers (18 and 20 for 18 in 38),
 * or chances that add up to 1. An outcome may be a function that makes it, which runs only if it is picked.
 */
export function weighted<T>(
  outcomes: readonly (readonly [weight: number, outcome: Chance<T> | (() => Chance<T>)])[],
): Draw<T> {
  const weights: number[] = [];
  let total = 0;
  let whole = true;
  let valid = true;
  for (const pair of Array.isArray(outcomes) ? outcomes : [undefined]) {
    if (!Array.isArray(pair) || pair.length !== 2)
      throw new OddsmithError("weighted() takes a list of pairs. Write weighted([[18, win], [20, loss]]).");
    const weight = pair[0] < 0 && pair[0] > ROUNDED_ZERO ? 0 : pair[0];
    weights.push(weight);
    total += weight;
    whole &&= Number.isInteger(weight);
    valid &&= Number.isFinite(weight) && weight >= 0;
  }
  if (!(valid && (whole ? total > 0 && total < Infinity : Math.abs(total - 1) < 1e-9))) {
    throw new OddsmithError(
      `The weights ${show(weights)} are no chances. Give whole numbers or fractions that add up to 1, none below 0 and not all 0.`,
    );
  }
  const next = (drawn: number): Chance<T> => {
    const outcome = outcomes[drawn - 1][1];
    return typeof outcome === "function" ? (outcome as () => Chance<T>)() : outcome;
  };
  return { kind: DRAW, low: 1, high: weights.length, weights, count: undefined, next };
}

export function totalWeight(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** Whatever decides draws: a seeded generator, or a script. */
export interface DrawSource {
  pick(draw: Draw<unknown>): number;
}

/** Makes a draw. Dice are rolled one by one. */
export function pick(draw: Draw<unknown>, source: DrawSource): Drawn {
  const { count } = draw;
  if (count === undefined) return source.pick(draw);
  const faces: number[] = [];
  while (faces.length < count) faces.push(source.pick(draw));
  return faces;
}
