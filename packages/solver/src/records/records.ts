// What the solver has found for each position, in memory that threads can share. A record is 8-byte words:
//
//   0, 1    the position's digest
//   2       its chance to win
//   3       its mean points
//   4       their size: the mean without signs
//   5       in a policy that holds every choice, the best action: its place, plus 2^32 times 20 bits of its digest
import type { Digest } from "./digest.ts";

export const FIELD = { winRate: 2, points: 3, size: 4, choice: 5 } as const;
export const RECORD_WORDS = 6;

export interface Records {
  readonly doubles: Float64Array;
  /** The word at which a position's record begins, or -1. */
  find(digest: Digest): number;
}

/** Memory that other threads can be given, where there are any. */
export function sharedMemory(bytes: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === "function" ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

export function hasDigest(ints: Int32Array, record: number, digest: Digest): boolean {
  const at = 2 * record;
  return (
    ints[at] === digest[0] &&
    ints[at + 1] === digest[1] &&
    ints[at + 2] === digest[2] &&
    ints[at + 3] === digest[3]
  );
}

/** Records in the order of their digests, so that the same policy is always the same bytes. */
export class SortedRecords implements Records {
  readonly doubles: Float64Array;
  private readonly ints: Int32Array;
  private readonly shift: number;
  /** For each value of a digest's leading bits, the first record that has it or a higher one. */
  private readonly firstOf: Int32Array;

  constructor(memory: ArrayBufferLike) {
    this.doubles = new Float64Array(memory);
    this.ints = new Int32Array(memory);
    const count = this.doubles.length / RECORD_WORDS;
    this.shift = Math.clz32(count | 1);
    this.firstOf = new Int32Array(2 ** (32 - this.shift) + 1);
    for (let place = 0; place < count; place++)
      this.firstOf[(this.ints[2 * RECORD_WORDS * place] >>> this.shift) + 1]++;
    for (let bucket = 1; bucket < this.firstOf.length; bucket++)
      this.firstOf[bucket] += this.firstOf[bucket - 1];
  }

  find(digest: Digest): number {
    const bucket = digest[0] >>> this.shift;
    for (let place = this.firstOf[bucket]; place < this.firstOf[bucket + 1]; place++)
      if (hasDigest(this.ints, RECORD_WORDS * place, digest)) return RECORD_WORDS * place;
    return -1;
  }
}

/** The memory for `SortedRecords`, from the records that begin at these words. */
export function sorted(ints: Int32Array, records: Int32Array): ArrayBufferLike {
  records.sort((a, b) => {
    let word = 0;
    while (word < 3 && ints[2 * a + word] === ints[2 * b + word]) word++;
    return (ints[2 * a + word] >>> 0) - (ints[2 * b + word] >>> 0);
  });
  const copy = new Int32Array(sharedMemory(8 * RECORD_WORDS * records.length));
  for (const [place, record] of records.entries())
    copy.set(ints.subarray(2 * record, 2 * (record + RECORD_WORDS)), 2 * RECORD_WORDS * place);
  return copy.buffer;
}

/** Whether no two sorted records have the same digest. */
export function areDistinct(memory: ArrayBufferLike): boolean {
  const ints = new Int32Array(memory);
  const step = 2 * RECORD_WORDS;
  for (let at = step; at < ints.length; at += step)
    if ([0, 1, 2, 3].every((word) => ints[at + word] === ints[at - step + word])) return false;
  return true;
}
