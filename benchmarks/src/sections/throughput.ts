import { type Baseline, checkBaseline, javaScript, plainC } from "../baselines.ts";
import { compare, type Figure, interleave, type Plan } from "../figures.ts";
import { gamesPerSecond, inRepository } from "../product.ts";
import { nameOf, STOP_AT_40, WORKLOADS, type Work, type Workload } from "../workloads.ts";

const unit = "M games/s";
const HEADLINE = WORKLOADS.filter(({ floor }) => floor !== undefined);
/** About how many times slower than the kernels each is, and so how many times fewer games it gets. */
const SLOWER = { C: 5, "Math.random": 20, "pure-rand": 40, general: 100 };

function rateOf(baseline: Baseline, workload: Workload): () => number {
  checkBaseline(baseline, workload);
  const games = Math.round(workload.games / SLOWER[baseline.name as keyof typeof SLOWER]);
  return () => games / baseline.play(workload, games).seconds / 1e6;
}

/** Where a trial shows a great loss of speed, fewer games show it too, and CI fails in minutes. */
function gamesWithin(seconds: number, workload: Workload): number {
  return Math.min(workload.games, Math.ceil(seconds * gamesPerSecond(workload, workload.games / 50)));
}

export function throughput({ rounds, short }: Plan): Figure[] {
  const c = plainC();
  if (c === undefined) console.error("No C compiler was found (set CC), so the C baseline is skipped.");
  return (short ? HEADLINE : WORKLOADS).flatMap((workload) => {
    const scripts =
      workload.floor === undefined
        ? []
        : [javaScript("Math.random"), ...(short ? [] : [javaScript("pure-rand")])];
    const baselines = [...(c ? [c] : []), ...scripts];
    const games = short ? gamesWithin(10, workload) : workload.games;
    const product = (): number => gamesPerSecond(workload, games) / 1e6;
    const [ours, ...theirs] = interleave(rounds, [
      product,
      ...baselines.map((baseline) => rateOf(baseline, workload)),
    ]);
    return baselines.map((baseline, place) => ({
      section: "one thread",
      name: nameOf(workload),
      unit,
      ...compare(ours, baseline.name, theirs[place]),
      // JavaScript has a floor too, so that a machine without a compiler still notices a lost kernel.
      ...(baseline === c
        ? { target: { atLeast: workload.target }, floor: workload.floor }
        : { target: { atLeast: 1 }, floor: 1 }),
    }));
  });
}

export function generalLoop({ rounds }: Plan): Figure[] {
  const baseline = javaScript("Math.random");
  return HEADLINE.map((workload) => {
    const product = (): number =>
      gamesPerSecond(workload, workload.games / SLOWER.general, undefined, {
        ODDSMITH_KERNELS: "off",
      }) / 1e6;
    const [ours, theirs] = interleave(rounds, [product, rateOf(baseline, workload)]);
    return {
      section: "general loop",
      name: nameOf(workload),
      unit,
      ...compare(ours, baseline.name, theirs),
      target: { atLeast: 0.5 },
    };
  });
}

export function userStrategy({ rounds }: Plan): Figure[] {
  const copy = { ...STOP_AT_40, strategy: `${inRepository("examples/stop-at.ts")}:40` };
  const rate = (work: Work) => (): number => gamesPerSecond(work, 2 * STOP_AT_40.games) / 1e6;
  const [ours, theirs] = interleave(rounds, [rate(copy), rate(STOP_AT_40)]);
  return [
    {
      section: "a user's file",
      name: "a copy of stop-at:40",
      unit,
      ...compare(ours, "built-in", theirs),
      target: { atLeast: 0.9 },
    },
  ];
}

export function threads({ rounds }: Plan): Figure[] {
  return [HEADLINE[0], HEADLINE[3]].map((workload) => {
    const rate = (count: number, length: number) => (): number =>
      gamesPerSecond(workload, length * workload.games, ["--threads", `${count}`]) / 1e6;
    const [ours, theirs] = interleave(rounds, [rate(2, 15), rate(1, 3)]);
    return {
      section: "two threads",
      name: nameOf(workload),
      unit,
      ...compare(ours, "one thread", theirs),
      target: { atLeast: 1.8 },
    };
  });
}
