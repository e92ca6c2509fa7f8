// States, views, actions and memories are compared by content, so no game has to write a key of its own.
// A game can tell the order of a record's fields, an undefined field from a missing one, and -0 from 0, so those count too.

import { OddsmithError } from "./errors.ts";
import { Keyed } from "./keyed.ts";
import { LIMITS } from "./limits.ts";
import { classOf, show } from "./text.ts";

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
    if (value.constructor !== Object) {
      if (value instanceof Keyed) return value.a;
      if (!isPlainObject(value)) throw notPlain(`A ${classOf(value)}`);
    }
    for (const key in value) {
      const field = (value as Fields)[key];

      const name = (key.charCodeAt(0) << 16) ^ (key.charCodeAt(key.length - 1) << 8) ^ key.length;
      hash = mix((hash + hashData(field, depth + 1) + Math.imul(name, 0x9e3779b1)) | 0);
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

/** `instanceof` is slow in the command's bundle, so a plain object is spared it. */
export function isKeyed(value: object): value is Keyed {
  return value.constructor !== Object && value instanceof Keyed;
}

export function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Whether a game could take one for the other. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return a !== 0 || Object.is(a, b);
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!(Array.isArray(a) && Array.isArray(b) && a.length === b.length)) return false;
    for (let index = 0; index < a.length; index++)
      if (!sameData(a[index], b[index]) || (a[index] === undefined && index in a !== index in b))
        return false;
    return true;
  }
  if (isKeyed(a)) return a.equals(b as Keyed);
  const keys = Object.keys(b);
  let place = 0;
  for (const key in a)
    if (keys[place++] !== key || !sameData((a as Fields)[key], (b as Fields)[key])) return false;
  return place === keys.length;
}

/** As `sameData`, but whatever the order of fields, the undefined ones and the signs of zeros. Actions are compared so. */
export function sameValues(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!(Array.isArray(a) && Array.isArray(b) && a.length === b.length)) return false;
    for (let index = 0; index < a.length; index++)
      if (a[index] !== b[index] && !sameValues(a[index], b[index])) return false;
    return true;
  }
  const own = (record: object, key: string): unknown =>
    Object.hasOwn(record, key) ? (record as Fields)[key] : undefined;
  return Object.keys({ ...a, ...b }).every((key) => sameValues(own(a, key), own(b, key)));
}

/** Refuses what comparing would pass over, and is too slow to look for every time. */
export function assertNothingHidden(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  const hidden = Reflect.ownKeys(value).find((key) =>
    isList
      ? !/^(\d+|length)$/.test(String(key))
      : typeof key === "symbol" || !Object.prototype.propertyIsEnumerable.call(value, key),
  );
  if (hidden !== undefined)
    throw notPlain(
      `${isList ? "A list with the field" : "An object with the hidden field"} ${show(String(hidden))}`,
    );
  for (const inner of Object.values(value)) assertNothingHidden(inner);
}

/** A copy that later changes do not reach. It refuses anything that is not plain data. */
export function copyData<Data>(value: Data, depth = 0): Data {
  if (typeof value !== "object" || value === null) {
    if (typeof value !== "string") hashData(value);
    return value;
  }
  if (Array.isArray(value) && depth <= LIMITS.nesting)
    return value.map((item) => copyData(item, depth + 1)) as Data;
  if (depth > LIMITS.nesting || value.constructor !== Object) hashData(value, depth);
  const copy = { ...value } as Fields;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object") copy[key] = copyData(field, depth + 1);
    else if (typeof field !== "string") hashData(field);
  }
  return copy as Data;
}

/** As `copyData`, but a record's lists that are as those of an earlier copy are shared with it. */
export function copyLike(value: unknown, earlier: unknown): unknown {
  if (value?.constructor !== Object || earlier?.constructor !== Object) return copyData(value);
  const copy = { ...value } as Fields;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object")
      copy[key] =
        Array.isArray(field) && sameData((earlier as Fields)[key], field)
          ? (earlier as Fields)[key]
          : copyData(field, 1);
    else if (typeof field !== "string") hashData(field);
  }
  return copy;
}

/** About how many 8-byte words the value takes in memory. */
export function dataWords(value: unknown): number {
  if (typeof value === "string") return 1 + (value.length >> 2);
  if (typeof value !== "object" || value === null) return 1;
  if (isKeyed(value)) return value.words;
  let words = 4;
  if (Array.isArray(value)) for (const item of value) words += dataWords(item);
  else for (const key in value) words += dataWords((value as Fields)[key]);
  return words;
}
