// JavaScript's own methods that call back, written out, so that a game can be resumed from a draw within their callback.
// Each is compiled from its text, so it may use nothing from outside.
import type { AnyFunction } from "./code-reader.ts";

type Callback = (item: unknown, place: number, list: unknown[]) => unknown;

const WRITTEN_OUT = {
  forEach(this: unknown[], callback: Callback): void {
    for (let place = 0, count = this.length; place < count; place++)
      if (place in this) callback(this[place], place, this);
  },
  map(this: unknown[], callback: Callback): unknown[] {
    const results = [];
    const count = this.length;
    for (let place = 0; place < count; place++)
      if (place in this) results[place] = callback(this[place], place, this);
    results.length = count;
    return results;
  },
  filter(this: unknown[], callback: Callback): unknown[] {
    const kept = [];
    for (let place = 0, count = this.length; place < count; place++) {
      const item = this[place];
      if (place in this && callback(item, place, this)) kept[kept.length] = item;
    }
    return kept;
  },
  some(this: unknown[], callback: Callback): boolean {
    for (let place = 0, count = this.length; place < count; place++)
      if (place in this && callback(this[place], place, this)) return true;
    return false;
  },
  every(this: unknown[], callback: Callback): boolean {
    for (let place = 0, count = this.length; place < count; place++)
      if (place in this && !callback(this[place], place, this)) return false;
    return true;
  },
  reduce(
    this: unknown[],
    callback: (sum: unknown, ...rest: Parameters<Callback>) => unknown,
    first: unknown,
  ): unknown {
    let sum = first;
    for (let place = 0, count = this.length; place < count; place++)
      if (place in this) sum = callback(sum, this[place], place, this);
    return sum;
  },
  from(source: ArrayLike<unknown>, callback: (item: unknown, place: number) => unknown): unknown[] {
    const results = [];
    for (let place = 0; place < source.length; place++) results[place] = callback(source[place], place);
    return results;
  },
};

const BY_NATIVE = new Map<unknown, AnyFunction>(
  Object.entries(WRITTEN_OUT).map(([name, own]) => [
    name === "from" ? Array.from : Array.prototype[name as "map"],
    own,
  ]),
);

export const isWrittenOut = (fn: unknown): boolean => [...BY_NATIVE.values()].includes(fn as AnyFunction);

/** Undefined for any other function, and for a call in which the two might differ. */
export function writtenOut(fn: unknown, self: unknown, args: readonly unknown[]): AnyFunction | undefined {
  const own = BY_NATIVE.get(fn);
  if (own?.length !== args.length) return undefined;
  const isList = (value: unknown): boolean => Array.isArray(value) && value.constructor === Array;
  if (own !== WRITTEN_OUT.from) return isList(self) ? own : undefined;
  const source = args[0] as unknown[];
  return self === Array && (isList(source) || (Number.isInteger(source?.length) && !source[Symbol.iterator]))
    ? own
    : undefined;
}
