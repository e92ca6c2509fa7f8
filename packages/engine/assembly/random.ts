// xoshiro128++ (Blackman and Vigna, 2019), with one generator in each of four SIMD lanes.
//
// A state of 128 bytes holds the words a, b, c, d of one set of four generators, and then of a second set.
// A step is written as functions of the words, so that a kernel can keep them in registers.

function rotate(words: v128, by: i32): v128 {
  return v128.or(i32x4.shl(words, by), i32x4.shr_u(words, 32 - by));
}

export function randomBits(a: v128, d: v128): v128 {
  return i32x4.add(rotate(i32x4.add(a, d), 7), a);
}

/** `ac` is a xor c, and `bd` is b xor d. */
export function nextA(a: v128, bd: v128): v128 {
  return v128.xor(a, bd);
}

export function nextB(b: v128, ac: v128): v128 {
  return v128.xor(b, ac);
}

export function nextC(b: v128, ac: v128): v128 {
  return v128.xor(ac, i32x4.shl(b, 9));
}

export function nextD(bd: v128): v128 {
  return rotate(bd, 11);
}

/** Writes 32 bytes every `stride` bytes, from `from` up to `to`. The two sets at `state` overlap in the processor. */
export function fillRandom(state: usize, from: usize, to: usize, stride: usize): void {
  let a0 = v128.load(state, 0);
  let b0 = v128.load(state, 16);
  let c0 = v128.load(state, 32);
  let d0 = v128.load(state, 48);
  let a1 = v128.load(state, 64);
  let b1 = v128.load(state, 80);
  let c1 = v128.load(state, 96);
  let d1 = v128.load(state, 112);
  for (let at = from; at < to; at += stride) {
    v128.store(at, randomBits(a0, d0));
    const ac0 = v128.xor(a0, c0);
    const bd0 = v128.xor(b0, d0);
    a0 = nextA(a0, bd0);
    c0 = nextC(b0, ac0);
    b0 = nextB(b0, ac0);
    d0 = nextD(bd0);

    v128.store(at, randomBits(a1, d1), 16);
    const ac1 = v128.xor(a1, c1);
    const bd1 = v128.xor(b1, d1);
    a1 = nextA(a1, bd1);
    c1 = nextC(b1, ac1);
    b1 = nextB(b1, ac1);
    d1 = nextD(bd1);
  }
  v128.store(state, a0, 0);
  v128.store(state, b0, 16);
  v128.store(state, c0, 32);
  v128.store(state, d0, 48);
  v128.store(state, a1, 64);
  v128.store(state, b1, 80);
  v128.store(state, c1, 96);
  v128.store(state, d1, 112);
}
