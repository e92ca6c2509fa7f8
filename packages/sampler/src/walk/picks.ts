// How one random word becomes an outcome, with exactly its stated chance.
//
// For weights, the word is the first 32 binary digits of a number from 0 to 1, and the outcome is the stretch
// that this number falls in. Weights 1, 1 and 2 own 0 to 1/4, 1/4 to 1/2, and 1/2 to 1. Where those digits
// leave two outcomes open, more are drawn. So a chance of 1e-30 is met as truly as one of 1/2.
import { combinations, type Deck, LIMITS, poolOutcomes, type Random } from "@oddsmith/engine";

const WORD = 2 ** 32;

/** Uniform from 0 up to `size`, which is at most 2^21, by multiplying and rejecting (Lemire, 2019). */
export function uniformPick(word: number, size: number, spare: Random): number {
  const low = Math.imul(word, size) >>> 0;
  return low < size && low < WORD % size ? spare.below(size) : ((word >>> 0) * size * 2 ** -32) | 0;
}

/** Writes the running sums of the weights into `sums`. */
export function runningSums(
  weights: readonly number[],
  sums = new Float64Array(weights.length),
): Float64Array {
  let sum = 0;
  for (let place = 0; place < weights.length; place++) {
    sum += weights[place];
    sums[place] = sum;
  }
  return sums;
}

/** The outcome of every word from `first` to `last`, or -1 where they may differ or doubles cannot tell. */
export function surePick(sums: Float64Array, count: number, first: number, last: number): number {
  const perWord = sums[count - 1] / WORD;
  // Half a word on each side is far more than the sums' rounding.
  const from = (first - 0.5) * perWord;
  const to = (last + 1.5) * perWord;
  let low = 0;
  for (let high = count - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (sums[middle] <= from) low = middle + 1;
    else high = middle;
  }
  return (to < sums[low] || (low === count - 1 && from > 0)) && count < 2 ** 19 ? low : -1;
}

function wholeWeights(weights: readonly number[]): bigint[] {
  const scaled = weights.map((weight) => {
    let [value, doublings] = [weight, 0];
    for (; !Number.isInteger(value); doublings++) value *= 2;
    return { value: BigInt(value), doublings };
  });
  const most = scaled.reduce((highest, { doublings }) => Math.max(highest, doublings), 0);
  return scaled.map(({ value, doublings }) => value << BigInt(most - doublings));
}

function exactPick(word: number, weights: readonly number[], spare: Random): number {
  const whole = wholeWeights(weights);
  const total = whole.reduce((sum, weight) => sum + weight);
  let [place, end] = [0, whole[0]];
  for (let [digits, bits] = [BigInt(word), 32n]; ; bits += 32n) {
    while (end << bits <= digits * total) end += whole[++place];
    if ((digits + 1n) * total <= end << bits) return place;
    digits = (digits << 32n) + BigInt(spare.bits() >>> 0);
  }
}

/** `sums` begins with the running sums of the weights. */
export function weightedPick(
  word: number,
  weights: readonly number[],
  sums: Float64Array,
  spare: Random,
): number {
  const place = surePick(sums, weights.length, word >>> 0, word >>> 0);
  return place >= 0 ? place : exactPick(word >>> 0, weights, spare);
}

/** The kinds of a full deck's cards, in order. */
export function fullShoe({ counts, size }: Deck): Uint8Array {
  const shoe = new Uint8Array(size);
  counts.reduce((from, count, kind) => {
    shoe.fill(kind, from, from + count);
    return from + count;
  }, 0);
  return shoe;
}

/** Takes one of the first `left` cards, and swaps it to the end of those. Any order is as good as a shuffle. */
export function cardPick(word: number, shoe: Uint8Array, left: number, spare: Random): number {
  const place = uniformPick(word, left, spare);
  const kind = shoe[place];
  shoe[place] = shoe[left - 1];
  shoe[left - 1] = kind;
  return kind;
}

/** Every roll of a pick is a cell in a table's row, at each place where those dice are rolled. */
const MOST_ROLLS = 256;

/** How many of the dice that are still to come share one pick, and how many rolls those have. */
export function diceInPick(dice: number, sides: number): { count: number; rolls: number } {
  let count = 1;
  let rolls = sides;
  for (; count < dice && rolls * sides <= MOST_ROLLS; count++) rolls *= sides;
  return { count, rolls };
}

/** Writes the faces of one pick of dice, from the place `from` on. */
export function writeFaces(faces: number[], from: number, pick: number, count: number, sides: number): void {
  let left = pick;
  for (let die = from; die < from + count - 1; die++) {
    const rest = (left / sides) | 0;
    faces[die] = 1 + left - rest * sides;
    left = rest;
  }
  faces[from + count - 1] = 1 + left;
}

/** How dice of so many sides are picked, worked out once. */
interface Die {
  readonly sides: number;
  /** The most that share a pick, and for each number of dice up to that, their rolls. */
  readonly most: number;
  readonly rolls: readonly number[];
  /** For each pick of several dice, `most` faces, of which the first are its own. */
  readonly faces: readonly number[];
}

const dice = new Map<number, Die>();

export function dieOf(sides: number): Die {
  const known = dice.get(sides);
  if (known) return known;
  const { count: most, rolls } = diceInPick(LIMITS.diceOrCards, sides);
  const faces: number[] = [];
  for (let pick = 0; most > 1 && pick < rolls; pick++) writeFaces(faces, faces.length, pick, most, sides);
  const die = { sides, most, faces, rolls: Array.from({ length: most + 1 }, (_, count) => sides ** count) };
  if (sides <= MOST_ROLLS) dice.set(sides, die);
  return die;
}

/** A pool as one weighted pick. */
export interface PoolTable {
  readonly faces: readonly number[][];
  readonly weights: readonly number[];
  readonly sums: Float64Array;
}

/** A pool's table is made before its first roll and kept, so it must be small. Five dice have 252 outcomes. */
const MOST_POOL_OUTCOMES = 4096;
const pools = new Map<number, PoolTable | null>();

/** Null for a pool that is too large for one, which is rolled as dice and sorted. */
export function poolTable(count: number, sides: number): PoolTable | null {
  const key = 128 * sides + count;
  let table = pools.get(key);
  if (table === undefined) {
    const fits =
      combinations(sides + count - 1, count) <= MOST_POOL_OUTCOMES &&
      BigInt(sides) ** BigInt(count) <= 2n ** 53n;
    const outcomes = fits ? [...poolOutcomes(count, sides)] : [];
    const weights = outcomes.map(({ ways }) => ways);
    table = fits
      ? {
          faces: outcomes.map(({ kinds }) => kinds.map((kind) => kind + 1)),
          weights,
          sums: runningSums(weights),
        }
      : null;
    pools.set(key, table);
  }
  return table;
}
