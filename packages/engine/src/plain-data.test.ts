import fc from "fast-check";
import { expect, test } from "vitest";
import { hashData, sameData, sameValues } from "./plain-data.ts";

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

test("a copy is the same data, and one with its fields in another order has the same values", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(sameData(value, structuredClone(value))).toBe(true);
      expect(hashData(value)).toBe(hashData(structuredClone(value)));
      expect(sameValues(value, reordered(value))).toBe(true);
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
])("tells %j from %j", (a, b) =>
  expect([sameData(a, b), sameData(b, a), sameValues(a, b), sameValues(b, a)]).not.toContain(true),
);

test.each([
  [{ a: 1, b: undefined }, { a: 1 }],
  [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ],
  [[0], [-0]],
])("%j and %j have the same values, but a game can tell them apart", (a, b) =>
  expect([sameValues(a, b), sameData(a, b), sameData(b, a)]).toEqual([true, false, false]),
);

test("refuses what it cannot compare", () => {
  const ring = {};
  ring.self = ring;
  for (const value of [new Set(), new Map(), new Date(0), Number.NaN, Infinity, () => 0, 1n, ring])
    expect(() => hashData({ value })).toThrow(/is not plain data/);
});
