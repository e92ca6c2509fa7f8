import { expect, test } from "vitest";
import { Recorder } from "../tally/recorder.ts";
import { WeightedRecorder } from "../tally/weighted.ts";
import { weightingOf } from "./weighted.ts";

/** A prize of 1,000 comes once in 1,000 games, and in half of the steered ones. */
function factsWith(bestPlainGame) {
  const [plain, steered] = [new Recorder(), new WeightedRecorder(0, 1)];
  for (let game = 0; game < 10_000; game++) {
    plain.score(false, game === 0 ? bestPlainGame : 0, 1);
    steered.add(game % 2 ? 1000 : 0, game % 2 ? 0.002 : 1.998);
  }
  return {
    exact: null,
    weighted: true,
    tally: { ...plain.finish(), weighted: { points: steered.finish() } },
  };
}

test("a weighted mean is not trusted once a plain game has ended far beyond the steered ones", () => {
  expect(weightingOf(factsWith(1000), "points").isTrusted).toBe(true);
  expect(weightingOf(factsWith(1e6), "points").isTrusted).toBe(false);
});
