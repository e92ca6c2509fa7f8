import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRatio, parseWhole, ratio, ratioText } from "./ratio.ts";

test.each([
  ["1000000", 1e6],
  ["1e6", 1e6],
  ["1_000_000", 1e6],
  ["1,000,000", 1e6],
  ["10k", 1e4],
  ["5M", 5e6],
  ["1B", 1e9],
  ["1.5k", 1500],
  ["-3", -3],
])("reads %s", (text, value) => expect(parseWhole(text)).toBe(value));

test.each([
  "",
  " 1",
  "12abc",
  "1.5",
  "0x10",
  "1,00",
  "0,125",
  "1__0",
  "1e",
  "Infinity",
  "NaN",
  "1/0",
  "--1",
  ".",
])("refuses %j as a whole number", (text) => expect(parseWhole(text)).toBeUndefined());

test("keeps decimals and fractions exact", () => {
  expect(parseRatio("0.29")).toEqual({ numerator: 29n, denominator: 100n });
  expect(parseRatio("10/52")).toEqual({ numerator: 5n, denominator: 26n });
});

test("reads back whatever it spells", () => {
  const ratios = fc
    .tuple(fc.bigInt(-(10n ** 12n), 10n ** 12n), fc.bigInt(1n, 1000n))
    .map((pair) => ratio(...pair));
  fc.assert(fc.property(ratios, (value) => void expect(parseRatio(ratioText(value))).toEqual(value)));
});
