// A table for the walking kernel that is filled as moves are met. A row is a pick, and a cell is all that follows
// one outcome of it, up to the next pick. In blackjack, with 12 against a 5:
//
//   row     the card that is dealt to the player's 12
//   cell 9  play() gives 21, the strategy stands, and play() deals again  ->  the row of the dealer's card, with 21
//
// The first pick of a move is shared by all games that reach its state. A pick within a move has a row of its own.
import {
  type Chance,
  type Deck,
  type Draw,
  type Drawer,
  drawnAs,
  hashData,
  hasMemory,
  isDraw,
  isTooLarge,
  type Random,
  type Snapshot,
  type Step,
  type Stepper,
} from "@oddsmith/engine";
import { ascending } from "@oddsmith/engine/common";
import { Positions } from "@oddsmith/solver";
import { diceInPick, type PoolTable, poolTable, weightedPick, writeFaces } from "./picks.ts";
import { type REASONS, TABLE_LIMITS } from "./table-limits.ts";
import {
  type Effect,
  type Filler,
  type Layout,
  MOST_COLUMNS,
  NO_EFFECT,
  type Picker,
  Walker,
} from "./walker.ts";
import { type Weighting, Weightings } from "./weightings.ts";

/** A draw of which some picks may have been made. */
interface Pending {
  readonly draw: Draw<unknown>;
  readonly drawer: Drawer;
  readonly position: Snapshot;
  /** Of the position's data. Every outcome is followed from the same objects, so none may change them. */
  readonly hash: number;
  /** The faces or the kinds of card so far. */
  readonly picked: readonly number[];
  /** For a hand or a pool, the rows of this very draw by what has been picked, in any order. */
  readonly unordered?: Map<string, number>;
}

interface Row extends Pending {
  readonly address: number;
  readonly weighting: Weighting | undefined;
}

/** Where a run of steps has led: to a draw, or else to the end of the game. */
interface Reached {
  readonly effect: Effect;
  readonly draw?: Draw<unknown>;
  readonly drawer: Drawer;
  /** Whether the draw is the first of its move. */
  readonly beginsMove: boolean;
}

/** Why a table cannot go on: the game needs more than its layout keeps, or no table can hold it. */
export type Setback = Layout | keyof typeof REASONS;

/** A cell is filled from within WebAssembly, which only an exception can leave at once. `attempt` catches it. */
class Interruption extends Error {
  readonly setback: Setback;

  constructor(setback: Setback) {
    super();
    this.setback = setback;
  }
}

/** A draw within a move that has this many outcomes is worth sharing with its twins, if all of them end the game. */
const WIDE = 16;

export class MoveTable implements Filler {
  readonly walker: Walker;
  /** The most steps that any cell stands for. */
  mostSteps = 1;
  /** When the work at hand must be given up, since the game's functions are too slow to pause between fills. */
  deadline = Infinity;
  private readonly stepper: Stepper;
  private readonly layout: Layout;
  private readonly weightings: Weightings;
  /** A row that is complete from the first keeps only its weighting. */
  private readonly rows: (Row | Pick<Row, "weighting">)[] = [];
  private readonly positions: Positions;
  private readonly rowOfPosition: number[] = [];
  private readonly lastRows = new Map<string, number>();
  private firstRow = 0;
  /** About how many bytes the rows' draws hold on to. */
  private held = 0;
  private runs = 0;

  constructor(stepper: Stepper, layout: Layout) {
    this.stepper = stepper;
    this.layout = layout;
    stepper.isListing = true;
    // The kernel keeps the decks, so the cards that are gone are no part of a row.
    this.positions = new Positions(TABLE_LIMITS.positions[stepper.procedure ? "ofProcedure" : "usual"], {
      remembers: hasMemory(stepper.match.player),
    });
    // So a table serves one who counts them only while there is no choice.
    stepper.gone = () => {
      throw new Interruption("countsCards");
    };
    this.walker = new Walker(layout, this);
    this.weightings = new Weightings(this.walker);
  }

  get rowCount(): number {
    return this.rows.length;
  }

  /** Does work that may fill cells. After a setback, the table is of no more use. */
  attempt(work: () => Setback | undefined): Setback | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof Interruption) return error.setback;
      if (isTooLarge(error)) return "full";
      throw error;
    }
  }

  /** Makes the first row. */
  begin(): void {
    const { effect, draw, drawer } = this.run(this.stepper.start(), "game", true);
    if (draw === undefined) throw new Interruption("noChance");
    this.firstRow = this.addRow({ draw, drawer, ...this.here(), picked: [] });
    this.walker.setStart(this.firstRow, effect);
  }

  pickWeighted(row: number, word: number, spare: Random): number {
    const { weights, sums } = this.rows[row].weighting as Weighting;
    return weightedPick(word, weights, sums, spare);
  }

  emptyDeck(row: number): Error {
    const { position, draw } = this.rows[row] as Row;
    this.stepper.restore(position);
    return this.stepper.emptyDeck(this.stepper.deckOf(draw));
  }

  fill(number: number, column: number): void {
    const { walker } = this;
    const row = this.rows[number] as Row;
    const picked = pickedAfter(row, column);
    if (picked.length < row.draw.count) {
      const nothing = walker.addEffect(NO_EFFECT);
      walker.setCell(row.address, column, this.rowWithin(row, picked), nothing);
      return;
    }
    const { effect, draw, drawer, beginsMove } = this.follow(row, picked);
    this.assertUnchanged(row);
    let next = this.firstRow;
    if (draw) {
      const pending = { draw, drawer, ...this.here(), picked: [] };
      const { position } = pending;
      if (beginsMove) {
        const known = this.positions.add(position.state, position.memory, "");
        this.rowOfPosition[known] ??= this.addRow(pending);
        next = this.rowOfPosition[known];
        // The draw that follows a choice goes on from a position of its own.
        if (drawer === "game" && !this.stepper.isBetweenChoices) this.positions.release(known);
      } else next = this.lastRowFor(pending) ?? this.addRow(pending);
    }
    walker.setCell(row.address, column, next, walker.addEffect(effect));
    if (this.rows.length > TABLE_LIMITS.rows || walker.bytes + this.held > TABLE_LIMITS.bytes)
      throw new Interruption("full");
    if (walker.effectCount > TABLE_LIMITS.effects) throw new Interruption("effects");
  }

  private here(): Pick<Pending, "position" | "hash"> {
    const position = this.stepper.save();
    return { position, hash: hashOf(position) };
  }

  private assertUnchanged({ position, hash, drawer }: Pending): void {
    if (hashOf(position) === hash) return;
    this.stepper.restore(position);
    throw this.stepper.mutated(drawer);
  }

  private follow({ draw, drawer, position }: Pending, picked: readonly number[]): Reached {
    const { stepper } = this;
    stepper.restore(position);
    const deck = draw.deck === undefined ? undefined : stepper.deckOf(draw);
    return this.run(stepper.follow(draw, drawnOf(draw, picked, deck), drawer), drawer, false);
  }

  /** Plays on from a chance for as long as nothing is drawn. */
  private run(from: Chance<unknown>, firstDrawer: Drawer, isStart: boolean): Reached {
    const { stepper } = this;
    const { gains } = stepper;
    let [chance, drawer] = [from, firstDrawer];
    let [points, turns, shuffles, steps] = [0, 0, 0, 0];
    let ends = false;
    gains.clear();
    while (!isDraw(chance) && !ends) {
      if (++this.runs % 16 === 0 && performance.now() > this.deadline) throw new Interruption("slow");
      if (drawer === "strategy") {
        [chance, drawer] = [stepper.play(chance), "game"];
        continue;
      }
      const step = chance as Step<unknown>;
      stepper.land(step);
      points += stepper.reward;
      turns += stepper.turns;
      if (++steps > TABLE_LIMITS.stepsWithoutDraw) throw new Interruption("noDraws");
      if (stepper.shuffledDeck) shuffles |= 1 << stepper.shuffledDeck.place;
      ends = stepper.result !== undefined;
      if (stepper.result) points += stepper.result.points;
      else {
        stepper.enter(step.state, stepper.nextMemory);
        [chance, drawer] = [stepper.choose(), "strategy"];
      }
    }
    if (gains.observed.touchedCount > 0) throw new Interruption("observes");
    this.mostSteps = Math.max(this.mostSteps, steps);
    const values = gains.isMarked ? gains.values.slice(0, gains.columns.length) : undefined;
    const effect = {
      ends,
      won: ends && stepper.result?.won === true,
      turns,
      shuffles,
      points,
      gains: values,
    };
    this.checkLayout(effect, isStart);
    return { effect, draw: ends ? undefined : (chance as Draw<unknown>), drawer, beginsMove: steps > 0 };
  }

  private checkLayout({ ends, points, gains: values }: Effect, isStart: boolean): void {
    const { layout } = this;
    const { gains } = this.stepper;
    const hasGained = points !== 0 || values?.some((value, place) => value !== gains.blank(place));
    const keepsTotals = layout.keepsTotals || (hasGained === true && !ends && !isStart);
    if (keepsTotals === layout.keepsTotals && gains.columns.length === layout.columns.length) return;
    throw new Interruption({
      ...layout,
      keepsTotals,
      columns: [...gains.columns],
    });
  }

  private rowWithin(row: Row, picked: number[]): number {
    if (row.draw.form === "dice") return this.addRow({ ...row, picked });
    const unordered = row.unordered as Map<string, number>;
    const address = unordered.get(picked.join()) ?? this.addRow({ ...row, picked });
    unordered.set(picked.join(), address);
    return address;
  }

  /** The row of a wide draw whose every outcome ends the game, such as a slot machine's last reel. Twins share one. */
  private lastRowFor(pending: Pending): number | undefined {
    const { walker } = this;
    const { form, weights } = pending.draw;
    if (form !== "number") return undefined;
    const { picker, weighting } = this.pickerFor(pending);
    if (picker.size < WIDE) return undefined;
    const effects: number[] = [];
    for (let column = 0; column < picker.size; column++) {
      const reached = weights?.[column] === 0 ? undefined : this.follow(pending, [column]);
      if (reached?.draw) break;
      effects.push(reached ? walker.addEffect(reached.effect) : 0);
    }
    this.assertUnchanged(pending);
    if (effects.length < picker.size) return undefined;
    const key = `${weighting?.guide.address} ${effects}`;
    if (!this.lastRows.has(key)) {
      const address = walker.addRow(picker);
      this.rows.push({ weighting });
      for (const [column, effect] of effects.entries())
        walker.setCell(address, column, this.firstRow, effect);
      this.lastRows.set(key, address);
      this.held += key.length;
    }
    return this.lastRows.get(key);
  }

  private addRow(pending: Pending): number {
    const { draw, drawer, position, hash, picked } = pending;
    const { picker, weighting } = this.pickerFor(pending);
    const address = this.walker.addRow(picker);
    const isUnordered = (draw.form === "hand" || draw.form === "pool") && !weighting;
    const unordered = pending.unordered ?? (isUnordered ? new Map() : undefined);
    this.rows.push({ draw, drawer, position, hash, picked, unordered, address, weighting });
    this.held += TABLE_LIMITS.bytesPerRow + TABLE_LIMITS.bytesPerWeight * (draw.weights?.length ?? 0);
    return address;
  }

  private pickerFor({ draw, picked }: Pending): { picker: Picker; weighting?: Weighting } {
    const { form, low, high, count } = draw;
    if (draw.deck !== undefined) {
      const deck = this.stepper.deckOf(draw);
      return { picker: { size: Math.max(1, deck.cards.length), deck } };
    }
    const weights = form === "pool" ? poolTable(count, high)?.weights : draw.weights;
    const size =
      weights?.length ?? (form === "number" ? high - low + 1 : diceInPick(count - picked.length, high).rolls);
    if (size > MOST_COLUMNS) throw new Interruption("wide");
    const weighting = weights && this.weightings.of(weights);
    return { picker: weighting ? { size, guide: weighting.guide } : { size }, weighting };
  }
}

function hashOf({ state, memory }: Snapshot): number {
  return hashData(state) ^ Math.imul(3, hashData(memory));
}

function pickedAfter({ draw, picked, weighting }: Row, column: number): number[] {
  const { form, count, high } = draw;
  if (form === "pool" && weighting) return [...(poolTable(count, high) as PoolTable).faces[column]];
  const after = [...picked];
  if (form === "dice" || form === "pool")
    writeFaces(after, after.length, column, diceInPick(count - picked.length, high).count, high);
  else after.push(column);
  return form === "dice" ? after : after.sort(ascending);
}

function drawnOf(draw: Draw<unknown>, picked: readonly number[], deck: Deck | undefined): unknown {
  if (deck) return drawnAs(draw, deck, picked);
  return draw.form === "number" ? draw.low + picked[0] : picked;
}
