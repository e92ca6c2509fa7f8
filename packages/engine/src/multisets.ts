// The outcomes of dice or cards whose order does not matter. Two dice of three sides give:
//
//   [0, 0] in 1 way, [0, 1] in 2, [0, 2] in 2, [1, 1] in 1, [1, 2] in 2, and [2, 2] in 1

import { cached } from "./lists.ts";

export interface Multiset {
  /** Ascending, from 0. */
  readonly kinds: readonly number[];
  readonly ways: number;
}

/** The binomial coefficient. It is exact below 2^53. */
export function combinations(of: number, taken: number): number {
  let ways = 1n;
  for (let done = 0; done < taken; done++) ways = (ways * BigInt(Math.max(0, of - done))) / BigInt(done + 1);
  return Number(ways);
}

/** `most[kind]` is how many of a kind can be taken. `waysOf` weighs taking some of one, while `wanted` are to come. */
function* multisets(
  most: readonly number[],
  count: number,
  waysOf: (kind: number, taken: number, wanted: number) => number,
): Generator<Multiset> {
  const kinds: number[] = [];
  /** Fills up with the lowest kinds from `from` on. Returns whether there were enough. */
  const fill = (from: number): boolean => {
    for (let kind = from; kind < most.length && kinds.length < count; kind++)
      for (let taken = 0; taken < most[kind] && kinds.length < count; taken++) kinds.push(kind);
    return kinds.length === count;
  };
  for (let found = fill(0); found; ) {
    let ways = 1;
    for (let at = 0, end = 0; at < count; at = end) {
      while (kinds[end] === kinds[at]) end++;
      ways *= waysOf(kinds[at], end - at, count - at);
    }
    yield { kinds: [...kinds], ways };
    // The next one raises the last place that can be raised.
    found = false;
    for (let place = count - 1; place >= 0 && !found; place--) {
      const from = kinds[place] + 1;
      kinds.length = place;
      found = fill(from);
    }
  }
}

/** `combinations`, for the few arguments that one listing asks for again and again. */
function remembered(): typeof combinations {
  const known: number[][] = [];
  return (of, taken) => {
    if (taken === 1) return of;
    known[taken] ??= [];
    known[taken][of] ??= combinations(of, taken);
    return known[taken][of];
  };
}

/** A game rolls the same few pools again and again, so those of up to this many dice and sides are kept. */
const SMALL_POOL = { dice: 6, sides: 8 };
const smallPools = new Map<string, readonly Multiset[]>();

/** The ways add up to sides^count. */
export function poolOutcomes(count: number, sides: number): IterableIterator<Multiset> {
  const choose = remembered();
  const all = (): Generator<Multiset> =>
    multisets(new Array<number>(sides).fill(count), count, (_, taken, wanted) => choose(wanted, taken));
  return count <= SMALL_POOL.dice && sides <= SMALL_POOL.sides
    ? cached(smallPools, `${count}d${sides}`, () => [...all()]).values()
    : all();
}

/** `left` is how many cards there are of each kind. The ways add up to the combinations of `count` among them all. */
export function handOutcomes(count: number, left: readonly number[]): Generator<Multiset> {
  const choose = remembered();
  return multisets(left, count, (kind, taken) => choose(left[kind], taken));
}
