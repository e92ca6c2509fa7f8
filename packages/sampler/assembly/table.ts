// Walks eight games at once through a transition table.
//
// Memory, after the generator's state:
//   LANES    u32 a lane: the address of the row that its game is in
//   DRAWS    u16 a lane: this step's random bits, masked to an index into COLUMNS
//   COLUMNS  u16 a draw: the offset within a row of the column that the draw selects
//   TABLE    rows of cells, each the u32 address of the next row and a u32 count of visits
//
// It is fast because a step is three loads and an increment with no branch: a cell that ends a game leads
// to the first row, so the next game just begins. The lanes hide each other's waits for memory, and the
// vector units make the draws meanwhile.
import { nextA, nextB, nextC, nextD, randomBits } from "../../engine/assembly/random";

export const LANE_COUNT: i32 = 8;
export const LANES: usize = 128;
const DRAWS: usize = 192;
export const COLUMNS: usize = 256;
export const TABLE: usize = COLUMNS + 65536;

function step(row: usize, draw: usize): usize {
  const cell = row + load<u16>(draw, COLUMNS);
  const visited = load<u64>(cell) + (u64(1) << 32);
  store<u64>(cell, visited);
  return usize(visited);
}

/** Advances every lane by `steps` steps. Each draw is `bits` random bits. */
export function walk(steps: i32, bits: i32): void {
  const mask = i32x4.splat(((1 << bits) - 1) * 0x20002);
  let a = v128.load(0);
  let b = v128.load(16);
  let c = v128.load(32);
  let d = v128.load(48);
  let row0 = load<usize>(LANES);
  let row1 = load<usize>(LANES, 4);
  let row2 = load<usize>(LANES, 8);
  let row3 = load<usize>(LANES, 12);
  let row4 = load<usize>(LANES, 16);
  let row5 = load<usize>(LANES, 20);
  let row6 = load<usize>(LANES, 24);
  let row7 = load<usize>(LANES, 28);
  for (let left = steps; left > 0; left--) {
    v128.store(DRAWS, v128.and(randomBits(a, d), mask));
    const ac = v128.xor(a, c);
    const bd = v128.xor(b, d);
    a = nextA(a, bd);
    c = nextC(b, ac);
    b = nextB(b, ac);
    d = nextD(bd);

    row0 = inline.always(step(row0, load<u16>(DRAWS)));
    row1 = inline.always(step(row1, load<u16>(DRAWS, 2)));
    row2 = inline.always(step(row2, load<u16>(DRAWS, 4)));
    row3 = inline.always(step(row3, load<u16>(DRAWS, 6)));
    row4 = inline.always(step(row4, load<u16>(DRAWS, 8)));
    row5 = inline.always(step(row5, load<u16>(DRAWS, 10)));
    row6 = inline.always(step(row6, load<u16>(DRAWS, 12)));
    row7 = inline.always(step(row7, load<u16>(DRAWS, 14)));
  }
  v128.store(0, a);
  v128.store(16, b);
  v128.store(32, c);
  v128.store(48, d);
  store<usize>(LANES, row0);
  store<usize>(LANES, row1, 4);
  store<usize>(LANES, row2, 8);
  store<usize>(LANES, row3, 12);
  store<usize>(LANES, row4, 16);
  store<usize>(LANES, row5, 20);
  store<usize>(LANES, row6, 24);
  store<usize>(LANES, row7, 28);
}

/** The visits to the first `cells` cells, modulo 2^32. */
export function countVisits(cells: i32): u32 {
  let sum: u32 = 0;
  for (let at = TABLE, end = TABLE + usize(cells) * 8; at < end; at += 8) sum += load<u32>(at, 4);
  return sum;
}
