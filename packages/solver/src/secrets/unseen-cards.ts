// Cards that leave a deck unseen. The solver and the search know which cards are gone, so they would play with a secret.
//
//   deal("deck", () => ({ state: "calling" }))        every card leads to the same step, so the card is burnt
//
// A game without a `view` hides no other card. One with a view also hides whatever its state does not keep of a card.

import type { Step } from "@oddsmith/engine";
import {
  type Chance,
  countsLeft,
  type Draw,
  handOutcomes,
  isDraw,
  type Model,
  Playthrough,
  poolOutcomes,
  Random,
  randomPlayer,
  rollOut,
  Stepper,
  sameData,
  shapeOf,
  type Work,
} from "@oddsmith/engine";
import { drawnAt } from "../move-lister.ts";

/** Follows the name of who would see it. */
export const UNSEEN_CARD =
  "would know a card that was dealt unseen, such as a burnt one. Leave that deal out, since a card that nobody sees changes no chance, or put the card in what the player sees.";

/** Two outcomes that have led on alike this often are taken for alike. */
const MOST_COMPARED = 200;
const SAMPLE = { steps: 3000, deals: 100, outcomes: 64 };

/** What the `next` of a draw can be given, each with a name. Cards come from those that are left after `gone`. */
function* outcomesOf(
  stepper: Stepper,
  draw: Draw<unknown>,
  gone: string,
): Generator<[name: string, drawn: () => unknown]> {
  const { form, low, high, weights, count } = draw;
  if (draw.deck !== undefined) {
    const deck = stepper.deckOf(draw);
    for (const { kinds } of handOutcomes(count, countsLeft(deck, gone)))
      yield [
        `${deck.place} ${kinds}`,
        () => (form === "card" ? deck.cards[kinds[0]] : kinds.map((kind) => deck.cards[kind])),
      ];
  } else if (form === "pool")
    for (const { kinds } of poolOutcomes(count, high)) yield ["", () => kinds.map((kind) => kind + 1)];
  else
    for (let place = 0; place < (high - low + 1) ** count; place++)
      if (weights?.[place] !== 0) yield ["", () => drawnAt(draw, place)];
}

/** Whether two outcomes of a deal lead to the same steps, whatever is drawn after them. */
function leadAlike(
  stepper: Stepper,
  deal: Draw<unknown>,
  gone: string,
  one: unknown,
  other: unknown,
): boolean {
  let compared = 0;
  // No player sees a measure. With a view, they see no more than the state.
  const seenOf = (chance: Chance<unknown>): unknown => {
    if (isDraw(chance)) return chance;
    const { state, note, reward } = (chance ?? {}) as Step<unknown>;
    return stepper.model.game.view ? state : [state, note, reward];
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
    for (const [, drawn] of outcomesOf(stepper, a, gone)) {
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

/** Whether an outcome of a deal ends the game at once, so that nothing can rest on it. */
function ends(stepper: Stepper, deal: Draw<unknown>, drawn: unknown): boolean {
  try {
    const step = deal.next(drawn) as Step<unknown>;
    return !isDraw(step) && stepper.model.game.result(step.state, stepper.model.givenRules) !== undefined;
  } catch {
    // Playing the game will meet this mistake.
    return false;
  }
}

/** Whether a deal can give several cards with which the game goes on, and those all lead on alike. */
export function isBurnt(stepper: Stepper, deal: Draw<unknown>, gone: string): boolean {
  let first: (() => unknown) | undefined;
  let others = 0;
  for (const [, drawn] of outcomesOf(stepper, deal, gone)) {
    if (first && leadAlike(stepper, deal, gone, first(), drawn())) {
      if (++others === MOST_COMPARED) break;
    } else if (!ends(stepper, deal, drawn())) {
      if (first) return false;
      first = drawn;
    }
  }
  return others > 0;
}

function someCardEnds(stepper: Stepper, deal: Draw<unknown>, gone: string): boolean {
  let tried = 0;
  for (const [, drawn] of outcomesOf(stepper, deal, gone)) {
    if (ends(stepper, deal, drawn())) return true;
    if (++tried === MOST_COMPARED) break;
  }
  return false;
}

/**
 * Whether a sample of games has a card that goes unseen before a later move deals again. Two cards that lead on
 * alike are no secret if no deal ever tells them apart, as with suits that do not count.
 */
export function* findUnseenCard(model: Model): Work<boolean> {
  if (model.decks.size === 0 || model.game.run) return false;
  const stepper = new Stepper(model, randomPlayer(model));
  const game = new Playthrough(stepper, new Random("unseen cards"));
  const BURNT = "burnt";
  const [unseen, toldApart] = [new Set<string>(), new Set([BURNT])];
  let [earlier, inMove]: string[][] = [[], []];
  let deals = 0;

  game.onDraw = (deal) => {
    if (deal.deck === undefined) return;
    const gone = stepper.gone();
    if (gone !== "") for (const pair of earlier) unseen.add(pair);
    earlier = [];
    const burns = isBurnt(stepper, deal, gone);
    // Where every card goes on alike, it is burnt, whatever later deals are found to make of it.
    if (burns && !someCardEnds(stepper, deal, gone)) inMove.push(BURNT);
    if (++deals > SAMPLE.deals) return;
    const hides = burns || model.game.view !== undefined;
    // The card that is gone is the very one that this deal might have told from another.
    const before: [string, () => unknown][] = [];
    for (const [name, drawn] of outcomesOf(stepper, deal, "")) {
      for (const [other, theirs] of before)
        if (!leadAlike(stepper, deal, gone, theirs(), drawn())) toldApart.add(`${other} ${name}`);
        else if (hides) inMove.push(`${other} ${name}`);
      if (before.push([name, drawn]) === SAMPLE.outcomes) break;
    }
  };
  const afterStep = (): void => {
    [earlier, inMove] = [game.isOver ? [] : [...earlier, ...inMove], []];
  };
  yield* rollOut(game, { steps: SAMPLE.steps, afterStep });
  return [...unseen].some((pair) => toldApart.has(pair));
}
