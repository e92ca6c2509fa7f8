// Drives assembly/table.ts, which counts how often each cell of a table is visited.
import { Kernel, type Work } from "@oddsmith/engine";
import { wasmBase64 } from "../../generated/table.ts";
import type { Block } from "../play-blocks.ts";
import type { Table } from "./table.ts";

interface Exports {
  readonly LANE_COUNT: WebAssembly.Global;
  readonly LANES: WebAssembly.Global;
  readonly COLUMNS: WebAssembly.Global;
  readonly TABLE: WebAssembly.Global;
  readonly walk: (steps: number, bits: number) => void;
  readonly countVisits: (cells: number) => number;
}

const CELL_BYTES = 8;
const STEPS_PER_PAUSE = 1_000_000;
/** A game visits a cell that counts at most once, so this many games cannot overflow a count. */
const GAMES_PER_COLLECTION = 2 ** 31;

/** Taken from here by one walk at a time, so that walks that pause in turn never share memory. */
const idle: Lanes[] = [];

class Lanes {
  private readonly kernel = new Kernel<Exports>(wasmBase64);
  private table: Table | undefined;
  /** The kernel's memory: the rows that the lanes are in, and the table as two words a cell. */
  private lanes = new Uint32Array(0);
  private words = new Uint32Array(0);

  *play(table: Table, blocks: Iterable<Block>): Work<Float64Array> {
    if (this.table !== table) this.load(table);
    const visits = new Float64Array(table.slots.length);
    let uncollected = 0;
    for (const block of blocks) {
      yield* this.playBlock(table, block, visits);
      uncollected += block.games;
      if (uncollected < GAMES_PER_COLLECTION) continue;
      this.collect(table, visits);
      uncollected = 0;
    }
    this.collect(table, visits);
    return visits;
  }

  private load(table: Table): void {
    const { columns, cells, slots } = table;
    const { LANES, LANE_COUNT, COLUMNS, TABLE } = this.kernel.exports;
    const firstRow: number = TABLE.value;
    const memory = this.kernel.reserve(firstRow + CELL_BYTES * cells.length);
    const offsets = new Uint16Array(memory, COLUMNS.value);
    for (let draw = 0; draw < columns.columnOf.length; draw++)
      offsets[draw] = CELL_BYTES * columns.columnOf[draw];
    const addresses = slots.map(({ target }) => firstRow + CELL_BYTES * columns.count * Math.max(0, target));
    const words = new Uint32Array(memory, firstRow, 2 * cells.length).fill(0);
    for (let cell = 0; cell < cells.length; cell++) words[2 * cell] = addresses[cells[cell]];
    Object.assign(this, { table, words, lanes: new Uint32Array(memory, LANES.value, LANE_COUNT.value) });
  }

  // Stopping once enough games have ended would favour short ones. So no more games begin than are asked
  // for, even if every step begins one, and each that begins is played out.
  private *playBlock(table: Table, { games, random }: Block, visits: Float64Array): Work<void> {
    const { lanes } = this;
    const { cells, slots, columns } = table;
    const { TABLE, walk, countVisits } = this.kernel.exports;
    const firstRow: number = TABLE.value;
    lanes.fill(firstRow);
    this.kernel.seed(random);

    // Each visit to the first row begins a game, but for its last column, which stays in place.
    const begunBefore = countVisits(columns.count - 1);
    let unbegun = games;
    for (let unpaused = 0; unbegun >= lanes.length; ) {
      const steps = Math.min(Math.floor(unbegun / lanes.length), STEPS_PER_PAUSE);
      walk(steps, columns.bits);
      unbegun = games - ((countVisits(columns.count - 1) - begunBefore) | 0);
      unpaused += steps;
      if (unpaused < STEPS_PER_PAUSE) continue;
      unpaused = 0;
      yield;
    }

    const { count, columnOf } = columns;
    const playOut = (from: number): void => {
      for (let row = from; row >= 0; ) {
        const slot = cells[row * count + columnOf[random.bits() & (columnOf.length - 1)]];
        visits[slot]++;
        row = slots[slot].target;
      }
    };
    for (const address of lanes)
      if (address !== firstRow) playOut((address - firstRow) / (CELL_BYTES * count));
    for (; unbegun > 0; unbegun--) playOut(0);
    yield;
  }

  /** Moves the counts from the cells to their slots. */
  private collect({ cells }: Table, visits: Float64Array): void {
    const { words } = this;
    for (let cell = 0; cell < cells.length; cell++) {
      if (words[2 * cell + 1] === 0) continue;
      visits[cells[cell]] += words[2 * cell + 1];
      words[2 * cell + 1] = 0;
    }
  }
}

/** Plays the blocks on a table without cycles, and returns the visits to each slot. */
export function* walkLanes(table: Table, blocks: Iterable<Block>): Work<Float64Array> {
  const lanes = idle.pop() ?? new Lanes();
  const visits = yield* lanes.play(table, blocks);
  idle.push(lanes);
  return visits;
}
