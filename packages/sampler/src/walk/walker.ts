// Drives assembly/walk.ts, whose header gives the layout of its memory.
import { type Column, type Deck, Kernel, type Random } from "@oddsmith/engine";
import type { Recorder } from "@oddsmith/results";
import { wasmBase64 } from "../../generated/walk.ts";
import { LANE_COUNT, type Lane } from "./lanes.ts";
import { cardPick, fullShoe, uniformPick } from "./picks.ts";

type Constant = "PASSES" | "ROWS" | "QUOTAS" | "TOTALS" | "DECKS" | "FREE" | "SLOTS";

interface Exports extends Record<Constant | "activeLanes", WebAssembly.Global> {
  readonly shareGuide: () => void;
  readonly noteLargeTable: () => void;
  readonly noteKindOfRow: (kind: number) => void;
  readonly configure: (
    kept: number,
    quantities: number,
    tallies: number,
    decks: number,
    sizes: number,
    noEffect: number,
  ) => void;
  readonly beginBlock: (startEffect: number, activeLanes: number) => void;
  readonly walk: (rounds: number) => void;
}

/** All that happens between two draws. */
export interface Effect {
  readonly ends: boolean;
  readonly won: boolean;
  readonly turns: number;
  /** A bit for each deck that is shuffled. */
  readonly shuffles: number;
  readonly points: number;
  /** A value for each of the layout's columns, or undefined for none. */
  readonly gains?: Float64Array;
}

export const NO_EFFECT: Effect = { ends: false, won: false, turns: 0, shuffles: 0, points: 0 };

/** What a table's lanes must keep. It is fixed when the table is made. */
export interface Layout {
  /** Whether anything is gained before the end of a game. */
  readonly keepsTotals: boolean;
  readonly columns: readonly Column[];
  readonly decks: readonly Deck[];
}

/** How a row picks its column. A guide lists the column, or -1, for each value of a word's top bits. */
export type Picker = { readonly size: number } & ({ readonly deck?: Deck } | { readonly guide: Guide });

export interface Guide {
  readonly address: number;
  readonly bits: number;
}

/** What the walker leaves to the maker of its table. Rows are numbered as they were added. A complete one is not filled. */
export interface Filler {
  /** The column for a word that the row's guide does not settle. */
  readonly pickWeighted: (row: number, word: number, spare: Random) => number;
  readonly fill: (row: number, column: number) => void;
  readonly emptyDeck: (row: number) => Error;
}

/** A cell's offset in its row must fit 16 bits. */
export const MOST_COLUMNS = 8000;
/** In words: the fields of a row, and how far a deck's shoes lie from the cards left in them and from the next deck's. */
const ROW = { number: -1, kind: 0, detail: 1, next: 2, effect: 3 };
const DECK = { left: LANE_COUNT, stride: 2 * LANE_COUNT };
/** In bytes: the fields of an effect. */
const EFFECT = { decksRefilled: 16, reward: 24, keptBits: 32, pairs: 40 };
const [UNIFORM, CARD, GUIDED] = [0, 1, 2];
const [ENDS, REFILLS] = [1, 2];
const CACHE_LINE = 64;
/** About how many rows a processor keeps near at hand. */
const ROWS_IN_CACHE = 20_000;

export class Walker {
  /** Draws made in each lane by one round. */
  readonly drawsPerRound: number;
  /** The end of the memory in use. */
  bytes: number;
  private readonly kernel: Kernel<Exports>;
  private readonly layout: Layout;
  private readonly filler: Partial<Filler> | undefined;
  private readonly quantities: number;
  private readonly tallies: number;
  /** In words. */
  private readonly quotas: number;
  private readonly decks: number;
  private words = new Uint32Array(0);
  private view = new DataView(new ArrayBuffer(0));
  private rows = 0;
  private readonly effects: { readonly address: number; readonly effect: Effect; visits: number }[] = [];
  private readonly knownEffects = new Map<number | string, Map<number, number>>();
  private start = { row: 0, address: 0, effect: NO_EFFECT };
  private lanes: readonly Lane[] = [];
  /** The quantity, the value and the games of each spill in this block. */
  private spilt: number[] = [];

  constructor(layout: Layout, filler?: Partial<Filler>) {
    this.layout = layout;
    this.filler = filler;
    this.kernel = new Kernel<Exports>(wasmBase64, {
      walk: {
        resolve: (lane: number, row: number, word: number) => this.resolve(lane, row, word),
        spill: (...spill: number[]) => this.spilt.push(...spill),
      },
    });
    const { FREE, PASSES, SLOTS, QUOTAS, TOTALS, DECKS, configure } = this.kernel.exports;
    const { keepsTotals, columns, decks } = layout;
    this.drawsPerRound = PASSES.value;
    this.bytes = FREE.value;
    this.quotas = QUOTAS.value / 4;
    this.decks = DECKS.value / 4;
    this.quantities = 1 + columns.length;
    this.tallies = this.allocate(keepsTotals ? 16 * SLOTS.value * this.quantities : 0);
    const sizes = this.allocate(4 + 4 * decks.length);
    for (const { place, size } of decks) this.words[sizes / 4 + place] = size;
    for (let lane = 0; lane < LANE_COUNT; lane++) {
      this.put(TOTALS.value / 4 + lane, this.allocate(8 * (this.quantities + 1)));
      for (const { place, size } of decks)
        this.put(this.decks + place * DECK.stride + lane, this.allocate(size));
    }
    configure(
      keepsTotals ? Math.min(2, this.quantities) : 0,
      this.quantities,
      this.tallies,
      decks.length,
      sizes,
      this.addEffect(NO_EFFECT),
    );
  }

  get isDone(): boolean {
    return this.kernel.exports.activeLanes.value === 0;
  }

  get effectCount(): number {
    return this.effects.length;
  }

  /** `size` is the columns of the rows that will use it. */
  addGuide(bits: number, size: number, columnOf: (topBits: number) => number): Guide {
    const address = this.allocate(2 << bits);
    const offsets = new Uint16Array(this.words.buffer, address, 1 << bits);
    // The cell after a row's last is never filled, so it sends the lane to `resolve`.
    for (let top = 0; top < offsets.length; top++) {
      const column = columnOf(top);
      offsets[top] = 8 * (column < 0 ? size : column);
    }
    return { address, bits };
  }

  /** Promises that all rows have one guide, of 15 bits at most, which settles every word. */
  shareGuide(): void {
    this.kernel.exports.shareGuide();
  }

  /** Returns its address. */
  addRow(picker: Picker): number {
    // A row that just fills a cache line, as a die's does, gets one to itself.
    const bytes = 8 * (picker.size + ("guide" in picker ? 3 : 2));
    if (bytes === CACHE_LINE) this.allocate(-this.bytes & (CACHE_LINE - 1));
    const row = this.allocate(bytes) + 8;
    const header =
      "guide" in picker
        ? [picker.guide.address, 32 - picker.guide.bits]
        : picker.deck
          ? [CARD, 4 * picker.deck.place * DECK.stride]
          : [UNIFORM, picker.size];
    this.kernel.exports.noteKindOfRow(Math.min(header[0], GUIDED));
    if (this.rows === ROWS_IN_CACHE) this.kernel.exports.noteLargeTable();
    this.words.set([this.rows++, ...header], row / 4 + ROW.number);
    return row;
  }

  /** Returns its address. Equal effects share one. */
  addEffect(effect: Effect): number {
    const { ends, won, turns, shuffles, points, gains } = effect;
    const flags = (turns * 2 ** 16 + shuffles) * 4 + (ends ? 2 + Number(won) : 0);
    const key = gains ? `${flags} ${gains}` : flags;
    if (!this.knownEffects.has(key)) this.knownEffects.set(key, new Map());
    const alike = this.knownEffects.get(key) as Map<number, number>;
    let address = alike.get(points);
    if (address === undefined) {
      address = this.writeEffect(effect);
      alike.set(points, address);
      this.effects.push({ address, effect, visits: 0 });
    }
    return address;
  }

  setCell(row: number, column: number, next: number, effect: number): void {
    this.words[row / 4 + 2 * column + ROW.next] = next;
    this.words[row / 4 + 2 * column + ROW.effect] = effect;
  }

  /** `effect` is all that comes before a game's first draw. */
  setStart(row: number, effect: Effect): void {
    this.start = { row, effect, address: this.writeEffect(effect) };
  }

  beginBlock(lanes: readonly Lane[]): void {
    this.lanes = lanes;
    this.spilt = [];
    const { words } = this;
    const firstRows = this.kernel.exports.ROWS.value / 4;
    const shoes = this.layout.decks.map(fullShoe);
    for (const [lane, { games, state }] of lanes.entries()) {
      // The states of four lanes lie word by word, as the vectors a, b, c and d.
      for (let word = 0; word < 4; word++) words[16 * (lane >> 2) + 4 * word + (lane & 3)] = state[word];
      words[firstRows + lane] = this.start.row;
      words[this.quotas + lane] = games;
      for (const [deck, shoe] of shoes.entries()) {
        const at = this.decks + deck * DECK.stride + lane;
        this.shoeAt(at, shoe.length).set(shoe);
        words[at + DECK.left] = shoe.length;
      }
    }
    this.kernel.exports.beginBlock(this.start.address, lanes.filter(({ games }) => games > 0).length);
  }

  walk(rounds: number): void {
    this.kernel.exports.walk(rounds);
  }

  /** The games that a lane has still to finish. */
  gamesLeft(lane: number): number {
    return this.words[this.quotas + lane];
  }

  /** Moves the counts of visits out of their 32 bits. Call it at least once in 2^32 draws. */
  collect(): void {
    const { view } = this;
    for (const counted of this.effects) {
      for (let at = counted.address; at < counted.address + 16; at += 4) {
        counted.visits += view.getUint32(at, true);
        view.setUint32(at, 0);
      }
    }
  }

  /** Records the block that has been walked. */
  finishBlock(recorder: Recorder): void {
    const { keepsTotals, columns } = this.layout;
    const start = this.start.effect;
    const record = (quantity: number, value: number, games: number): void => {
      if (quantity === 0) recorder.points.add(value, games);
      else recorder.add(columns[quantity - 1], value === -Infinity ? 0 : value, games);
    };
    this.collect();
    for (const counted of this.effects) {
      const { effect, visits } = counted;
      if (visits === 0) continue;
      counted.visits = 0;
      recorder.addTurns(effect.turns + (effect.ends ? start.turns : 0), visits);
      if (effect.won) recorder.wins += visits;
      if (keepsTotals || !effect.ends) continue;
      for (let quantity = 0; quantity < this.quantities; quantity++) {
        const [first, last] = [this.valueIn(start, quantity), this.valueIn(effect, quantity)];
        record(
          quantity,
          columns[quantity - 1]?.kind === "highest" ? Math.max(first, last) : first + last,
          visits,
        );
      }
    }
    if (!keepsTotals) return;
    const { words, view, spilt } = this;
    const slots: number = this.kernel.exports.SLOTS.value;
    for (let slot = 0, at = this.tallies / 4; slot < slots * this.quantities; slot++, at += 4) {
      if (words[at + 2] > 0) record(Math.floor(slot / slots), view.getFloat64(4 * at, true), words[at + 2]);
      words[at + 2] = 0;
    }
    for (let at = 0; at < spilt.length; at += 3) record(spilt[at], spilt[at + 1], spilt[at + 2]);
  }

  /** Quantity 0 is the points, and each column follows. */
  private valueIn({ points, gains }: Effect, quantity: number): number {
    if (quantity === 0) return points;
    return gains?.[quantity - 1] ?? (this.layout.columns[quantity - 1]?.kind === "highest" ? -Infinity : 0);
  }

  private writeEffect(effect: Effect): number {
    const { keepsTotals, columns, decks } = this.layout;
    const padded = keepsTotals && columns.length > 0 ? this.quantities + (this.quantities & 1) : 0;
    const refilled = effect.ends ? 2 ** decks.length - 1 : effect.shuffles;
    const address =
      this.allocate(4 + EFFECT.pairs + 24 * padded) + (effect.ends ? ENDS : 0) + (refilled > 0 ? REFILLS : 0);
    const write = (offset: number, value: number): void =>
      this.view.setFloat64(address + offset, value, true);
    this.view.setUint32(address + EFFECT.decksRefilled, refilled, true);
    write(EFFECT.reward, effect.points);
    if (!effect.ends) this.view.setBigInt64(address + EFFECT.keptBits, -1n);
    // For each pair of quantities, two values to add and two floors. Then the values as a game's first totals.
    for (let quantity = 0; quantity < padded; quantity++) {
      const value = this.valueIn(effect, quantity);
      const isHighest = columns[quantity - 1]?.kind === "highest";
      const place = EFFECT.pairs + 8 * (2 * quantity - (quantity & 1));
      write(place, isHighest ? 0 : value);
      write(place + 16, isHighest ? value : -Infinity);
      write(EFFECT.pairs + 8 * (2 * padded + quantity), value);
    }
    return address;
  }

  private resolve(lane: number, row: number, word: number): number {
    const { words } = this;
    const { spare } = this.lanes[lane];
    const number = words[row / 4 + ROW.number];
    const kind = words[row / 4 + ROW.kind];
    const detail = words[row / 4 + ROW.detail];
    const filler = this.filler as Filler;
    let column: number;
    if (kind === UNIFORM) column = uniformPick(word, detail, spare);
    else if (kind === CARD) {
      const deck = this.decks + detail / 4 + lane;
      const left = words[deck + DECK.left]--;
      if (left === 0) throw filler.emptyDeck(number);
      column = cardPick(word, this.shoeAt(deck, left), left, spare);
    } else column = filler.pickWeighted(number, word, spare);
    if (words[row / 4 + 2 * column + ROW.effect] === 0) filler.fill(number, column);
    return row + 8 * column;
  }

  /** `at` is the word that holds its address. */
  private shoeAt(at: number, cards: number): Uint8Array {
    return new Uint8Array(this.words.buffer, this.words[at], cards);
  }

  /** For a value whose making may have grown the memory, and so replaced `words`. */
  private put(at: number, value: number): void {
    this.words[at] = value;
  }

  private allocate(bytes: number): number {
    const address = this.bytes;
    this.bytes += 16 * Math.ceil(bytes / 16);
    // The kernel may read a cache line past the last row.
    if (this.bytes + CACHE_LINE > this.words.byteLength) {
      const memory = this.kernel.reserve(this.bytes + CACHE_LINE);
      this.words = new Uint32Array(memory);
      this.view = new DataView(memory);
    }
    return address;
  }
}
