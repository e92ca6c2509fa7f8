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
  Stepper,
  sameData,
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
  const shapeOf = ({ form, low, high, weights, count, deck }: Draw<unknown>): unknown => [
    form,
    low,
    high,
    weights,
    count,
    deck,
  ];
  const seenOf = (chance: Chance<unknown>): unknown =>
    stepper.model.game.view && !isDraw(chance) ? (chance as Step<unknown> | undefined)?.state : chance;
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

/** Whether a deal can give several cards, which all lead on alike. */
export function isBurnt(stepper: Stepper, deal: Draw<unknown>, gone: string): boolean {
  let first: (() => unknown) | undefined;
  let others = 0;
  for (const [, drawn] of outcomesOf(stepper, deal, gone)) {
    if (first && !leadAlike(stepper, deal, gone, first(), drawn())) return false;
    if (first && ++others === MOST_COMPARED) break;
    first ??= drawn;
  }
  return others > 0;
}

/**
 * Whether a sample of games has a card that goes unseen before a later move deals again. With a view, two cards
 * that lead on alike are no secret if no deal ever tells them apart, as with suits that do not count.
 */
export function* findUnseenCard(model: Model): Work<boolean> {
  if (model.decks.size === 0) return false;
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
    if (isBurnt(stepper, deal, gone)) inMove.push(BURNT);
    if (model.game.view === undefined || ++deals > SAMPLE.deals) return;
    const before: [string, () => unknown][] = [];
    for (const [name, drawn] of outcomesOf(stepper, deal, gone)) {
      for (const [other, theirs] of before)
        if (leadAlike(stepper, deal, gone, theirs(), drawn())) inMove.push(`${other} ${name}`);
        else toldApart.add(`${other} ${name}`);
      if (before.push([name, drawn]) === SAMPLE.outcomes) break;
    }
  };
  let steps = 0;
  yield* stepper.watch.run(0, () => {
    for (; steps < SAMPLE.steps && !stepper.watch.pace.isDue(); steps++) {
      game.advance();
      [earlier, inMove] = [game.isOver ? [] : [...earlier, ...inMove], []];
    }
    return steps === SAMPLE.steps;
  });
  return [...unseen].some((pair) => toldApart.has(pair));
}
