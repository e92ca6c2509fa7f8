// States, views, actions and memories are compared by content, so no game has to write a key of its own.
// Property order does not matter, and an undefined property is the same as a missing one.
import { OddsmithError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { show } from "./text.ts";

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

type Fields = Record<string, unknown>;

function mix(word: number): number {
  const spread = Math.imul(word ^ (word >>> 16), 0x45d9f3b);
  return Math.imul(spread ^ (spread >>> 15), 0x2c1b3c6d) ^ (spread >>> 13);
}

function notPlain(what: string): OddsmithError {
  return new OddsmithError(
    `${what} is not plain data. Use only finite numbers, text, booleans, null, arrays and plain objects.`,
  );
}

/** A 32-bit hash of the content. It refuses anything that is not plain data. */
export function hashData(value: unknown, depth = 0): number {
  if (typeof value === "number") {
    if ((value | 0) === value) return value | 0;
    if (!Number.isFinite(value)) throw notPlain(String(value));
    double[0] = value;
    return mix(halves[0]) ^ halves[1];
  }
  if (typeof value === "object" && value !== null) {
    if (depth > LIMITS.nesting)
      throw notPlain(`Data that holds itself, or is nested over ${LIMITS.nesting} deep,`);
    let hash = 0x51ed;
    if (Array.isArray(value)) {
      for (const item of value) hash = mix((hash + hashData(item, depth + 1)) | 0) + 1;
      return hash | 0;
    }
    if (value.constructor !== Object && !isPlainObject(value)) throw notPlain(show(value).replace("a", "A"));
    for (const key in value) {
      const field = (value as Fields)[key];
      if (field === undefined) continue;
      const name = (key.charCodeAt(0) << 16) ^ (key.charCodeAt(key.length - 1) << 8) ^ key.length;
      hash = (hash + mix((hashData(field, depth + 1) + Math.imul(name, 0x9e3779b1)) | 0)) | 0;
    }
    return hash;
  }
  if (typeof value === "string") {
    let hash = 0x7ab1;
    for (let index = 0; index < value.length; index++)
      hash = Math.imul(hash ^ value.charCodeAt(index), 0x1000193);
    return hash;
  }
  if (typeof value === "boolean") return value ? 0x3c6ef372 : 0x1f83d9ab;
  if (value === null || value === undefined) return 0x5be0cd19;
  throw notPlain(`A ${typeof value}`);
}

export function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!(Array.isArray(a) && Array.isArray(b) && a.length === b.length)) return false;
    for (let index = 0; index < a.length; index++)
      if (a[index] !== b[index] && !sameData(a[index], b[index])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    const field = (a as Fields)[key];
    const other = (b as Fields)[key];
    if (field !== other && !sameData(field, other)) return false;
    if (field !== undefined) unmatched++;
  }
  for (const key in b) if ((b as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** About how many 8-byte words the value takes in memory. */
export function dataWords(value: unknown): number {
  if (typeof value === "string") return 1 + (value.length >> 2);
  if (typeof value !== "object" || value === null) return 1;
  let words = 4;
  if (Array.isArray(value)) for (const item of value) words += dataWords(item);
  else for (const key in value) words += dataWords((value as Fields)[key]);
  return words;
}
