import { expect, test } from "vitest";
import { weighted } from "./chance.ts";
import { Random } from "./random.ts";

/** Pearson's statistic, in standard deviations from what chance alone would give. */
function misfit(counts, chanceOf) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const statistic = counts.reduce(
    (sum, count, place) => sum + (count - total * chanceOf(place)) ** 2 / (total * chanceOf(place)),
    0,
  );
  return Math.abs(statistic - (counts.length - 1)) / Math.sqrt(2 * Math.max(1, counts.length - 1));
}

function tallied(size, draws, next) {
  const counts = Array(size).fill(0);
  for (let drawn = 0; drawn < draws; drawn++) counts[next()]++;
  expect(counts).toHaveLength(size);
  return counts;
}

test("gives the numbers of the reference xoshiro128++ from the state 1, 2, 3, 4", () => {
  const random = new Random("");
  random.state.set([1, 2, 3, 4]);
  expect(Array.from({ length: 6 }, () => random.bits() >>> 0)).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768,
  ]);
});

test.each([1, 2, 13, 20, 300, 70_000])("draws uniformly among %i sides", (sides) => {
  const random = new Random("uniform");
  const counts = tallied(sides, 1_400_000, () => random.below(sides));
  expect(misfit(counts, () => 1 / sides)).toBeLessThan(5);
});

test("rejects the bits that would favour the low third of a range of 3 × 2^30", () => {
  const random = new Random("bias");
  const counts = tallied(3, 30_000, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 30));
  expect(misfit(counts, () => 1 / 3)).toBeLessThan(5);
});

test("rejects the bits that would favour one side of a small die", () => {
  const random = new Random("");
  // 2^32 leaves 9 over when it is shared among 13 sides, and 0 is one of those.
  const bits = [0, -1];
  random.bits = () => bits.shift();
  expect(random.below(13)).toBe(12);
});

test.each([[[18, 20]], [[0.1, 0.6, 0.3]]])("picks by the weights %j", (weights) => {
  const [random, choice] = [new Random("weights"), weighted(weights.map((weight) => [weight, null]))];
  const total = weights.reduce((sum, weight) => sum + weight);
  const counts = tallied(weights.length, 200_000, () => random.pick(choice) - 1);
  expect(misfit(counts, (place) => weights[place] / total)).toBeLessThan(5);
});

test("seeds 1 and 2 give unrelated streams", () => {
  const [one, two] = [new Random("1"), new Random("2")];
  const pairs = tallied(64, 100_000, () => 8 * one.below(8) + two.below(8));
  expect(misfit(pairs, () => 1 / 64)).toBeLessThan(5);
});

test("the first draws of consecutive seeds are uniform", () => {
  let seed = 0;
  const counts = tallied(20, 40_000, () => new Random(`${seed++}`).below(20));
  expect(misfit(counts, () => 1 / 20)).toBeLessThan(5);
});
