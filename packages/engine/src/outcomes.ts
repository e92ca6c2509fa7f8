// The outcomes of one draw. Whatever lists a game asks here, and so needs to know no form of draw.
import { type Draw, totalWeight } from "./chance.ts";
import type { Deck } from "./decks.ts";
import { combinations, handOutcomes, type Multiset, poolOutcomes } from "./multisets.ts";

export interface Outcomes {
  /** Those of a pool or a deal, which `drawnAs` takes. Any other draw has `size` places, which `drawnAt` takes. */
  readonly multisets: IterableIterator<Multiset> | undefined;
  readonly size: number;
  /** The sum of their ways or weights. */
  readonly total: number;
  /** There are at least this many multisets. */
  readonly least: number;
}

function rollsOf({ low, high, count }: Draw<unknown>): number {
  let rolls = 1;
  for (let die = 0; die < count; die++) rolls *= high - low + 1;
  return rolls;
}

const poolsOf = ({ high, count }: Draw<unknown>): number => combinations(high + count - 1, count);

/** A deal needs `left`: how many cards of each kind its deck still has. */
export function outcomesOf(draw: Draw<unknown>, left?: readonly number[]): Outcomes {
  const { form, high, weights, count } = draw;
  if (left) {
    const cards = totalWeight(left);
    return {
      multisets: handOutcomes(count, left),
      size: 0,
      total: count > 1 ? combinations(cards, count) : cards,
      // The hands of all different cards.
      least: count > 1 ? combinations(left.filter(Boolean).length, count) : 0,
    };
  }
  const size = rollsOf(draw);
  return form === "pool"
    ? { multisets: poolOutcomes(count, high), size: 0, total: size, least: poolsOf(draw) }
    : { multisets: undefined, size, total: weights === undefined ? size : totalWeight(weights), least: 0 };
}

/** The most outcomes that a game can tell apart, without listing them. A deal needs its deck. */
export function mostOutcomes(draw: Draw<unknown>, deck: Deck | undefined): number {
  const { form, count } = draw;
  if (deck === undefined) return form === "pool" ? poolsOf(draw) : rollsOf(draw);
  return Math.min(combinations(deck.cards.length + count - 1, count), combinations(deck.size, count));
}

/** What the draw's `next` takes for a place from 0. Rolls of dice go in order, the first die highest. */
export function drawnAt({ form, low, high, count }: Draw<unknown>, place: number): unknown {
  if (form !== "dice") return low + place;
  const faces: number[] = [];
  for (let left = place; faces.length < count; left = Math.floor(left / high)) faces.push(1 + (left % high));
  return faces.reverse();
}

/** What it takes for the kinds of a multiset. A list is new at each call, since a game may change it. */
export function drawnAs({ form }: Draw<unknown>, deck: Deck | undefined, kinds: readonly number[]): unknown {
  if (deck === undefined) return kinds.map((kind) => kind + 1);
  return form === "card" ? deck.cards[kinds[0]] : kinds.map((kind) => deck.cards[kind]);
}
