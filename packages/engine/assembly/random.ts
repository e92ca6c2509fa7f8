// Eight xoshiro128++ generators (Blackman and Vigna, 2019), as two sets of four SIMD lanes.
//
// Memory: bytes 0..127 hold the state, as the words a, b, c, d of the first set and then of the second.
// It is fast because the state stays in registers for a whole buffer, and the two sets overlap in the CPU.

function rotate(words: v128, by: i32): v128 {
  return v128.or(i32x4.shl(words, by), i32x4.shr_u(words, 32 - by));
}

/** Fills memory from `from` up to `to` with random bits, kept where `mask` has ones. It writes 32 bytes at a time. */
export function fillRandom(from: usize, to: usize, mask: i32): void {
  const keep = i32x4.splat(mask);
  let a0 = v128.load(0);
  let b0 = v128.load(16);
  let c0 = v128.load(32);
  let d0 = v128.load(48);
  let a1 = v128.load(64);
  let b1 = v128.load(80);
  let c1 = v128.load(96);
  let d1 = v128.load(112);
  for (let at = from; at < to; at += 32) {
    v128.store(at, v128.and(i32x4.add(rotate(i32x4.add(a0, d0), 7), a0), keep));
    const shifted0 = i32x4.shl(b0, 9);
    c0 = v128.xor(c0, a0);
    d0 = v128.xor(d0, b0);
    b0 = v128.xor(b0, c0);
    a0 = v128.xor(a0, d0);
    c0 = v128.xor(c0, shifted0);
    d0 = rotate(d0, 11);

    v128.store(at, v128.and(i32x4.add(rotate(i32x4.add(a1, d1), 7), a1), keep), 16);
    const shifted1 = i32x4.shl(b1, 9);
    c1 = v128.xor(c1, a1);
    d1 = v128.xor(d1, b1);
    b1 = v128.xor(b1, c1);
    a1 = v128.xor(a1, d1);
    c1 = v128.xor(c1, shifted1);
    d1 = rotate(d1, 11);
  }
  v128.store(0, a0);
  v128.store(16, b0);
  v128.store(32, c0);
  v128.store(48, d0);
  v128.store(64, a1);
  v128.store(80, b1);
  v128.store(96, c1);
  v128.store(112, d1);
}
