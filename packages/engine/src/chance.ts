import { OddsmithError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { ascending } from "./lists.ts";
import { grouped, show } from "./text.ts";

/** A text tag, unlike a class, is recognised across two installed copies of Oddsmith. */
export const DRAW = "oddsmith.draw";

/**
 * A random choice that is not yet made. Playing samples it and the solver lists it.
 * Make one with `draw`, `dice` or another of the functions for chance; its fields are not for use outside Oddsmith.
 */
export interface Draw<T> {
  readonly kind: typeof DRAW;
  readonly form: Form;
  readonly low: number;
  /** Included. */
  readonly high: number;
  /** One for each number from `low` to `high`. Without them, all are equally likely. Tables keep the list, so it must never change. */
  readonly weights: readonly number[] | undefined;
  /** How many dice or cards. */
  readonly count: number;
  readonly deck: string | undefined;
  /** What `play` prints for what was drawn, with an item for each die or card. Without it, that is what `next` takes. */
  readonly shown?: (drawn: never, draw: Draw<unknown>) => readonly unknown[];
  /** A bound on the chance of the totals that a `roll` leaves out, as where its dice explode. */
  readonly leftOut?: number;
  next(drawn: unknown): Chance<T>;
}

/** What `next` takes: a number, dice in order or ascending, a card, or cards in the deck's order. */
type Form = "number" | "dice" | "pool" | "card" | "hand";

/** Either a value, or a draw that leads to one. */
export type Chance<T> = T | Draw<T>;

export function isDraw<T>(chance: Chance<T>): chance is Draw<T> {
  return typeof chance === "object" && chance !== null && (chance as Draw<T>).kind === DRAW;
}

/** All that says how a draw is made, as plain data. */
export function shapeOf({ form, low, high, weights, count, deck }: Draw<unknown>): unknown[] {
  return [form, low, high, weights, count, deck];
}

type Particulars = Partial<Pick<Draw<unknown>, "weights" | "count" | "deck" | "shown" | "leftOut">>;

/** Its `kind` lies in the prototype, so a copy with more fields, as by `{ ...draw(1, 6, next), reward: 1 }`, is no draw. */
export class PendingDraw<T> implements Draw<T> {
  declare readonly form: Form;
  declare readonly low: number;
  declare readonly high: number;
  declare readonly weights: readonly number[] | undefined;
  declare readonly count: number;
  declare readonly deck: string | undefined;
  declare readonly shown: Draw<T>["shown"];
  declare readonly leftOut: number | undefined;
  declare readonly next: Draw<T>["next"];

  constructor(form: Form, low: number, high: number, next: Draw<T>["next"], particulars?: Particulars) {
    this.form = form;
    this.low = low;
    this.high = high;
    this.weights = particulars?.weights;
    this.count = particulars?.count ?? 1;
    this.deck = particulars?.deck;
    this.shown = particulars?.shown;
    this.leftOut = particulars?.leftOut;
    this.next = next;
  }

  get kind(): typeof DRAW {
    return DRAW;
  }
}

const FIELDS = ["kind", ...Object.keys(new PendingDraw("number", 0, 0, () => 0))];

/** Refuses a draw, or a copy of one, that has been given a field, since its value would be lost. */
export function assertNoStrayField(chance: object): void {
  if (!("form" in chance && "next" in chance)) return;
  const stray = Object.keys(chance).find((field) => !FIELDS.includes(field));
  if (stray === undefined && isDraw(chance)) return;
  throw new OddsmithError(
    stray === undefined
      ? "It returned a copy of a draw. Return the draw itself."
      : `It returned a draw with the field "${stray}". Put that in each step that the draw leads to.`,
  );
}

function isRange(low: number, high: number): boolean {
  return Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high && high - low < 2 ** 32;
}

function noDraw(low: number, high: number): OddsmithError {
  return new OddsmithError(
    `draw(${show(low)}, ${show(high)}, ...) is no draw. Give two whole numbers, the lower first and less than 2^32 apart, then a function of the number drawn.`,
  );
}

export function checkRange(low: number, high: number): void {
  if (!isRange(low, high))
    throw new OddsmithError(
      `draw(${show(low)}, ${show(high)}) is no draw. Give two whole numbers, the lower first and less than 2^32 apart.`,
    );
}

/** Draws a whole number from `low` to `high`, both included and all equally likely. */
export function draw<T>(low: number, high: number, next: (drawn: number) => Chance<T>): Draw<T> {
  if (!(isRange(low, high) && typeof next === "function")) throw noDraw(low, high);
  return new PendingDraw("number", low, high, next as Draw<T>["next"]);
}

export function checkCount(name: string, count: number, things: string): void {
  if (Number.isInteger(count) && count >= 0 && count <= LIMITS.diceOrCards) return;
  throw new OddsmithError(
    `${name}() cannot take ${show(count)} ${things}. Give a whole number of ${things} from 0 to ${LIMITS.diceOrCards}.`,
  );
}

/** Rolls `count` dice numbered from 1 to `sides`. */
export function dice<T>(count: number, sides: number, next: (faces: number[]) => Chance<T>): Chance<T> {
  checkCount("dice", count, "dice");
  if (count === 0) return next([]);
  if (!(isRange(1, sides) && typeof next === "function"))
    throw new OddsmithError(
      `dice(${count}, ${show(sides)}, ...) is no roll. Give a whole number of sides, then a function of the faces rolled. For faces of your own, use pool().`,
    );
  return new PendingDraw("dice", 1, sides, next as Draw<T>["next"], { count });
}

/** Rolls `count` dice whose order does not matter, numbered from 1 to `sides`. The faces come ascending. */
export function pool<T>(count: number, sides: number, next: (faces: number[]) => Chance<T>): Chance<T>;
/** Rolls `count` dice whose order does not matter, each with these faces. They come in the list's order. */
export function pool<T, Face>(
  count: number,
  faces: readonly Face[],
  next: (faces: Face[]) => Chance<T>,
): Chance<T>;
export function pool<T>(
  count: number,
  die: number | readonly unknown[],
  next: (faces: never[]) => Chance<T>,
): Chance<T> {
  checkCount("pool", count, "dice");
  const high = Array.isArray(die) ? die.length : (die as number);
  if (!(Number.isInteger(high) && high >= 1 && high <= LIMITS.sidesInPool && typeof next === "function")) {
    throw new OddsmithError(
      `pool(${count}, ${show(die)}, ...) is no roll. Give a number of sides or a list of faces, from 1 to ${grouped(LIMITS.sidesInPool)}, then a function of the faces rolled.`,
    );
  }
  if (count === 0) return next([]);
  // Equal faces stand together, where the first of them does in the list.
  const onFaces = (faces: readonly unknown[]) => (sides: number[]) =>
    next(
      sides
        .map((side) => faces.findIndex((face) => Object.is(face, faces[side - 1])))
        .sort(ascending)
        .map((place) => faces[place] as never),
    );
  const faces = typeof die === "number" ? undefined : die;
  return new PendingDraw("pool", 1, high, (faces ? onFaces(faces) : next) as Draw<T>["next"], {
    count,
    shown: faces && ((sides: number[]) => sides.map((side) => faces[side - 1])),
  });
}

function cards<T>(form: "card" | "hand", deck: string, count: number, next: Draw<T>["next"]): Draw<T> {
  if (typeof deck !== "string" || typeof next !== "function")
    throw new OddsmithError(
      `Dealing takes a deck's name and a function. Write deal("shoe", (card) => ...), or dealHand("shoe", 5, (cards) => ...).`,
    );
  return new PendingDraw(form, 1, 1, next, { count, deck });
}

/** Deals one card from one of the game's `decks`, and does not put it back. */
// biome-ignore lint/suspicious/noExplicitAny: a deck is named by text, so its cards' type is the caller's to give.
export function deal<T, Card = any>(deck: string, next: (card: Card) => Chance<T>): Draw<T> {
  return cards("card", deck, 1, next);
}

/** Deals `count` cards whose order does not matter. They come in the order in which the deck lists them. */
// biome-ignore lint/suspicious/noExplicitAny: as for `deal`.
export function dealHand<T, Card = any>(
  deck: string,
  count: number,
  next: (cards: Card[]) => Chance<T>,
): Chance<T> {
  checkCount("dealHand", count, "cards");
  const hand = cards("hand", deck, count, next);
  return count === 0 ? next([]) : hand;
}

/** A weight that is written as what is left, such as 1 - 0.9 - 0.1, may round to this far below 0. */
const ROUNDED_ZERO = -1e-12;

export type Pairs = readonly (readonly [weight: number, outcome: unknown])[];

/** The weights of the pairs, once they are checked. */
export function weightsOf(outcomes: Pairs): number[] {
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
  if (valid && (whole ? total > 0 && total < Infinity : Math.abs(total - 1) < 1e-9)) return weights;
  throw new OddsmithError(
    `The weights ${show(weights)} are no chances. Give whole numbers or fractions that add up to 1, none below 0 and not all 0.`,
  );
}

/**
 * Picks one of several `[weight, outcome]` pairs. Weights are whole numbers (18 and 20 for 18 in 38),
 * or chances that add up to 1. An outcome may be a function that makes it, which runs only if it is picked.
 */
export function weighted<T>(
  outcomes: readonly (readonly [weight: number, outcome: Chance<T> | (() => Chance<T>)])[],
): Draw<T> {
  return weightedPlace(weightsOf(outcomes), (drawn) => {
    const outcome = outcomes[drawn - 1][1];
    return typeof outcome === "function" ? (outcome as () => Chance<T>)() : outcome;
  });
}

/** Draws a place among the weights, from 1. */
export function weightedPlace<T>(weights: readonly number[], next: (place: number) => Chance<T>): Draw<T> {
  return new PendingDraw("number", 1, weights.length, next as Draw<T>["next"], {
    weights,
    shown: placeShown,
  });
}

/** A weighted outcome has only its place to go by. */
function placeShown(place: number, { high }: Draw<unknown>): string[] {
  return [`outcome ${place} of ${high}`];
}

export function totalWeight(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** The numbers that one pick is among. */
export type Choices = Pick<Draw<unknown>, "low" | "high" | "weights">;

/** Whatever decides one number at a time: a seeded generator, or a script. */
export interface DrawSource {
  pick(choices: Choices): number;
}
