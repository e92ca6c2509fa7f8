import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateText, exactPercent, exactText, withDigits } from "./digits.ts";

const around = (value, half) => ({ value, low: value - half, high: value + half });

test("an estimate shows the digits that its interval supports", () => {
  expect(estimateText(around(31.30112, 0.033))).toBe("31.30 ± 0.03");
  expect(estimateText(around(31.30112, 1.04))).toBe("31.3 ± 1.0");
  expect(estimateText(around(1_254_321, 71_000))).toBe("1,250,000 ± 70,000");
  expect(estimateText(around(-12.6368, 0.004))).toBe("-12.637 ± 0.004");
  expect(estimateText(around(0.781902, 0.00081), "%")).toBe("78.19% ± 0.08%");
});

test("a lopsided interval shows both ends, rounded outward", () => {
  expect(estimateText({ value: 0, low: 0, high: 3.84e-6 }, "%")).toBe("0% (0 to 0.0004%)");
  expect(estimateText({ value: 1, low: 0.7225, high: 1 }, "%")).toBe("100% (70 to 100%)");
});

test("a far end does not round the value away", () => {
  expect(estimateText({ value: 20_400, low: 4214, high: 2.4e12 })).toBe("20,000 (0 to 3T)");
  expect(estimateText({ value: 0.999, low: 0.99436, high: 0.99982 }, "%")).toBe("99.90% (99.4 to 99.99%)");
});

test("whatever is shown of an interval holds it, or is within rounding of it", () => {
  const sizes = fc
    .tuple(fc.integer({ min: 1, max: 999 }), fc.integer({ min: -6, max: 9 }))
    .map(([digits, power]) => digits * 10 ** power);
  const read = (text) =>
    Number.parseFloat(text.replaceAll(",", "")) * ({ M: 1e6, B: 1e9, T: 1e12 }[text.at(-1)] ?? 1);
  fc.assert(
    fc.property(sizes, sizes, sizes, fc.constantFrom(1, -1), (size, below, above, sign) => {
      const value = sign * size;
      const [shown, ...rest] = estimateText({ value, low: value - below, high: value + above })
        .match(/-?[\d,.]+[MBT]?/g)
        .map(read);
      const slack = 1e-12 * size;
      expect(Math.abs(shown - value)).toBeLessThanOrEqual(0.56 * Math.min(below, above) + slack);
      if (rest.length === 1) expect(Math.abs(Math.log(rest[0] / above))).toBeLessThan(0.3);
      else
        expect(
          rest[0] <= value - below + slack + 1e-12 * below &&
            rest[1] >= value + above - slack - 1e-12 * above,
        ).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test("an unknown interval is never shown as ± 0", () => expect(estimateText(around(0, 0))).toBe("0 ± ?"));

test("a chance below 1 never shows as 100%, nor one above 0 as 0%", () => {
  expect(exactPercent(0.9999999157036712)).toBe("99.99999157%");
  expect(exactPercent(4.16821453277731e-7)).toBe("0.0000416821%");
  expect(exactPercent(1)).toBe("100%");
});

test("an exact value keeps its whole part", () => expect(exactText(123_456_789.4)).toBe("123,456,789"));

test("a half rounds up in decimal, whatever this Node makes of 10 ** -4", () => {
  expect(
    [0.69885, 0.00015, 1.00005].map((value) => withDigits(value, value < 0.1 ? 1 : value < 1 ? 4 : 5)),
  ).toEqual(["0.6989", "0.0002", "1.0001"]);
});
