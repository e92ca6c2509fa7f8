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
  readonly countVisits: (slots: number) => number;
}

const STEPS_PER_PAUSE = 1_000_000;

/** Taken from here by one walk at a time, so that walks that pause in turn never share memory. */
const idle: Lanes[] = [];

class Lanes {
  private readonly kernel = new Kernel<Exports>(wasmBase64);
  private table: Table | undefined;
  /** The kernel's memory, by 32-bit word. */
  private words = new Uint32Array(0);
  /** The word that counts each slot's visits. Slots that end a game come first. */
  private counterOf = new Int32Array(0);
  private endingSlots = 0;
  private firstRow = 0;

  private load(table: Table): void {
    const { columns, cells, slots } = table;
    const { COLUMNS, TABLE } = this.kernel.exports;
    const firstRow = TABLE.value + 8 * slots.length;
    const memory = this.kernel.reserve(firstRow + 4 * cells.length);
    const words = new Uint32Array(memory);
    const offsets = new Uint16Array(memory, COLUMNS.value);
    for (let draw = 0; draw < columns.columnOf.length; draw++) offsets[draw] = 4 * columns.columnOf[draw];
    this.endingSlots = slots.filter(({ target }) => target < 0).length;
    let [ending, other] = [TABLE.value / 8, TABLE.value / 8 + this.endingSlots];
    const counterOf = Int32Array.from(slots, ({ target }) => 2 * (target < 0 ? ending++ : other++));
    slots.forEach(({ target }, slot) => {
      words[counterOf[slot] + 1] = firstRow + 4 * columns.count * Math.max(0, target);
    });
    for (let cell = 0; cell < cells.length; cell++) words[firstRow / 4 + cell] = 4 * counterOf[cells[cell]];
    Object.assign(this, { table, words, counterOf, firstRow });
  }

  *walk(table: Table, games: number, random: Random): Generator<void, Uint32Array> {
    if (this.table !== table) this.load(table);
    const { words, counterOf, firstRow } = this;
    const { LANES, LANE_COUNT, walk, countVisits } = this.kernel.exports;
    const { bits, columnOf } = table.columns;
    const lanes = words.subarray(LANES.value / 4, LANES.value / 4 + LANE_COUNT.value).fill(firstRow);
    for (let slot = 0; slot < counterOf.length; slot++) words[counterOf[slot]] = 0;
    this.kernel.seed(random);

    // Stopping once enough games have ended would favour short ones. So no more games begin than are asked
    // for, even if every step ends one, and each that begins is played out.
    let left = games;
    for (let unpaused = 0; left >= 2 * lanes.length; ) {
      const steps = Math.min(Math.floor(left / lanes.length) - 1, STEPS_PER_PAUSE);
      walk(steps, bits);
      left = games - countVisits(this.endingSlots);
      unpaused += steps;
      if (unpaused < STEPS_PER_PAUSE) continue;
      unpaused = 0;
      yield;
    }
    const visits = new Uint32Array(counterOf.length);
    for (let slot = 0; slot < visits.length; slot++) visits[slot] = words[counterOf[slot]];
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
