// A state machine without a `view` hides nothing but a burnt card, which is one that changes nothing in its step:
//
//   deal("deck", () => ({ state: "calling" }))
//
// A deal is judged by all the cards of its deck. Going by those that are left would tell a seat which are gone.

import { type Chance, type Draw, isDraw, shapeOf } from "./chance.ts";
import { afterDealing, type Deck } from "./decks.ts";
import type { Step } from "./game.ts";
import { cached } from "./lists.ts";
import type { Model } from "./model.ts";
import { drawnAs, drawnAt, outcomesOf } from "./outcomes.ts";
import { sameData } from "./plain-data.ts";

/** Two outcomes that have led on alike this often are taken for alike. */
const MOST_COMPARED = 200;

/** What the `next` of a draw can be given. Each call makes its own, since a game may change a list. */
function* eachDrawn({ decks }: Model, draw: Draw<unknown>): Generator<() => unknown> {
  const deck = draw.deck === undefined ? undefined : decks.get(draw.deck);
  const { multisets, size } = outcomesOf(draw, deck?.counts);
  for (const { kinds } of multisets ?? []) yield () => drawnAs(draw, deck, kinds);
  for (let place = 0; place < size; place++)
    if (draw.weights?.[place] !== 0) yield () => drawnAt(draw, place);
}

/** Whether two outcomes of a deal lead to the same steps, whatever is drawn after them. */
function leadAlike(model: Model, deal: Draw<unknown>, one: unknown, other: unknown): boolean {
  let compared = 0;
  // No player sees a measure.
  const seenOf = (chance: Chance<unknown>): unknown => {
    if (isDraw(chance)) return chance;
    const { state, note, reward, show } = (chance ?? {}) as Step<unknown>;
    return [state, note, reward, show];
  };
  const areAlike = (first: () => Chance<unknown>, second: () => Chance<unknown>): boolean => {
    let pair: Chance<unknown>[];
    try {
      pair = [first(), second()];
    } catch {
      // These cards cannot come together, or the game has a mistake that playing it will meet.
      return true;
    }
    const [a, b] = pair;
    if (!(isDraw(a) && isDraw(b))) return sameData(seenOf(a), seenOf(b));
    if (!sameData(shapeOf(a), shapeOf(b))) return false;
    for (const drawn of eachDrawn(model, a)) {
      if (++compared > MOST_COMPARED) break;
      if (
        !areAlike(
          () => a.next(drawn()),
          () => b.next(drawn()),
        )
      )
        return false;
    }
    return true;
  };
  return areAlike(
    () => deal.next(one),
    () => deal.next(other),
  );
}

/** Whether an outcome ends the game at once, so that nothing can rest on it. */
function ends(model: Model, outcome: () => unknown): boolean {
  try {
    const step = outcome() as Step<unknown>;
    return !isDraw(step) && model.game.result(step.state, model.givenRules) !== undefined;
  } catch {
    // Playing the game will meet this mistake.
    return false;
  }
}

/** Whether a deal can give several cards with which the game goes on, and those all lead on alike. */
export function isBurnt(model: Model, deal: Draw<unknown>): boolean {
  let first: (() => unknown) | undefined;
  let others = 0;
  for (const drawn of eachDrawn(model, deal)) {
    if (first && leadAlike(model, deal, first(), drawn())) {
      if (++others === MOST_COMPARED) break;
    } else if (!ends(model, () => deal.next(drawn()))) {
      if (first) return false;
      first = drawn;
    }
  }
  return others > 0;
}

/** A draw or a step, with the cards that have been seen in its move so far. */
export interface Dealing {
  readonly dealt?: string;
}

const burnt = new WeakMap<Draw<unknown>, boolean>();

/** A copy of a draw's outcome that carries the cards which have been seen. */
export function withCardsSeen<Outcome>(
  model: Model,
  draw: Draw<unknown> & Dealing,
  drawn: unknown,
  outcome: Outcome,
): Outcome {
  // Nothing follows an end, and it can take all of a deal's outcomes to find that none goes on.
  if (model.decks.size === 0 || ends(model, () => outcome)) return outcome;
  let { dealt } = draw;
  if (draw.deck !== undefined && !cached(burnt, draw, () => isBurnt(model, draw))) {
    const deck = model.decks.get(draw.deck) as Deck;
    const cards = draw.form === "card" ? [drawn] : (drawn as unknown[]);
    dealt = afterDealing(
      deck,
      dealt ?? "",
      cards.map((card) => deck.cards.indexOf(card)),
    );
  }
  if (dealt === undefined) return outcome;
  return isDraw(outcome) ? Object.assign(Object.create(outcome), { dealt }) : { ...outcome, dealt };
}
