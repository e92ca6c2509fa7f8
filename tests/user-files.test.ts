import { describe, expect, test } from "vitest";
import {
  example,
  expectRefusal,
  json,
  oddsmith,
  output,
  readText,
  resultsText,
  scratch,
  start,
} from "./support/command.ts";
import { endingsOf, exactOf, expectExact, expectSampleOf } from "./support/reference.ts";

const stopAt = (score) => endingsOf({ game: "never-over-50", strategy: `stop-at:${score}` });

describe("a strategy file", () => {
  const choice = '({ score }, { value }) => (score >= value ? "stop" : "continue")';

  test.each([
    ["mine.ts", example("stop-at.ts")],
    ["mine.mjs", `export default ${choice};`],
    ["mine.js", `module.exports = ${choice};`],
    [
      "copier.mjs",
      `export default (view, context) => (${choice})(structuredClone(view), JSON.parse(JSON.stringify(context)));`,
    ],
    ["windows.ts", `\ufeff${example("stop-at.ts").replaceAll("\n", "\r\n")}`],
  ])("%s is swept, solved and watched", { tags: ["full"] }, (name, source) => {
    const cwd = scratch({ [name]: source });
    const { results } = json(`simulate never-over-50 -s ./${name}:39..40 --seed 1`, { cwd });
    expectSampleOf(stopAt(39), results[0].tally);
    expectSampleOf(stopAt(40), results[1].tally);
    expectExact(json(`solve never-over-50 -s ${name}:41`, { cwd }).results[0].exact, exactOf(stopAt(41)));
    expect(output(`play never-over-50 --auto ${name}:40 --draws 20,20`, { cwd })).toContain(
      "final point is 38",
    );
  });

  test("gives the same results on threads", { tags: ["full"] }, () => {
    const cwd = scratch({ "mine.ts": example("stop-at.ts") });
    const [one, two] = [1, 2].map((threads) =>
      resultsText(json(`simulate never-over-50 -s mine.ts:40 -n 5M --seed 1 --threads ${threads}`, { cwd })),
    );
    expect(two).toBe(one);
  });

  test("may have memory, or chance", () => {
    const cwd = scratch({
      "memory.ts": `export default { memory: 1, remember: (turns: number) => turns + 1,
        choose: (_view, _context, turns: number) => (turns < 4 ? "continue" : "stop") };`,
      "coin.ts":
        'import { weighted } from "oddsmith"; export default () => weighted([[0.5, "stop"], [0.5, "continue"]]);',
    });
    const { results } = json("simulate never-over-50 -s memory.ts -s coin.ts --seed 1", { cwd });
    for (const [place, strategy] of ["stop-after:4", "random"].entries()) {
      const endings = endingsOf({ game: "never-over-50", strategy });
      expectSampleOf(endings, results[place].tally);
      expectExact(results[place].exact, exactOf(endings));
    }
  });
});

describe("a game file", () => {
  test("is simulated, solved, swept and reported on, in a folder of its own", { tags: ["full"] }, () => {
    const cwd = scratch({ "pig.ts": example("pig.ts") });
    const { results } = json("simulate ./pig.ts -s hold-at:20 -s optimal --seed 1 --out run.json", { cwd });
    for (const [place, turns] of [12.6367694905, 12.545232352].entries()) {
      expectExact(results[place].exact, { meanTurns: turns });
      expect(Math.abs(results[place].meanPoints.value + turns)).toBeLessThan(0.03);
    }
    expect(output("report run.json", { cwd })).toMatch(/Best for points: optimal/);
    // With a target of 2, any roll but a 1 ends the game.
    expectExact(json("solve pig.ts -s hold-at:20 --rule target=2..3", { cwd }).results[0].exact, {
      meanTurns: 1.2,
    });
  });

  test("is played on the general screens, with hints", () => {
    const screen = output("play examples/pig.ts --rule target=10 --hints --draws 1,6,4", {
      input: "fly\nhold\n",
    });
    expect(screen).toMatch(
      /You roll a 1.*best choice for points is roll.*not one of the choices.*You bank 6/s,
    );
    expect(screen).toMatch(
      /You won, with -3 points after 3 turns\.\nYou made the best choice in 0 of 1 choice/,
    );
  });

  test("may have weights, fractional and negative points, and numbers for actions", () => {
    const [result] = json(
      "simulate examples/roulette.ts -s bold --rule chips=1 --rule goal=2 --seed 1",
    ).results;
    expectSampleOf(
      [
        { chance: 18 / 38, won: true, points: 2.5, turns: 1 },
        { chance: 20 / 38, won: false, points: -2.5, turns: 1 },
      ],
      result.tally,
    );
    expect(output("play examples/roulette.ts --draws 1", { input: "3\nleave\n" })).toContain(
      "with 7.5 points",
    );
  });

  test("may leave forced moves out of its strategies, roll no dice, and draw lazily", () => {
    const cwd = scratch({
      "deal.mjs": `import { dice, weighted } from "oddsmith";
        const toss = (left) => left === 0 ? { state: "won" } : weighted([[1, { state: "lost" }], [3, () => toss(left - 1)]]);
        export default { name: "deal", start: () => dice(0, 6, (faces) => ({ state: faces.length })),
          actions: (state) => (state === 0 ? ["deal"] : ["stay", "go"]),
          play: (state) => (state === 0 ? { state: 1 } : toss(3)),
          result: (state) => (typeof state === "string" ? { won: state === "won", points: 0 } : undefined),
          strategies: { go: () => "go" } };`,
    });
    expectExact(json("solve deal.mjs -s go", { cwd }).results[0].exact, { winRate: 27 / 64, meanTurns: 2 });
    expect(output("play deal.mjs", { cwd, input: "\n\nquit\ngo\n" })).toMatch(
      /Press Enter for deal: \n.*not one of the choices.*: quit\nThanks for playing!\n$/s,
    );
  });

  test("may log, on any thread, without spoiling the results", { tags: ["full"] }, () => {
    const cwd = scratch({ "loud.ts": `console.log("loading");\n${example("stop-at.ts")}` });
    expect(json("simulate never-over-50 -s loud.ts:40 -n 1M --threads 2", { cwd }).complete).toBe(true);
  });

  test("that is slow is not taken for one that hangs", { tags: ["full"] }, () => {
    // Its 1,000 games take longer together than one game may, and its states are too many to list.
    const cwd = scratch({
      "slow.mjs": `import { draw } from "oddsmith";
        const pause = new Int32Array(new SharedArrayBuffer(4));
        export default { name: "slow", start: () => draw(1, 1e9, (state) => ({ state })), actions: () => [0],
          play: () => (Atomics.wait(pause, 0, 0, 11), { state: 0 }),
          result: (state) => (state === 0 ? { won: true, points: 0 } : undefined), strategies: { go: () => 0 } };`,
    });
    expect(json("simulate slow.mjs -n 1000", { cwd }).results[0].wins).toBe(1000);
  });

  test("that is slow in one long game, or in listing one move, is making progress too", {
    tags: ["full"],
  }, () => {
    // The game, and the listing of its first move, each take longer than one call may.
    const slow = (members) => `import { draw } from "oddsmith";
      const slowly = (value) => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, asked.has(value) ? 0 : 110), asked.add(value), { state: value });
      const asked = new Set();
      export default { name: "slow", actions: () => [0], result: (at) => (at > 99 ? { won: true, points: 0 } : undefined), ${members} };`;
    const cwd = scratch({
      "long.mjs": slow("start: () => ({ state: 0 }), play: (at) => slowly(at + 1)"),
      "wide.mjs": slow("start: () => draw(100, 199, slowly), play: slowly"),
    });
    const runs = [start("simulate long.mjs -n 1", { cwd }), start("solve wide.mjs", { cwd })];
    return expect(Promise.all(runs.map(({ ended }) => ended))).resolves.toEqual([0, 0]);
  });

  test("without choices needs no strategy and no solver", () => {
    // A coin is tossed until it shows tails, all within one move, which the solver cannot list.
    const cwd = scratch({
      "tosses.mjs": `import { draw } from "oddsmith";
        const toss = (heads) => draw(0, 1, (coin) => (coin ? toss(heads + 1) : { state: heads }));
        export default { name: "tosses", start: () => ({ state: -1 }), actions: () => ["toss"], play: () => toss(0),
          result: (heads) => (heads < 0 ? undefined : { won: heads > 1, points: heads }) };`,
    });
    const endings = Array.from({ length: 60 }, (_, points) => ({
      chance: 0.5 ** (points + 1),
      won: points > 1,
      points,
      turns: 1,
    }));
    expectSampleOf(endings, json("simulate tosses.mjs -n 100k --seed 1", { cwd }).results[0].tally);
  });

  test("may write a weight as what is left, and name its objective", () => {
    const cwd = scratch({
      "bet.mjs": `import { weighted } from "oddsmith";
        export default { name: "bet", rules: { greedy: 0 }, objective: ({ greedy }) => (greedy ? "points" : "win-rate"),
          start: () => ({ state: -1 }), actions: () => ["safe", "bold"],
          play: (_, bet) => bet === "safe" ? weighted([[0.8, { state: 1 }], [0.2, { state: 0 }], [1 - 0.8 - 0.2, { state: 9 }]]) : weighted([[1, { state: 10 }], [1, { state: 0 }]]),
          result: (points) => (points < 0 ? undefined : { won: points > 0, points }) };`,
    });
    expect(
      json("solve bet.mjs --rule greedy=0..1", { cwd }).results.map(({ objective, exact }) => [
        objective,
        exact.meanPoints,
      ]),
    ).toEqual([
      ["win-rate", 0.8],
      ["points", 5],
    ]);
  });

  test("is told of a text that a result does not have, and still runs", () => {
    const change = 'result: (at) => (at > 0 ? { won: true, points: 0, bonus: "none" } : undefined)';
    const cwd = scratch({
      "slip.mjs": `import { draw } from "oddsmith";
        export default { name: "slip", start: () => ({ state: 0 }), actions: () => [0], play: () => ({ state: 1 }),
          result: (at) => (at > 0 ? { won: true, points: 0 } : undefined), ...{ ${change} } };`,
    });
    for (const command of [
      "simulate slip.mjs --seed 1",
      "solve slip.mjs",
      "play slip.mjs --auto optimal --seed 1",
    ])
      expect(oddsmith(command, { cwd })).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(
          /^warning: slip\.mjs: \w+\(\) returns .*"bonus", which is ignored[^\n]*\n$/,
        ),
      });
  });

  test("init writes one that works, and never overwrites", () => {
    const cwd = scratch({ "taken.ts": "mine" });
    expect(output("init", { cwd })).toContain("game.ts");
    // One roll of two dice: 30 rolls in 36 are no 7, and they add up to 210.
    expectExact(json("solve game.ts -s cash-at:1", { cwd }).results[0].exact, {
      winRate: 30 / 36,
      meanPoints: 210 / 36,
      meanTurns: 1,
    });
    // A roll gains 210/36 and risks a sixth of the pot, so rolling pays below 35.
    expect(output("solve game.ts --policy", { cwd })).toMatch(/cash at 35 or more/);
    expectRefusal("init taken.ts", /already exists/, { cwd });
    expect(readText(cwd, "taken.ts")).toBe("mine");
  });
});
