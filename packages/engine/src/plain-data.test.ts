import fc from "fast-check";
import { expect, test } from "vitest";
import { hashData, sameData } from "./plain-data.ts";

const reordered = (value) =>
  Array.isArray(value)
    ? value.map(reordered)
    : typeof value === "object" && value !== null
      ? Object.fromEntries(
          Object.entries(value)
            .map(([key, field]) => [key, reordered(field)])
            .reverse(),
        )
      : value;

test("the order of properties changes nothing", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(sameData(value, reordered(value))).toBe(true);
      expect(hashData(value)).toBe(hashData(reordered(value)));
    }),
  );
});

test.each([
  [{ a: 1 }, { a: 1, b: 0 }],
  [
    { a: 1, b: 2 },
    { a: 2, b: 1 },
  ],
  [
    [1, 2],
    [2, 1],
  ],
  [1, "1"],
  [[], {}],
  [{ a: null }, {}],
])("tells %j from %j", (a, b) => expect([sameData(a, b), sameData(b, a)]).toEqual([false, false]));

test("an undefined property is a missing one", () => {
  expect(sameData({ a: 1, b: undefined }, { a: 1 })).toBe(true);
  expect(hashData({ a: 1, b: undefined })).toBe(hashData({ a: 1 }));
});

test("refuses what it cannot compare", () => {
  const ring = {};
  ring.self = ring;
  for (const value of [new Set(), new Map(), new Date(0), Number.NaN, Infinity, () => 0, 1n, ring])
    expect(() => hashData({ value })).toThrow(/is not plain data/);
});
