import fc from "fast-check";
import { expect, test } from "vitest";
import { actionPicker, countActions, range } from "./actions.ts";
import { anyAction, distinctActions } from "./any-action.ts";
import { isDraw } from "./chance.ts";
import { Random } from "./random.ts";

const small = fc.integer({ min: 0, max: 4 });
const number = fc.oneof(
  small,
  fc.tuple(small, small).map(([low, more]) => range(low, low + more)),
);
const entry = fc.oneof(
  fc.constantFrom("quit", "0"),
  number,
  fc.array(small, { maxLength: 1 }),
  fc.tuple(number, number, fc.boolean()).map(([a, b, isTurned]) => (isTurned ? { b, a } : { a, b })),
);
const spelled = (actions) =>
  Array.from({ length: countActions(actions) }, (_, place) =>
    JSON.stringify(actionPicker(actions)(place), ["a", "b"]),
  );

test("each action is listed once, however the entries overlap", () =>
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 6 }), (actions) => {
      expect(spelled(distinctActions(actions)).sort()).toEqual([...new Set(spelled(actions))].sort());
    }),
    { numRuns: 500 },
  ));

test("actions that do not overlap keep their order, so that a seed yields what it did", () => {
  const actions = ["quit", { wager: range(0, 3), on: "high" }, { wager: range(0, 3), on: "low" }, [1, 2]];
  expect(distinctActions(actions)).toEqual(actions);
});

test("a pick among more than 2^32 actions reaches them all evenly", () => {
  const random = new Random("wide");
  const picks = Array.from({ length: 4000 }, () => {
    let chance = anyAction([
      { a: range(1, 1e11), b: range(1, 3e12) },
      { a: range(1, 1e11), b: range(-1e12, -1) },
    ]);
    while (isDraw(chance)) chance = chance.next(random.pick(chance));
    return chance;
  });
  const shareOf = (fits) => picks.filter(fits).length / picks.length;
  // Each share has a standard error of under 0.008.
  expect(Math.abs(shareOf(({ a }) => a > 9e10) - 0.1)).toBeLessThan(0.03);
  expect(Math.abs(shareOf(({ b }) => b < 0) - 0.25)).toBeLessThan(0.03);
  expect(Math.abs(shareOf(({ b }) => b % 2 === 0) - 0.5)).toBeLessThan(0.03);
});
