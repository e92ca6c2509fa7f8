import { type Baseline, checkBaseline, javaScript, plainC } from "../baselines.ts";
import { compare, type Figure, interleave, type Plan } from "../figures.ts";
import { gamesPerSecond, gamesWithin, inRepository, oddsmith } from "../product.ts";
import { flagsOf, nameOf, STOP_AT_40, WORKLOADS, type Work, type Workload } from "../workloads.ts";

const unit = "M games/s";
const HEADLINE = WORKLOADS.filter(({ floor }) => floor !== undefined);
/** About how many times slower than the kernels each is, and so how many times fewer games it gets. */
const SLOWER = { C: 5, "Math.random": 20, "pure-rand": 40 };

function rateOf(baseline: Baseline, workload: Workload): () => number {
  checkBaseline(baseline, workload);
  const games = Math.round(workload.games / SLOWER[baseline.name as keyof typeof SLOWER]);
  return () => games / baseline.play(workload, games).seconds / 1e6;
}

export function throughput({ rounds, short }: Plan): Figure[] {
  const c = plainC();
  return (short ? HEADLINE : WORKLOADS).flatMap((workload) => {
    const scripts =
      workload.floor === undefined
        ? []
        : [javaScript("Math.random"), ...(short ? [] : [javaScript("pure-rand")])];
    const baselines = [...(c ? [c] : []), ...scripts];
    const games = short ? gamesWithin(10, workload, workload.games) : workload.games;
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

/** With Node's start, exact values and the report. C's own start is nothing beside its loop. */
export function wholeProcess({ rounds }: Plan): Figure[] {
  const [games, c] = [2e7, plainC()];
  return WORKLOADS.filter(({ strategy }) => /^(kelly|fraction|martingale)/.test(strategy)).flatMap((work) => {
    if (c === undefined) return [];
    const [ours, theirs] = interleave(rounds, [
      () =>
        games / oddsmith(["simulate", ...flagsOf(work), "-n", `${games}`, "--threads", "1"]).seconds / 1e6,
      () => games / 4 / c.play(work, games / 4).seconds / 1e6,
    ]);
    return [
      {
        section: "a whole process",
        name: nameOf(work),
        unit,
        ...compare(ours, c.name, theirs),
        target: { atLeast: 2 },
      },
    ];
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
