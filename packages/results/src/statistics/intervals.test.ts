// The expected values come from statsmodels 0.13.5 (proportion_confint) and SciPy 1.10.1 (t.interval, norm.isf).
import { expect, test } from "vitest";
import { sharedTail } from "../report/standing.ts";
import { Recorder } from "../tally/recorder.ts";
import { pointsOf } from "../tally/tally.ts";
import { normalBound, studentBound, wilson } from "./intervals.ts";
import { meanInterval } from "./sample.ts";

/** Each end must be right to this share of the interval's width. */
function expectEnds(estimate, low, high, share) {
  expect(Math.max(Math.abs(estimate.low - low), Math.abs(estimate.high - high)) / (high - low)).toBeLessThan(
    share,
  );
}

test.each([
  [0, 10, 0, 0.27753279986288926],
  [10, 10, 0.7224672001371106, 1],
  [1, 1, 0.2065493143772374, 1],
  [7, 10, 0.39677814746114537, 0.8922087325936989],
  [781_902, 1e6, 0.7810915423439265, 0.7827102918345444],
  [1, 1e9, 1.7652455495696288e-10, 5.664934243297439e-9],
])("Wilson's interval for %i wins in %i", (wins, games, low, high) =>
  expectEnds(wilson(wins, games), low, high, 1e-11),
);

const series = (length, term) => Array.from({ length }, (_, place) => term(place));

test.each([
  [[1, 2], -4.853102368216048, 7.853102368216048],
  [[0, 0, 38, 41, 45], -3.4788805219835908, 53.07888052198359],
  [[-1.5, 2.25, 0, 7, 7, 7, 3, 1, 1, -4], -0.4391303650589573, 4.989130365058957],
  [series(11, (place) => place), 2.7718611480350615, 7.228138851964939],
  [series(500, (place) => place ** 2 % 17), 7.470375302004614, 8.465624697995386],
  [series(30, (place) => 1e12 + place), 1000000000011.2128, 1000000000017.7872],
])("Student's interval for sample %#", (sample, low, high) => {
  const recorder = new Recorder();
  for (const points of sample) recorder.score(false, points, 1);
  expectEnds(meanInterval(pointsOf(recorder.finish()), undefined), low, high, 2e-5);
});

test.each([
  [2, 2.575829303548901],
  [6, 3.4029328353853043],
  [100, 4.751392851661093],
  [10_000, 6.361325544381442],
])("the bar for a lead among %i strategies", (strategies, z) =>
  expect(normalBound(sharedTail(strategies))).toBeCloseTo(z, 3),
);

test.each([
  [100, 29, 5.913449931604325],
  [6, 1, 954.9293094854962],
  [6, 4, 9.567858401224036],
  [10_000, 499, 6.495863722094742],
  [10_000, 500, 6.4955898267755385],
  [2, 999_999, 2.575834220110251],
])("among %i strategies, the bar with %i degrees of freedom is t's own tail", (strategies, freedom, t) =>
  expect(studentBound(sharedTail(strategies), freedom) / t).toBeCloseTo(1, 4),
);
