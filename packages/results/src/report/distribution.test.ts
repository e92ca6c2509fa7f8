import { expect, test } from "vitest";
import { Recorder } from "../tally/recorder.ts";
import { distributionOf } from "./distribution.ts";

/** Whether the bars rise to one peak and then fall, for a bell of games over `pointsAt(0)` to `pointsAt(40)`. */
function hasOnePeak(pointsAt, mostBars) {
  const recorder = new Recorder();
  for (let step = 0; step <= 40; step++)
    for (const points of pointsAt(step))
      recorder.score(true, points, Math.ceil(1e6 * Math.exp(-((step - 20) ** 2) / 50)));
  const shares = distributionOf(recorder.finish(), mostBars)
    .bars.map(({ share }) => share)
    .filter((share) => share > 1e-3 || share === 0);
  const peak = shares.indexOf(Math.max(...shares));
  return shares.every(
    (share, bar) => bar === 0 || (bar <= peak ? share >= shares[bar - 1] : share <= shares[bar - 1]),
  );
}

test.each([25, 50])("in %i bars, a bell does not turn into a comb", (mostBars) => {
  expect(hasOnePeak((step) => [300 * step], mostBars)).toBe(true);
  expect(hasOnePeak((step) => [step / 10, step / 10 + 1e-15], mostBars)).toBe(true);
  expect(hasOnePeak((step) => [Math.round(100 * 1.7 ** step)], mostBars)).toBe(true);
});
