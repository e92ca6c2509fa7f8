import { blankFaces, type Dealer, type Deck, type Draw, Random, type Stepper } from "@oddsmith/engine";
import { ascending } from "@oddsmith/engine/common";
import type { Lane } from "./lanes.ts";
import {
  cardPick,
  diceInPick,
  fullShoe,
  poolTable,
  runningSums,
  uniformPick,
  weightedPick,
  writeFaces,
} from "./picks.ts";

/** Makes one lane's draws for the general loop, just as the walking kernel makes them. */
export class LaneDealer implements Dealer {
  private readonly stepper: Stepper;
  private readonly words: Random;
  private readonly spare: Random;
  private readonly decks: Deck[];
  private readonly shoes: Uint8Array[];
  private readonly left: number[];
  private sums = new Float64Array(8);
  /** The weights whose running sums those are. */
  private summed: readonly number[] | undefined;

  constructor(stepper: Stepper, { state, spare }: Lane) {
    this.stepper = stepper;
    this.words = new Random(state);
    this.spare = spare;
    this.decks = [...stepper.model.decks.values()];
    this.shoes = this.decks.map(fullShoe);
    this.left = this.decks.map(({ size }) => size);
  }

  newGame(): void {
    for (let deck = 0; deck < this.decks.length; deck++) this.shuffle(this.decks[deck]);
  }

  shuffle({ place, size }: Deck): void {
    this.left[place] = size;
  }

  gone(): string {
    const kinds = this.decks.flatMap(({ place, firstKind }) =>
      Array.from(this.shoes[place].subarray(this.left[place]), (kind) => firstKind + kind),
    );
    return String.fromCharCode(...kinds.sort(ascending));
  }

  draw(draw: Draw<unknown>): unknown {
    const { form, low, high, weights, count } = draw;
    if (form === "dice") return this.dice(count, high);
    if (form === "pool") return this.pool(count, high);
    if (form === "card" || form === "hand") {
      const deck = this.stepper.deckOf(draw);
      if (form === "card") return deck.cards[this.kindFrom(deck)];
      return Array.from({ length: count }, () => this.kindFrom(deck))
        .sort(ascending)
        .map((kind) => deck.cards[kind]);
    }
    if (weights === undefined) return low + this.below(high - low + 1);
    if (weights.length > this.sums.length) this.sums = new Float64Array(weights.length);
    if (weights !== this.summed) runningSums(weights, this.sums);
    this.summed = weights;
    return low + weightedPick(this.words.bits(), weights, this.sums, this.spare);
  }

  private below(size: number): number {
    return size <= 2 ** 21 ? uniformPick(this.words.bits(), size, this.spare) : this.words.below(size);
  }

  private dice(dice: number, sides: number): number[] {
    const faces = blankFaces(dice);
    for (let rolled = 0; rolled < dice; ) {
      const { count, rolls } = diceInPick(dice - rolled, sides);
      writeFaces(faces, rolled, this.below(rolls), count, sides);
      rolled += count;
    }
    return faces;
  }

  private pool(count: number, sides: number): number[] {
    const table = poolTable(count, sides);
    if (table === null) return this.dice(count, sides).sort(ascending);
    return table.faces[weightedPick(this.words.bits(), table.weights, table.sums, this.spare)].slice();
  }

  private kindFrom(deck: Deck): number {
    if (this.left[deck.place] === 0) throw this.stepper.emptyDeck(deck);
    return cardPick(this.words.bits(), this.shoes[deck.place], this.left[deck.place]--, this.spare);
  }
}
