// A figure is right, or it does not look sound.
import { join } from "node:path";
import { checkGame, dice, draw, range, report, simulate, solve, tune } from "oddsmith";
import { describe, expect, test } from "vitest";
import {
  expectRefusal,
  json,
  output,
  ROOT,
  readJson,
  resultsText,
  scratch,
  start,
  until,
} from "./support/command.ts";
import { expectExact } from "./support/reference.ts";

const earlier = (name) => readJson(ROOT, "tests", "earlier-runs", name);
const firstRow = async (options) => (await simulate({ seed: 1, ...options })).results[0];
const oneDraw = (start, result) => ({
  name: "one-draw",
  start,
  actions: () => [0],
  play: (state) => ({ state }),
  result,
});
const paying = (points) => ({ won: points > 0, points });

describe("random", () => {
  test("reaches every wager of a vast bankroll", async () => {
    const row = await firstRow({
      game: "high-low",
      strategies: ["random"],
      rules: { points: 1e11, rounds: 1 },
      games: 20_000,
    });
    // Half the points are wagered on average, with an edge of 5/13.
    expect(Math.abs(row.meanPoints.value - 1e11 * (1 + 5 / 26))).toBeLessThan(
      row.meanPoints.high - row.meanPoints.low,
    );
  });

  test.each([[[0, 0, 0, 1]], [[range(0, 1), 0, range(0, 0)]]])("takes each of %j once", async (actions) => {
    const game = {
      ...oneDraw(
        () => ({ state: null }),
        (state) => (state === null ? undefined : paying(state)),
      ),
      actions: () => actions,
      play: (_, state) => ({ state }),
    };
    expectExact((await solve({ game, strategies: ["random"] })).results[0].exact, { winRate: 0.5 });
  });
});

describe("a value that would be lost stops the run", () => {
  const toss = (next) => draw(0, 1, next);
  test.each([
    [
      "measure on a result",
      oneDraw(
        () => toss((state) => ({ state })),
        (points) => ({ ...paying(points), measure: { a: 1 } }),
      ),
    ],
    [
      "reward on a result",
      oneDraw(
        () => toss((state) => ({ state })),
        (points) => ({ ...paying(points), reward: 1 }),
      ),
    ],
    ["reward on a draw", oneDraw(() => ({ ...toss((state) => ({ state })), reward: 1 }), paying)],
    [
      "rewrad on a draw",
      oneDraw(
        () =>
          Object.assign(
            toss((state) => ({ state })),
            { rewrad: 1 },
          ),
        paying,
      ),
    ],
  ])("%s", async (title, game) => {
    const [field, , , holder] = title.split(" ");
    for (const work of [solve, simulate])
      await expect(work({ game })).rejects.toThrow(`a ${holder} with the field "${field}"`);
  });

  test("so does a game that does not end, on a table too", async () => {
    // One game in 5,000 is stuck, which is too few for the first games to meet.
    const game = oneDraw(
      () => draw(0, 4999, (state) => ({ state: +(state > 0) })),
      (state) => (state ? paying(1) : undefined),
    );
    await expect(simulate({ game, games: 200_000, seed: 1 })).rejects.toThrow(
      /did not end within 1,000,000 steps/,
    );
  });

  test("a saved run with such games has bounds on its win rate, and a marked mean", async () => {
    const run = earlier("cut-off.json");
    const [row] = JSON.parse(await report([run], { format: "json" })).results;
    expect(row.winRate).toMatchObject({ value: run.results[0].winRate.value, high: 1 });
    expect(await report([run])).toMatch(/± [\d.]+ !.*the true means are\s+unknown/s);
  });
});

describe("a draw with more outcomes than were played or searched", () => {
  const ticket = (number) => ({ state: number === 31_415_926 ? 1e8 : number % 2 });
  test.each([
    ["one draw", () => draw(1, 1e8, ticket)],
    ["dice", () => dice(2, 1e4, ([high, low]) => ticket(1e4 * high + low))],
    [
      "one draw within another",
      () => draw(1, 1e4, (high) => draw(1, 1e4, (low) => ticket(1e4 * high + low))),
    ],
    [
      "a bonus that few games reach",
      () => draw(1, 2000, (gate) => (gate === 1 ? draw(1, 1e8, ticket) : { state: gate % 2 })),
    ],
  ])("as %s marks the mean, and wins no verdict", async (_, begin) => {
    const game = { ...oneDraw(begin, paying), strategies: { a: () => 0, b: () => 0 } };
    const run = await simulate({ game, games: 5000, seed: 1 });
    expect(run.results[0].unsearched.outcomes).toBeGreaterThanOrEqual(1e8);
    expect(await report([run])).toMatch(
      /± [\d.]+ !.*for points: too close.*more than were\s+played\s+or\s+searched/s,
    );
  });

  test("over two moves, of which the state keeps the first, marks the mean", async () => {
    const game = {
      name: "two-halves",
      start: () => draw(1, 1000, (first) => ({ state: { first, second: 0 } })),
      actions: () => ["go"],
      play: ({ first }) => draw(1, 1000, (second) => ({ state: { first, second } })),
      result: ({ first, second }) =>
        second ? { won: true, points: first === 123 && second === 777 ? 1e6 : second % 2 } : undefined,
      strategies: { go: () => "go" },
    };
    const run = await simulate({ game, games: 20_000, seed: 1, exact: false });
    expect(run.results[0].unsearched.outcomes).toBe(1e6);
    expect(await report([run])).toMatch(/± [\d.]+ !/);
  });

  test("is not marked once it has been searched", async () => {
    const game = oneDraw(() => draw(1, 50_000, (number) => ({ state: number % 2 })), paying);
    expect((await firstRow({ game, games: 1000, exact: false })).warnings).toEqual([]);
  });
});

test("--rare-events weighs the standard deviation and the turns", async () => {
  // Eight 1s in a row pay 10^8, and take 1,000 turns more. The variance is 10^8 - 1 for the prize, and 1/4 for the coin.
  const game = {
    name: "unseen-jackpot",
    start: () => draw(0, 1, (coin) => ({ state: 0, reward: coin })),
    actions: () => ["go"],
    play: (run) =>
      draw(1, 10, (face) => ({
        state: face === 1 ? run + 1 : -1,
        turns: run === 7 && face === 1 ? 1000 : 0,
      })),
    result: (run) => (run < 0 ? paying(0) : run === 8 ? paying(1e8) : undefined),
  };
  const run = await simulate({ game, games: 20_000, seed: 1, exact: false, rareEvents: true });
  expect(run.results[0].standardDeviation / 1e4).toBeCloseTo(1, 1);
  expect(run.results[0].meanTurns / 1e-5).toBeCloseTo(1, 1);
  expect(await report([run])).toMatch(/Standard deviation of the points: about (10,000|9,900) for/);
});

describe("ruin is having nothing left", () => {
  const lastBand = ({ overTime }) => overTime.turns.at(-1);

  test("and not falling behind", async () => {
    // Wagering all loses everything 7 times in 13. Wagering a tenth for three rounds never does.
    const options = { game: "high-low", rules: { rounds: 1 }, games: 10_000, seed: 1, overTime: true };
    const run = await simulate({ ...options, strategies: ["all-in", "always-high"] });
    const [allIn, tenth] = run.results.map(lastBand);
    expect(Math.abs(allIn.ruined - 7 / 13)).toBeLessThan(0.02);
    expect([tenth.ruined, tenth.lost > 0.5]).toEqual([0, true]);
    expect(await report([run])).toMatch(/with nothing left.*always-high +0% \(0 to 0.04%\)/s);
    expect(await report([run], { format: "html" })).toMatch(/always-high: 0% \(0 to 0.04%\)/);
  });

  test("so a game that begins with nothing has none", async () => {
    const run = await simulate({ game: "hi-lo-guess", games: 100, overTime: true });
    expect(lastBand(run.results[0]).ruined).toBeUndefined();
    expect(await report([run])).not.toMatch(/Ruin/);
  });
});

describe("a win among k seats counts 1/k", () => {
  /** Seat 1 may tie, or gamble and win alone 3 times in 5. */
  const game = {
    name: "copy",
    players: 2,
    start: () => ({ state: null }),
    toMove: () => 1,
    actions: () => ["tie", "gamble"],
    play: (_, action) =>
      action === "tie" ? { state: [0, 1] } : draw(1, 5, (roll) => ({ state: [+(roll > 2)] })),
    result: (winners) => (winners ? { winners, points: [0, 0] } : undefined),
    strategies: { pick: (_, { value }) => (value ? "gamble" : "tie") },
    lineUp: ["pick:0", "pick:1"],
  };

  test("in the rows and the verdicts", async () => {
    for (const exact of [true, false]) {
      const run = await simulate({ game, seats: ["random", "pick:0..1"], games: 2000, seed: 1, exact });
      expect(run.results[1]).toMatchObject({ winRate: { value: 1 }, winShare: { value: 0.5 } });
      if (exact) expectExact(run.results[3].exact, { winRate: 0.6, winShare: 0.6 });
      expect(await report([run])).toMatch(/win share.*Best for winning: pick:1 in seat 1/s);
    }
  });

  test("for tune, optimal and mcts", async () => {
    expect((await tune({ game, seats: ["random", "pick:0..1"] })).best.strategy).toBe("pick:1");
    expectExact((await solve({ game, seats: ["random", "optimal"] })).results[1].exact, { winRate: 0.6 });
    const { results } = await simulate({ game, seats: ["random", "mcts:2000"], games: 10, seed: 1 });
    expect(results[1].tally.sharedWins).toEqual([0]);
  });

  test("in a run that was saved without shares", async () => {
    // A quarter of the games go to seat 0 alone, and half to both.
    const run = earlier("shared-wins.json");
    const [first, second] = JSON.parse(await report([run], { format: "json" })).results;
    expectExact(first.exact, { winRate: 0.75, winShare: 0.5 });
    expect(second.winShare.value).toBe(second.winRate.value / 2);
  });

  test("among three seats, a run without shares shows none, and pools alike in either order", async () => {
    const game = `import { draw } from "oddsmith";
      export default { name: "three", players: 3, toMove: () => 0, actions: () => [0], strategies: { a: () => 0 },
        start: () => draw(0, 1, (state) => ({ state })), play: (state) => ({ state }),
        result: (state) => ({ winners: state ? [0, 1, 2] : [0], points: [0, 0, 0] }) };`;
    const cwd = scratch({ "three.mjs": game });
    const [old, fresh] = [1, 2].map((seed) =>
      json(`simulate three.mjs --seat a --seat a --seat a -n 100 --seed ${seed}`, { cwd }),
    );
    for (const row of old.results) row.winShare = row.exact.winShare = row.tally.sharedWins = undefined;
    for (const runs of [
      [old, fresh],
      [fresh, old],
    ]) {
      const text = await report(JSON.parse(JSON.stringify(runs)));
      // Seat 0 has half the games alone, and a third of the others.
      expect(text).toMatch(/66\.6667%.*exact\n +unknown/);
      expect(text).toMatch(/does not say whose wins were shared/);
    }
  });
});

test("a saved run of 5d10!kh3 is of what is now written 5d10!!kh3", async () => {
  const pooled = await report(
    [earlier("compounding.json"), await simulate({ game: "5d10!kh3", games: 100 })],
    { format: "json" },
  );
  expect(JSON.parse(pooled).results.map(({ game, games }) => [game, games])).toEqual([
    ["5d10!!kh3", 100],
    ["5d10!kh3", 100],
  ]);
});

test("so is a saved solution of it", async () => {
  const both = [earlier("compounding-solution.json"), await solve({ game: "5d10!kh3" })];
  const { results } = JSON.parse(await report(both, { format: "json" }));
  expect(results.map(({ game }) => game)).toEqual(["5d10!!kh3", "5d10!kh3"]);
});

test("a saved run of an example that has changed is not said to pool with a new one", () => {
  const cwd = scratch({ "old.json": JSON.stringify(earlier("craps.json")) });
  expectRefusal("simulate --resume old.json -n 200", /example craps has changed too.*Start a new run/, {
    cwd,
  });
});

test("the exact mean of a measure is marked where a game may never end", async () => {
  const run = (game) => {
    game.measure("rolls");
    if (game.draw(0, 1)) for (;;) game.draw(1, 6);
    return { points: 1 };
  };
  const text = await report([await solve({ game: { name: "stuck", run } })]);
  expect(text).toMatch(/mean rolls\n.*\n.* 0\.5\s!\n/);
});

test.each([2000, 5000, 9000])("a short run that misses a loss on one of %i numbers says so", async (odds) => {
  const run = (game) => ({ points: game.draw(1, odds) === 17 ? -4 * odds : game.draw(1, 3) });
  const { results } = await simulate({
    game: { name: "trap", rules: { copy: 1 }, run },
    rules: { copy: "1..3" },
    games: 1000,
    seed: 1,
    exact: false,
  });
  const missed = results.filter(({ tally }) => tally.minPoints > 0);
  expect(missed.length).toBeGreaterThan(0);
  for (const { warnings } of missed)
    expect(warnings.join()).toMatch(/none of these did.*lower|more than were played or searched/);
});

test("a game that is only won or lost has no warning of a prize among its many outcomes", async () => {
  const run = (game) => ({ won: new Set(Array.from({ length: 23 }, () => game.draw(1, 365))).size < 23 });
  const row = await firstRow({ game: { name: "birthdays", run }, games: 2000, exact: false });
  expect(row.unsearched.outcomes).toBeGreaterThan(1e50);
  expect(row.warnings).toEqual([]);
});

test("an equilibrium's own error is no lead over a strategy that is as good", async () => {
  const game = {
    name: "one-bet",
    players: 2,
    objective: "points",
    run(game) {
      const dice = [game.draw(1, 3), game.draw(1, 3)];
      const bets = game.choose(["check", "bet"], { die: dice[0] }, 0) === "bet";
      game.show(bets);
      if (bets && game.choose(["fold", "call"], { die: dice[1] }, 1) === "fold") return { points: [1, -1] };
      const won = (bets ? 3 : 1) * Math.sign(dice[0] - dice[1]);
      return { points: [won, -won] };
    },
    strategies: {
      honest: ({ die }, { seat }) => (seat ? (die > 1 ? "call" : "fold") : die === 3 ? "bet" : "check"),
    },
  };
  const text = await report([await solve({ game, strategies: ["equilibrium", "honest"] })]);
  expect(text).toMatch(/Best for points: (equilibrium and honest|honest and equilibrium) are equal/);
});

describe("a run that is stopped", () => {
  test("names the rows that it never reached, and gives no verdict", async () => {
    const run = await simulate({ game: "never-over-50", strategies: ["stop-at:30..33"], games: 1000 });
    const stopped = { ...run, complete: false, results: run.results.slice(0, 2) };
    expect(await report([stopped])).toMatch(/No game was played of stop-at:32 and stop-at:33/);
    expect(await report([stopped])).not.toMatch(/Best for/);
    expect(JSON.parse(await report([stopped], { format: "json" }))).toMatchObject({
      missing: [{ strategy: "stop-at:32" }, { strategy: "stop-at:33" }],
      verdicts: [{ winRate: null, points: null }],
    });
  });

  test("has played on in every row", { tags: ["full"] }, async () => {
    const cwd = scratch();
    const running = start(
      "simulate never-over-50 -s stop-at:38..41 -n 1e13 --threads 1 --no-exact --out run.json",
      { cwd },
    );
    const gamesSaved = () => {
      try {
        return readJson(cwd, "run.json").results.map(({ games }) => games);
      } catch {
        return [];
      }
    };
    await until(() => Math.max(...gamesSaved()) > 3e8);
    running.child.kill("SIGINT");
    await running.ended;
    // A row's turn may double its games, and its last task may go past that.
    expect(Math.max(...gamesSaved()) / Math.min(...gamesSaved())).toBeLessThan(3);
  });
});

test("a run that is extended past 100,000 games keeps its first ones, and is the same as a plain run", () => {
  const cwd = scratch();
  const command = "simulate high-low -s always-high --rule rounds=5 --seed 1 --over-time";
  const run = json(`${command} -n 5000 --out run.json`, { cwd });
  expect(resultsText(json("simulate --resume run.json -n 150k --out more.json", { cwd }))).toBe(
    resultsText(json(`${command} -n 150k`)),
  );
  // Turns that were added to the saved games are still there, so those games were not played again.
  const [row] = run.results;
  const turnSum = Number(row.tally.turnSum) + 5000;
  const marked = {
    ...run,
    results: [{ ...row, meanTurns: turnSum / 5000, tally: { ...row.tally, turnSum: `${turnSum}` } }],
  };
  const resumed = json("simulate --resume - -n 150k", { input: JSON.stringify(marked) });
  expect(resumed.results[0].tally.turnSum - readJson(cwd, "more.json").results[0].tally.turnSum).toBe(5000);
});

test.each([1e-320, 5e-324, 1e-310, 1e-300, 1e-170, 1e-160])(
  "points near %d are saved and reported",
  { tags: ["full"] },
  async (tiny) => {
    for (const pointsOf of [
      (roll) => roll * tiny,
      (roll) => (roll > 5990 ? 1 : -roll * tiny),
      (roll) => (roll % 2) * tiny,
    ]) {
      const game = oneDraw(
        () => draw(1, 6000, (roll) => ({ state: pointsOf(roll) })),
        (points) => ({ ...paying(points), measures: { points } }),
      );
      const run = JSON.parse(
        JSON.stringify(await simulate({ game, games: 6000, seed: 1, overTime: true, exact: false })),
      );
      expect(await report([run], { details: true })).not.toMatch(/NaN|undefined|Infinity/);
      expect(await report([run], { format: "html" })).not.toMatch(/NaN/);
    }
  },
);

describe("the default report", () => {
  test("leads each row with its soundest figure, within 30 lines", { tags: ["full"] }, () => {
    const cwd = scratch();
    const text = output("simulate high-low --seed 1 --out run.json", { cwd });
    expect(text.trimEnd().split("\n").length).toBeLessThanOrEqual(30);
    // The exact mean of all-in is a known value, and kelly's is about 1,000 × (1 + 25/338)^100.
    expect(text).toMatch(/all-in +0.0000416821% +484,456 +1.85714 +exact\n.* ! .*simulated/);
    expect(text).toMatch(/kelly .* 1,2[3-7]\d,000 ± [\d,]+ +100 +weighted mean\n.* ! .*simulated/);
    expect(text).not.toMatch(/^!|std dev/m);
    for (const flags of ["--details", "--format html"])
      expect(output(`report run.json ${flags}`, { cwd })).toMatch(/std dev.*median.*rests on/s);
  });
});

describe("a comma in a number", () => {
  test.each([
    [
      "--rule points=100,200",
      /reads in two ways.*--rule points=100200\..*--rule points=100 --rule points=200/,
    ],
    [
      "-s always-high:100,200",
      /reads in two ways.*-s always-high:100200\..*-s always-high:100 -s always-high:200/,
    ],
    ["--rule points=10,20", /For 2 values, write --rule points=10 --rule points=20/],
  ])("is refused in %s", (flags, message) => expectRefusal(`simulate high-low ${flags}`, message));

  test("parts thousands where nothing else makes sense", async () => {
    const row = await firstRow({
      game: "high-low",
      strategies: ["always-high:1,050"],
      rules: { points: "1,000", goal: "1,500" },
      games: 1,
    });
    expect(row).toMatchObject({ strategy: "always-high:1050", rules: { points: 1000, goal: 1500 } });
  });
});

describe("the library's options", () => {
  const game = "hi-lo-guess";
  const coin = { ...oneDraw(() => draw(0, 1, (state) => ({ state })), paying), rules: { sides: 2 } };

  test("read what their flags read", async () => {
    const run = await simulate({ game, games: "2k", precision: "5%", threads: "1", seed: 7 });
    expect(run).toMatchObject({ seed: "7", request: { games: 2000, precision: 0.05 } });
    expect(
      (await tune({ game, strategies: ["bisect"], rules: { max: "13..15" }, target: "50%" })).best.rules.max,
    ).toBe(14);
    expect(checkGame(coin, { seed: 1, games: "1k", rules: { sides: "3" } })).toBeUndefined();
  });

  test.each([
    ["seed", null],
    ["seed", Number.NaN],
    ["exact", "false"],
    ["rareEvents", 1],
    ["rules", new Map([["max", 5]])],
    ["games", true],
    ["precision", "a little"],
    ["threads", null],
    ["signal", {}],
    ["onProgress", "yes"],
  ])("refuse %s: %s by name", async (name, value) => {
    await expect(simulate({ game, [name]: value })).rejects.toThrow(`The option ${name} cannot be`);
    if (["seed", "rules", "games"].includes(name))
      expect(() => checkGame(coin, { [name]: value })).toThrow(`The option ${name} cannot be`);
  });

  test("are known ones, also for report and checkGame", async () => {
    await expect(report([earlier("cut-off.json")], { formats: "csv" })).rejects.toThrow(
      /Did you mean "format"/,
    );
    expect(() => checkGame(coin, { seeds: 1 })).toThrow(/Did you mean "seed"/);
  });
});

test("a solve by stages takes less memory where the system gives no more", async () => {
  const { reserve } = await import(join(ROOT, "packages/solver/src/stages/stage-table.ts"));
  const Real = SharedArrayBuffer;
  globalThis.SharedArrayBuffer = new Proxy(Real, {
    construct: (_, [bytes]) => {
      if (bytes > 1e8) throw new RangeError("Array buffer allocation failed");
      return new Real(bytes);
    },
  });
  try {
    expect(reserve(8e8).byteLength).toBe(1e8);
  } finally {
    globalThis.SharedArrayBuffer = Real;
  }
});

test("best play on both sides takes the first of two fair choices, however rounding leaves them", async () => {
  const game = {
    name: "fair-bet",
    players: 2,
    toMove: () => 0,
    start: () => ({ state: "open" }),
    actions: () => ["pass", "bet"],
    play: (_, action) =>
      action === "pass" ? { state: 0 } : draw(0, 4, (at) => ({ state: [3, -1, -2, 0, 0][at] })),
    result: (won) => (won === "open" ? undefined : { winners: [], points: [won, 0 - won] }),
  };
  const { results } = await solve({ game, seats: ["optimal", "optimal"], objective: "points" });
  expect(results[0].exact).toMatchObject({ meanPoints: 0, standardDeviation: 0 });
});
