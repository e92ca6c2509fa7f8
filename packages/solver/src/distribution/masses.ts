// The chance of being at one node with each total of rewards so far.
import { commonDivisor, denominatorOf, lcm } from "@oddsmith/engine/common";

export interface Masses {
  /** The 8-byte words that it takes. */
  readonly words: number;
  /** About how many multiplications it costs to add it to another. */
  readonly cost: number;
  /** Adds another's chances, which must be of the same class, times `chance` and with `reward` more. */
  add(other: Masses, chance: number, reward: number): void;
  total(): number;
  /** Leaves out totals whose chance is below `least`, and returns their chance. */
  prune(least: number): number;
  entries(): Iterable<[rewards: number, chance: number]>;
}

/** For totals that are small whole numbers. */
class DenseMasses implements Masses {
  /** `chances[0]` is that of the total `origin`. Those from `low` up to `end` are in use. */
  private chances: Float64Array;
  private origin = 0;
  private low = 0;
  private end: number;

  constructor(isStart: boolean) {
    this.chances = isStart ? Float64Array.of(1) : NONE;
    this.end = this.chances.length;
  }

  get words(): number {
    return this.chances.length + 16;
  }

  get cost(): number {
    return this.end - this.low + 8;
  }

  add(other: DenseMasses, chance: number, reward: number): void {
    if (other.end === other.low) return;
    this.cover(other.low + reward, other.end + reward);
    const [from, to] = [other.chances, this.chances];
    const shift = other.origin + reward - this.origin;
    for (let at = other.low - other.origin, end = other.end - other.origin; at < end; at++)
      to[at + shift] += chance * from[at];
  }

  total(): number {
    return this.chances.reduce((sum, chance) => sum + chance, 0);
  }

  prune(least: number): number {
    const { chances, origin } = this;
    let dropped = 0;
    const drop = (total: number): void => {
      dropped += chances[total - origin];
      chances[total - origin] = 0;
    };
    while (this.low < this.end && chances[this.low - origin] < least) drop(this.low++);
    while (this.low < this.end && chances[this.end - 1 - origin] < least) drop(--this.end);
    return dropped;
  }

  *entries(): Iterable<[number, number]> {
    for (let total = this.low; total < this.end; total++) yield [total, this.chances[total - this.origin]];
  }

  private cover(low: number, end: number): void {
    const { chances, origin } = this;
    if (this.low === this.end) {
      this.chances = new Float64Array(end - low);
      [this.origin, this.low, this.end] = [low, low, end];
      return;
    }
    const top = origin + chances.length;
    this.low = Math.min(low, this.low);
    this.end = Math.max(end, this.end);
    if (low >= origin && end <= top) return;
    const spare = chances.length >> 3;
    this.origin = low < origin ? low - spare : origin;
    this.chances = new Float64Array((end > top ? end + spare : top) - this.origin);
    this.chances.set(chances, origin - this.origin);
  }
}

const NONE = new Float64Array(0);
const COST_OF_AN_ENTRY = 40;

/** For any other totals. */
class SparseMasses implements Masses {
  private readonly chances: Map<number, number>;

  constructor(isStart: boolean) {
    this.chances = new Map(isStart ? [[0, 1]] : []);
  }

  get words(): number {
    return 8 * this.chances.size + 32;
  }

  get cost(): number {
    return COST_OF_AN_ENTRY * this.chances.size;
  }

  add(other: SparseMasses, chance: number, reward: number): void {
    for (const [total, own] of other.chances) {
      const after = total + reward;
      this.chances.set(after, (this.chances.get(after) ?? 0) + chance * own);
    }
  }

  total(): number {
    let sum = 0;
    for (const chance of this.chances.values()) sum += chance;
    return sum;
  }

  prune(least: number): number {
    let dropped = 0;
    for (const [total, chance] of this.chances)
      if (chance < least && this.chances.delete(total)) dropped += chance;
    return dropped;
  }

  entries(): Iterable<[number, number]> {
    return this.chances;
  }
}

/** How a chain's rewards are counted. */
export interface Ledger {
  /** A reward as `add` takes it, and a total of those as points. */
  readonly units: (reward: number) => number;
  readonly points: (units: number) => number;
  /** How far rounding may have moved a total of these points. */
  readonly error: (points: number) => number;
  /** Empty, or at the start, sure to have no reward. */
  readonly masses: (isStart?: boolean) => Masses;
}

const MOST = { denominator: 1e6, denseUnits: 2000, distinctRewards: 100_000 };

/** Counts in the largest unit that divides every reward, where there is one, so that equal totals are equal. */
export function ledgerFor(rewards: Float64Array): Ledger {
  const sizes = new Set<number>();
  for (let edge = 0; edge < rewards.length && sizes.size <= MOST.distinctRewards; edge++)
    if (rewards[edge] !== 0) sizes.add(Math.abs(rewards[edge]));
  let scale = sizes.size > MOST.distinctRewards ? Infinity : 1;
  for (const size of sizes) {
    const denominator = denominatorOf(size, MOST.denominator);
    scale = Math.max(scale, denominator) <= MOST.denominator ? lcm(scale, denominator) : Infinity;
  }
  const wholes = [...sizes].map((size) => Math.round(size * scale));
  if (!wholes.every(Number.isSafeInteger)) {
    const largest = rewards.reduce((most, reward) => Math.max(most, Math.abs(reward)), 0);
    const error = (points: number): number => 1e-12 * (largest + Math.abs(points));
    return { units: Number, points: Number, error, masses: (isStart = false) => new SparseMasses(isStart) };
  }
  const unit = wholes.reduce(commonDivisor, 0) || 1;
  const Kind = wholes.every((whole) => whole <= MOST.denseUnits * unit) ? DenseMasses : SparseMasses;
  return {
    units: (reward) => Math.round((reward * scale) / unit),
    points: (units) => (units * unit) / scale,
    error: (points) => (Number.isInteger(points) ? 0 : 1e-15 * Math.abs(points)),
    masses: (isStart = false) => new Kind(isStart),
  };
}
