import { type Choices, type DrawSource, totalWeight } from "./chance.ts";

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/**
 * Hashes text to 128 bits with a sponge over the ChaCha quarter round (Bernstein, 2008), so that similar
 * texts give unrelated streams. What a seed yields in `play` rests on this: it must never change.
 */
function hashText(text: string): Int32Array {
  let [a, b, c, d] = [0x6f646473, 0x6d697468, 0x73656564, text.length];
  for (let index = 0; index < text.length + 4; index++) {
    a ^= index < text.length ? text.charCodeAt(index) : 0x10000;
    for (let round = 0; round < 3; round++) {
      a = (a + b) | 0;
      d = rotate(d ^ a, 16);
      c = (c + d) | 0;
      b = rotate(b ^ c, 12);
      a = (a + b) | 0;
      d = rotate(d ^ a, 8);
      c = (c + d) | 0;
      b = rotate(b ^ c, 7);
    }
  }
  return Int32Array.of(a, b, c, d);
}

/** The xoshiro128++ generator (Blackman and Vigna, 2019). */
export class Random implements DrawSource {
  private readonly state: Int32Array;

  /** From a text, or from four words of state. */
  constructor(seed: string | Int32Array) {
    this.state = typeof seed === "string" ? hashText(seed) : seed;
  }

  /** One that will give the same bits from here on. */
  copy(): Random {
    return new Random(this.state.slice());
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const state = this.state;
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3] ^ b;
    const result = (rotate((a + state[3]) | 0, 7) + a) | 0;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotate(d, 11);
    return result;
  }

  /** Fills a buffer with what `bits` would give. The state stays in registers, which is faster. */
  fill(words: Int32Array): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let d = state[3];
    for (let at = 0; at < words.length; at++) {
      const sum = (a + d) | 0;
      words[at] = (((sum << 7) | (sum >>> 25)) + a) | 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** Exactly uniform from 0 up to `size`, which is excluded and at most 2^32. */
  below(size: number): number {
    if (size <= 2 ** 21) {
      // Multiply and reject (Lemire, 2019). The product fits a double exactly.
      for (;;) {
        const bits = this.bits();
        const low = Math.imul(bits, size) >>> 0;
        if (low >= size || low >= 2 ** 32 % size) return (((bits >>> 0) * size) / 2 ** 32) | 0;
      }
    }
    for (;;) {
      const bits = this.bits() >>> 0;
      if (bits < 2 ** 32 - (2 ** 32 % size)) return bits % size;
    }
  }

  /** Uniform from 0 up to 1, which is excluded, in steps of 2^-53. */
  unit(): number {
    return ((this.bits() >>> 11) * 2 ** 32 + (this.bits() >>> 0)) / 2 ** 53;
  }

  pick({ low, high, weights }: Choices): number {
    return low + (weights === undefined ? this.below(high - low + 1) : this.weightedIndex(weights));
  }

  private weightedIndex(weights: readonly number[]): number {
    const total = totalWeight(weights);
    let left = total <= 2 ** 32 && weights.every(Number.isInteger) ? this.below(total) : this.unit() * total;
    for (let index = 0; index < weights.length; index++) {
      left -= weights[index];
      if (left < 0) return index;
    }
    return weights.findLastIndex((weight) => weight > 0);
  }
}
