import fc from "fast-check";
import { expect, test } from "vitest";
import { kellyFraction, kellyWager, share } from "./wagers.ts";

const RULES = { points: 1000, sides: 13, payout: 2, rounds: 100, goal: null };

test("0.29 of 100 is 29, where doubles give 28", () => expect(share(100, 29n, 100n)).toBe(29));

test("a share is the exact floor, and at least 1", () => {
  const sizes = fc.bigInt(1n, 10n ** 12n);
  fc.assert(
    fc.property(sizes, fc.bigInt(1n, 10n ** 4n), sizes, (points, top, extra) => {
      for (const bottom of [top + (extra % 100n), top + extra])
        expect(share(Number(points), top, bottom)).toBe(Math.max(1, Number((points * top) / bottom)));
    }),
  );
});

test("the Kelly fraction is 5/26 by default, and there is none without an edge", () => {
  expect(kellyFraction(RULES)).toEqual({ numerator: 5n, denominator: 26n });
  expect(kellyWager(1000, RULES)).toBe(192);
  expect(kellyWager(1000, { ...RULES, payout: 1 })).toBeUndefined();
  expect(kellyWager(1000, { ...RULES, payout: 1, sides: 2 })).toBeUndefined();
});
