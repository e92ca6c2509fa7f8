// Walks eight games at once through a transition table.
//
// Memory, after the generator's state:
//   LANES    u32 a lane: the address of the row that its game is in
//   DRAWS    u16 a step: random bits, masked to an index into COLUMNS
//   COLUMNS  u16 a draw: the offset within a row of the column that the draw selects
//   TABLE    slots, each a u32 count of visits and the u32 address of the next row;
//            then rows, each holding the u32 address of a slot for every column
//
// It is fast because a step is four loads and an increment with no branch: a slot that ends a game leads
// to the first row, so the next game just begins. The lanes hide each other's waits for memory.
import { fillRandom } from "../../engine/assembly/random";

export const LANE_COUNT: i32 = 8;
export const LANES: usize = 128;
const DRAWS: usize = 256;
const DRAWS_END: usize = DRAWS + 2048;
export const COLUMNS: usize = 4096;
export const TABLE: usize = COLUMNS + 65536;

function step(row: usize, draw: usize): usize {
  const slot = load<usize>(row + load<u16>(draw, COLUMNS));
  // One load fetches both halves of the slot.
  const visited = load<u64>(slot) + 1;
  store<u64>(slot, visited);
  return usize(visited >> 32);
}

/** Advances every lane by `steps` steps. Each draw is `bits` random bits. */
export function walk(steps: i32, bits: i32): void {
  for (let left = usize(steps) * 16; left > 0; ) {
    const bytes = min(left, DRAWS_END - DRAWS);
    fillRandom(DRAWS_END - bytes, DRAWS_END, ((1 << bits) - 1) * 0x20002);
    walkDraws(DRAWS_END - bytes);
    left -= bytes;
  }
}

function walkDraws(from: usize): void {
  let a = load<usize>(LANES);
  let b = load<usize>(LANES, 4);
  let c = load<usize>(LANES, 8);
  let d = load<usize>(LANES, 12);
  let e = load<usize>(LANES, 16);
  let f = load<usize>(LANES, 20);
  let g = load<usize>(LANES, 24);
  let h = load<usize>(LANES, 28);
  for (let at = from; at < DRAWS_END; at += 16) {
    a = inline.always(step(a, load<u16>(at)));
    b = inline.always(step(b, load<u16>(at, 2)));
    c = inline.always(step(c, load<u16>(at, 4)));
    d = inline.always(step(d, load<u16>(at, 6)));
    e = inline.always(step(e, load<u16>(at, 8)));
    f = inline.always(step(f, load<u16>(at, 10)));
    g = inline.always(step(g, load<u16>(at, 12)));
    h = inline.always(step(h, load<u16>(at, 14)));
  }
  store<usize>(LANES, a);
  store<usize>(LANES, b, 4);
  store<usize>(LANES, c, 8);
  store<usize>(LANES, d, 12);
  store<usize>(LANES, e, 16);
  store<usize>(LANES, f, 20);
  store<usize>(LANES, g, 24);
  store<usize>(LANES, h, 28);
}

/** The visits to the first `slots` slots. */
export function countVisits(slots: i32): u32 {
  let sum: u32 = 0;
  for (let at = TABLE, end = TABLE + usize(slots) * 8; at < end; at += 8) sum += load<u32>(at);
  return sum;
}

/** Moves the visits of all `slots` slots to a list at `to`, which leaves each at 0. */
export function takeVisits(slots: i32, to: usize): void {
  for (let slot: usize = 0; slot < usize(slots); slot++) {
    store<u32>(to + slot * 4, load<u32>(slot * 8, TABLE));
    store<u32>(slot * 8, 0, TABLE);
  }
}
