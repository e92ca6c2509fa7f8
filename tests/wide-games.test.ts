// Games that are walked in every way, helpers that are, and counts without a bound.

import fc from "fast-check";
import { simulate, solve } from "oddsmith";
import { describe, expect, test } from "vitest";
import { Catalog, planRows } from "../packages/catalog/src/index.ts";
import { finish, plainHost } from "../packages/engine/src/index.ts";
import { walkWhole } from "../packages/solver/src/index.ts";
import { example, expectRefusal, json, output, ROOT, resultsText, scratch } from "./support/command.ts";
import { expectExact } from "./support/reference.ts";

const exactOf = async (game, options) => (await solve({ game, ...options })).results[0].exact;
const fileOf = (body) => ({
  cwd: scratch({ "game.mjs": `export default { name: "game", run(game) { ${body} } };` }),
});

/** Equal but for rounding. */
function near(value) {
  if (typeof value === "number") return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(near);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, own]) => [name, near(own)]));
}

describe("a wide game is walked", () => {
  const DRAWS = [
    (game) => game.draw(-1, 2),
    (game) => game.dice(2, 2).reduce((a, b) => 2 * a + b),
    (game) => game.pool(3, 3).reduce((a, b) => 2 * a + b),
    (game) =>
      game.weighted([
        [0, 9],
        [1, 1],
        [0, 8],
        [3, 2],
        [0, 7],
      ]),
    (game) =>
      game.weighted([
        [0.25, 0.1],
        [0.75, 0.2],
      ]),
    (game) => game.roll("2d3kh/2"),
    (game) => game.deal("pile"),
    (game) => game.dealHand("pile", 2).reduce((a, b) => 2 * a + b),
    (game) => game.shuffled([1, 2, 3])[1] + game.left("pile"),
    (game) => {
      game.shuffle("pile");
      return game.choose([1, 2]);
    },
  ];
  const gameOf = (draws, players) => ({
    name: "wide",
    ...(players > 1 && { players }),
    decks: {
      pile: [
        [3, 1],
        [0, 2],
        [1, 3],
        [3, 4],
      ],
    },
    run(game) {
      let total = 0;
      for (const draw of draws) {
        const value = DRAWS[draw](game);
        total += value;
        game.observe("value", value, { by: value > 1, per: 2 });
        game.highest("most", value);
        if (value > 1) game.turn();
      }
      const measures = { odd: total % 2 === 1 };
      if (players === 1) return { won: total > 3, points: total, measures };
      return { winners: [0, 1].filter((seat) => total > 2 + 3 * seat), points: [total, 1 - total], measures };
    },
  });

  test("to the values that listing it gives", { tags: ["full"] }, () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(DRAWS.length - 1), { minLength: 1, maxLength: 3 }),
        fc.constantFrom(1, 2),
        async (draws, players) => {
          const [game, wanted] = [gameOf(draws, players), { distribution: true, turns: true }];
          const catalog = new Catalog(plainHost());
          const [row] = await planRows(catalog, { game, strategies: ["random"] });
          const { results } = await solve({ game, strategies: ["random"], ...wanted });
          expect(finish(walkWhole(catalog.matchOf(row), 1e6, wanted))).toEqual(
            results.map(({ exact }) => near(exact)),
          );
        },
      ),
      { numRuns: 40 },
    ),
  );

  test("over all boards of hold'em", () => {
    // A separate program gives the equity to seven places.
    expect(json("solve holdem").results[0].exact.meanPoints).toBeCloseTo(0.3552436, 7);
  });

  test("beside a run, where that is cheap", async () => {
    const game = { name: "ticket", run: (game) => ({ points: game.draw(1, 150_000) === 77 ? 150_000 : 0 }) };
    expectExact((await simulate({ game, games: 20_000, seed: 1 })).results[0].exact, { meanPoints: 1 });
  });

  test("and a mistake in one way is reported with its line and its draws", () =>
    expectRefusal(
      "solve game.mjs",
      /game\.mjs:1.*765,?432/,
      fileOf("const n = game.draw(1, 1e6); return { points: n === 765432 ? n.no.such : 1 };"),
    ));

  test("unless it has a rare loop, which listing then solves", async () => {
    const game = {
      name: "loop",
      run(game) {
        while (game.draw(1, 60_000) === 1) game.reward(59_999);
        game.reward(game.draw(1, 2));
        return {};
      },
    };
    expectExact(await exactOf(game), { meanPoints: 2.5 });
  });

  test("alike on any number of threads", { tags: ["full"] }, () => {
    const options = fileOf(
      "const [a, b, c] = game.dice(3, 220); game.observe('c', c / 3, { by: a % 3 }); return { points: a / (b + c) };",
    );
    const [one, two] = [1, 2].map((threads) => json(`solve game.mjs --threads ${threads}`, options));
    expect(resultsText(two)).toBe(resultsText(one));
  });

  test("over five reels of 32 stops", { tags: ["full"] }, () => {
    const one = json("solve benchmarks/games/five-reels.ts", { cwd: ROOT });
    // From a separate program.
    expectExact(one.results[0].exact, { meanPoints: 1.329353928565979 });
    expect(one.results[0].exact.measures).toEqual(
      near({ lines: 20813133 / 16777216, scatters: 1489725 / 16777216 }),
    );
  });

  test("also as a state machine, with one prize in 10 million", { tags: ["full"] }, () => {
    const text = `import { draw } from "oddsmith";
      export default { name: "one-ticket", start: () => draw(1, 1e7, (ticket) => ({ state: ticket === 3_141_592 ? 1e7 : ticket % 2 })),
        actions: () => [], play: (state) => ({ state }), result: (points) => ({ won: points > 0, points }) };`;
    const { exact } = json("solve game.mjs --memory 100M", { cwd: scratch({ "game.mjs": text }) }).results[0];
    expectExact(exact, { meanPoints: 1.5, winRate: 0.5 + 1e-7 });
  });
});

describe("a count without a bound", () => {
  const freeSpins = (odds) => `for (let left = 10; left > 0; left--) {
    if (game.draw(1, 4) === 1) game.reward(2);
    if (game.weighted([[1, true], [${odds - 1}, false]])) left += 10;
    game.turn();
  }
  return { won: true };`;

  test("is solved to the promise, and what is left out is stated", { tags: ["full"] }, () => {
    const options = fileOf(freeSpins(25));
    const { exact, warnings } = json("solve game.mjs --turns --distribution", options).results[0];
    expectExact(exact, { winRate: 1, meanPoints: 25 / 3, meanTurns: 50 / 3 });
    expect([exact.leftOut > 0, exact.leftOut <= 1e-30, warnings]).toEqual([true, true, []]);
    expect(exact.turnDistribution[0]).toEqual(near([10, 0.96 ** 10]));
    expect(output("solve game.mjs", options)).toMatch(/leave out the rarest positions/);
  });

  test("also beside a second count", async () => {
    // The mean square of the spins is their variance, 10 × 100 × 0.02 × 0.98 / 0.8³, and the square of 12.5.
    const game = {
      name: "two-counts",
      run(game) {
        let spins = 0;
        for (let left = 10; left > 0; left--, spins++)
          if (
            game.weighted([
              [1, true],
              [49, false],
            ])
          )
            left += 10;
        return { points: spins * spins };
      },
    };
    expectExact(await exactOf(game), { meanPoints: 19.6 / 0.8 ** 3 + 12.5 ** 2 });
  });

  test("while a finite game keeps its least chances", async () => {
    const game = {
      name: "streak",
      run(game) {
        let sixes = 0;
        for (let roll = 0; roll < 260; roll++) sixes += +(game.draw(1, 6) === 6);
        return { won: sixes === 260, points: sixes };
      },
    };
    const { winRate } = await exactOf(game, { objective: "points" });
    expect(winRate / 6 ** -260).toBeCloseTo(1, 9);
  });

  test("as in a walk of two outcomes a step, and for a prize that grows more slowly than its chance falls", async () => {
    const walk = (game) => {
      for (let x = 1; x > 0; game.reward(1))
        x += game.weighted([
          [2, 1],
          [3, -1],
        ]);
      return {};
    };
    const prize = (game) => {
      let heads = 0;
      while (game.draw(0, 1)) heads++;
      return { points: 1.3 ** heads };
    };
    expectExact(await exactOf({ name: "walk", run: walk }), { meanPoints: 1 / (0.6 - 0.4) });
    expectExact(await exactOf({ name: "prize", run: prize }), { meanPoints: 0.5 / (1 - 0.65) });
  });

  test.each([
    ["let pot = 2; while (game.draw(1, 2) === 1) pot *= 2;", /mean points are infinite/],
    ["let n = 0; while (game.draw(0, 1)) n++; const pot = 2 ** n;", /mean points are infinite/],
    ["let pot = 1; while (game.draw(0, 1)) pot *= 1.6;", /in very rare games the points grow/],
  ])("says so where the prize grows for ever: %s", (body, message) =>
    expectRefusal("solve game.mjs", message, fileOf(`${body} return { points: pot };`)),
  );

  test.each([
    [10, /mean points are infinite, unless a count has a bound/],
    [5, /mean points are infinite.*About [\d.]+% of games never end/],
  ])("says so where one spin in %d wins ten more", { tags: ["full"] }, (odds, message) =>
    expectRefusal("solve game.mjs --memory 200M", message, fileOf(freeSpins(odds))),
  );
});

test("the PAR sheet has the figures of going through every stop by hand", { tags: ["full"] }, () => {
  const constant = (name) =>
    new Function(
      `return ${new RegExp(`const ${name}\\b[^=]*= ([^;]*);`).exec(example("par-sheet.ts"))[1]}`,
    )();
  const [strips, lines, pays] = ["STRIPS", "LINES", "PAYS"].map(constant);
  const windows = strips.map((strip) => [...strip].map((_, stop) => (strip + strip).slice(stop, stop + 3)));
  const ways = strips.reduce((product, { length }) => product * length, 1);
  const sums = {
    sevens: 0,
    all: 0,
    squares: 0,
    hits: 0,
    triggers: 0,
    onTrigger: 0,
    large: 0,
    largeDoubled: 0,
  };
  const visit = (shown) => {
    for (const window of windows[shown.length] ?? []) visit([...shown, window]);
    if (shown.length < 5) return;
    const scattered = pays.S[shown.join("").split("S").length - 1];
    let win = scattered;
    for (const rows of lines) {
      const [run, symbol] = /^(.)(?:\1|W)*/.exec(rows.map((row, reel) => shown[reel][row]).join(""));
      if (symbol !== "S") win += pays[symbol][run.length];
      if (symbol === "7") sums.sevens += pays[7][run.length];
    }
    const figures = {
      all: win,
      squares: win * win,
      hits: win > 0,
      triggers: scattered > 0,
      onTrigger: scattered && win,
      large: win >= 100,
      largeDoubled: win >= 50,
    };
    for (const name in figures) sums[name] += +figures[name];
  };
  visit([]);
  const { sevens, all, squares, hits, triggers, onTrigger, large, largeDoubled } = Object.fromEntries(
    Object.entries(sums).map(([name, sum]) => [name, sum / ways]),
  );
  // Each spin wins six more with the chance `triggers`, and each of those pays double, with all that it leads to.
  const free = (6 * triggers) / (1 - 6 * triggers);
  const ofFree = (2 * all) / (1 - 6 * triggers);
  const squareOfFree =
    (4 * squares + 24 * onTrigger * ofFree + 30 * triggers * ofFree ** 2) / (1 - 6 * triggers);
  const square = squares + 12 * onTrigger * ofFree + triggers * (6 * squareOfFree + 30 * ofFree ** 2);
  const meanPoints = all * (1 + 2 * free);

  const { exact } = json("solve par-sheet").results[0];
  expectExact(exact, {
    meanPoints,
    meanTurns: 1 + free,
    standardDeviation: Math.sqrt(square - meanPoints ** 2),
  });
  const group = (name, by) => exact.observations[`win by ${name}`].groups.find((own) => own.by === by);
  expect([
    exact.measures["hit frequency"],
    group("symbol", "seven").perGame,
    group("feature", "free spins").perGame,
    group("band", "100 or more").share,
  ]).toEqual(
    near([hits, sevens * (1 + 2 * free), 2 * all * free, (large + free * largeDoubled) / (1 + free)]),
  );
});

test("a wide helper is walked once for each thing that it is given, and not where it is given what changes", () => {
  const text = `
    function volley(game, least) {
      const hits = game.dice(4, 10).filter((face) => face >= least).length;
      game.measure("hits", hits);
      if (game.draw(1, 2) === 1) game.turn();
      return { hits };
    }
    function drain(game, tank) {
      tank.left -= game.dice(2, 50).every((face) => face > 25) ? 0 : 1;
    }
    export default { name: "game", run(game) {
      const tank = { left: 3 };
      let points = 0;
      for (let round = 0; round < 20; round++) points = Math.min(1, points + volley(game, round % 2 ? 9 : 6).hits);
      drain(game, tank);
      game.measure("left", tank.left);
      return { points };
    } };`;
  const { exact } = json("solve game.mjs --memory 100M", { cwd: scratch({ "game.mjs": text }) }).results[0];
  expectExact(exact, { meanTurns: 10, meanPoints: 1 - (0.8 * 0.5) ** 40 });
  expect(exact.measures).toEqual(near({ hits: 28, left: 2.25 }));
});
