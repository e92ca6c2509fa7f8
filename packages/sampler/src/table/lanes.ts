// Drives assembly/table.ts, which counts how often each slot of a table is visited.
import { Kernel, type Random } from "@oddsmith/engine";
import { wasmBase64 } from "../../generated/table.ts";
import type { Table } from "./table.ts";

interface Exports {
  readonly LANE_COUNT: WebAssembly.Global;
  readonly LANES: WebAssembly.Global;
  readonly COLUMNS: WebAssembly.Global;
  readonly TABLE: WebAssembly.Global;
  readonly walk: (steps: number, bits: number) => void;
  readonly takeVisits: (slots: number, to: number) => void;
  readonly countVisits: (slots: number) => number;
}

const STEPS_PER_PAUSE = 1_000_000;

/** Taken from here by one walk at a time, so that walks that pause in turn never share memory. */
const idle: Lanes[] = [];

class Lanes {
  private readonly kernel = new Kernel<Exports>(wasmBase64);
  private table: Table | undefined;
  /** The kernel's memory, by 32-bit word. After the rows it has room for a list of visits. */
  private words = new Uint32Array(0);
  private firstRow = 0;

  private load(table: Table): void {
    const { columns, cells, slots } = table;
    const { COLUMNS, TABLE } = this.kernel.exports;
    const firstSlot: number = TABLE.value;
    const firstRow = firstSlot + 8 * slots.length;
    const memory = this.kernel.reserve(firstRow + 4 * (cells.length + slots.length));
    const words = new Uint32Array(memory);
    const offsets = new Uint16Array(memory, COLUMNS.value);
    for (let draw = 0; draw < columns.columnOf.length; draw++) offsets[draw] = 4 * columns.columnOf[draw];
    for (let slot = 0; slot < slots.length; slot++) {
      words[firstSlot / 4 + 2 * slot] = 0;
      words[firstSlot / 4 + 2 * slot + 1] = firstRow + 4 * columns.count * Math.max(0, slots[slot].target);
    }
    const rows = words.subarray(firstRow / 4);
    for (let cell = 0; cell < cells.length; cell++) rows[cell] = firstSlot + 8 * cells[cell];
    Object.assign(this, { table, words, firstRow });
  }

  *walk(table: Table, games: number, random: Random): Generator<void, Uint32Array> {
    if (this.table !== table) this.load(table);
    const { words, firstRow } = this;
    const { LANES, LANE_COUNT, walk, countVisits, takeVisits } = this.kernel.exports;
    const { bits, columnOf } = table.columns;
    const lanes = words.subarray(LANES.value / 4, LANES.value / 4 + LANE_COUNT.value).fill(firstRow);
    this.kernel.seed(random);

    // Stopping once enough games have ended would favour short ones. So no more games begin than are asked
    // for, even if every step ends one, and each that begins is played out.
    let left = games;
    for (let unpaused = 0; left >= 2 * lanes.length; ) {
      const steps = Math.min(Math.floor(left / lanes.length) - 1, STEPS_PER_PAUSE);
      walk(steps, bits);
      left = games - countVisits(table.endingSlots);
      unpaused += steps;
      if (unpaused < STEPS_PER_PAUSE) continue;
      unpaused = 0;
      yield;
    }
    const list = firstRow / 4 + table.cells.length;
    takeVisits(table.slots.length, 4 * list);
    const visits = words.slice(list, list + table.slots.length);
    for (let game = 0; game < left; game++) {
      let row = game < lanes.length ? (lanes[game] - firstRow) / (4 * table.columns.count) : 0;
      while (row >= 0) {
        const slot = table.cells[row * table.columns.count + columnOf[random.bits() & (columnOf.length - 1)]];
        visits[slot]++;
        row = table.slots[slot].target;
      }
    }
    return visits;
  }
}

/** Plays exactly `games` games of a table without cycles, and returns the visits to each slot. */
export function* walkLanes(table: Table, games: number, random: Random): Generator<void, Uint32Array> {
  const lanes = idle.pop() ?? new Lanes();
  const visits = yield* lanes.walk(table, games, random);
  idle.push(lanes);
  return visits;
}
