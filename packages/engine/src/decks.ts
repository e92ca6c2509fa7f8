// A game's decks. The engine keeps what is left in them, so that a game's states do not.
//
//   decks: { shoe: [[2, "ace"], [3, "king"]], chance: [[1, "go"]] }
//   Each entry is a kind of card, numbered across all decks: ace is 0, king is 1 and go is 2.
//   The cards that are gone are a text with a character for each, ascending: "\0\1\1" is an ace and two kings.
import { isRecord } from "./actions.ts";
import { blame } from "./checks/mistake.ts";
import { OddsmithError } from "./errors.ts";
import type { AnyGame, Rules } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { hashData, sameData } from "./plain-data.ts";
import { grouped, show } from "./text.ts";

export interface Deck {
  readonly name: string;
  /** Its place among the game's decks. */
  readonly place: number;
  /** The number of its first kind of card. */
  readonly firstKind: number;
  /** For each kind, the card and how many there are. */
  readonly cards: readonly unknown[];
  readonly counts: readonly number[];
  readonly size: number;
  /** The objects that were listed after an equal one, which is dealt in their place. */
  readonly twins: readonly unknown[];
}

export type Decks = ReadonlyMap<string, Deck>;

/** Every game shares the same cards, so none may change one. They stay the author's own objects, which a game may tell by identity. */
function frozen<Card>(card: Card): Card {
  if (typeof card === "object" && card !== null) for (const field of Object.values(card)) frozen(field);
  return Object.freeze(card);
}

function deckOf(name: string, entries: unknown, place: number, firstKind: number): Deck {
  const wrong = (problem: string): OddsmithError => new OddsmithError(`The deck "${name}" ${problem}`);
  if (
    !Array.isArray(entries) ||
    !entries.every((pair) => Array.isArray(pair) && pair.length === 2 && pair[1] !== undefined)
  )
    throw wrong(`is ${show(entries)}. Give a list of [count, card], such as [[4, "ace"], [48, "other"]].`);
  const cards: unknown[] = [];
  const counts: number[] = [];
  const twins: unknown[] = [];
  let size = 0;
  for (const [count, card] of entries) {
    if (!(Number.isInteger(count) && count >= 0))
      throw wrong(`has ${show(count)} of the card ${show(card)}. Give a whole number, 0 or more.`);
    hashData(card);
    size += count;
    const known = cards.findIndex((other) => sameData(other, card));
    if (known >= 0 && cards[known] !== card) twins.push(card);
    if (known >= 0) counts[known] += count;
    else counts[cards.push(frozen(card)) - 1] = count;
    if (size > LIMITS.cardsInDeck || cards.length > LIMITS.kindsOfCard)
      throw wrong(
        `is over the limit of ${grouped(LIMITS.cardsInDeck)} cards, of ${LIMITS.kindsOfCard} kinds. Use a smaller one, or weighted() for an endless one.`,
      );
  }
  return { name, place, firstKind, cards, counts, size, twins };
}

export function resolveDecks(game: AnyGame, rules: Rules, source: string): Decks {
  const { decks: declared = {} } = game;
  try {
    const lists = typeof declared === "function" ? declared(rules) : declared;
    if (!isRecord(lists) || Object.keys(lists).length > LIMITS.decks)
      throw new OddsmithError(
        `It gave ${show(lists)}. Give up to ${LIMITS.decks} decks by name, such as { shoe: [[4, "ace"], [48, "other"]] }.`,
      );
    const decks = new Map<string, Deck>();
    let kinds = 0;
    for (const [name, entries] of Object.entries(lists)) {
      const deck = deckOf(name, entries, decks.size, kinds);
      decks.set(name, deck);
      kinds += deck.cards.length;
    }
    return decks;
  } catch (error) {
    throw blame(error, { source, name: `decks(), under the rules ${show({ ...rules })}` }, undefined);
  }
}

/** How many of each of a deck's kinds are left. */
export function countsLeft({ firstKind, counts }: Deck, gone: string): number[] {
  const left = [...counts];
  for (let at = 0; at < gone.length; at++) {
    const kind = gone.charCodeAt(at) - firstKind;
    if (kind >= 0 && kind < left.length) left[kind]--;
  }
  return left;
}

export function emptyDeckProblem({ name }: Deck, isProcedure: boolean): string {
  const refill = isProcedure ? `call game.shuffle("${name}")` : `return a step with shuffle: "${name}"`;
  return `It deals from the deck "${name}", which is empty. Give the deck more cards, end the game sooner, or ${refill}.`;
}

export function cardsLeft(deck: Deck, gone: string): number {
  return countsLeft(deck, gone).reduce((sum, count) => sum + count, 0);
}

/** `kinds` count from the deck's own first. */
export function afterDealing({ firstKind }: Deck, gone: string, kinds: readonly number[]): string {
  let after = gone;
  for (const kind of kinds) {
    let at = after.length;
    while (at > 0 && after.charCodeAt(at - 1) > firstKind + kind) at--;
    after = after.slice(0, at) + String.fromCharCode(firstKind + kind) + after.slice(at);
  }
  return after;
}

export function afterShuffling({ firstKind, cards }: Deck, gone: string): string {
  return [...gone]
    .filter((kind) => kind.charCodeAt(0) < firstKind || kind.charCodeAt(0) >= firstKind + cards.length)
    .join("");
}

/** The cards that are gone from each deck. */
export function cardsGone(decks: Decks, gone: string): Record<string, unknown[]> {
  return Object.fromEntries(
    [...decks].map(([name, { firstKind, cards }]) => [
      name,
      [...gone].map((kind) => cards[kind.charCodeAt(0) - firstKind]).filter((card) => card !== undefined),
    ]),
  );
}
