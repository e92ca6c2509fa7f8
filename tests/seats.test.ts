// Games for several players: values, best play, tournaments and long runs.

import fc from "fast-check";
import { checkGame, deal, dice, draw, report, simulate, solve, weighted } from "oddsmith";
import { describe, expect, test } from "vitest";
import { expectRefusal, json, machine, output, ROOT, resultsText, scratch } from "./support/command.ts";
import { expectExact } from "./support/reference.ts";
import { ALL_BITS, gameOf, meanOf, pointsOf, sharesOf, tablesOf, winsOf } from "./support/seated-games.ts";

const someBits = fc.array(fc.constantFrom(...ALL_BITS), { minLength: 4, maxLength: 4 });
const seatsOf = ({ seats }, bits) => bits.slice(0, seats).map((own) => `bits:${own}`);
const exactsOf = (args) => json(`solve ${args}`, { cwd: ROOT }).results.map(({ exact }) => exact);
/** Three half-widths are about six standard errors. */
const expectNear = ({ value, low, high }, truth) =>
  expect(Math.abs(value - truth)).toBeLessThanOrEqual(1.5 * (high - low) + 1e-9);

test(
  "every seat of a random game with cycles is solved and played as the reference has it",
  { tags: ["full"] },
  () =>
    fc.assert(
      fc.asyncProperty(tablesOf(false), someBits, async (table, bits) => {
        const { results } = await simulate({
          game: gameOf(table),
          seats: seatsOf(table, bits),
          games: 4000,
          seed: 1,
        });
        expect(results.map(({ seat, strategy }) => [seat, strategy])).toEqual([
          ...seatsOf(table, bits).entries(),
        ]);
        for (const [seat, row] of results.entries()) {
          const truths = {
            winRate: meanOf(table, bits, winsOf(seat)),
            meanPoints: meanOf(table, bits, pointsOf(seat)),
            drawRate: meanOf(table, bits, ({ end }) => +(end?.winners.length === 0)),
          };
          for (const [field, truth] of Object.entries(truths)) {
            expect(row.exact[field]).toBeCloseTo(truth, 9);
            expectNear(row[field], truth);
          }
          expect(row.exact.measures).toEqual({
            ones: expect.closeTo(
              meanOf(table, bits, (_, action) => action),
              9,
            ),
          });
          expect(Math.abs(row.standardDeviation - row.exact.standardDeviation)).toBeLessThanOrEqual(
            0.2 * row.standardDeviation + 1e-9,
          );
        }
      }),
      { numRuns: 40 },
    ),
);

const objectives = fc.constantFrom("points", "win-rate");

test("optimal against fixed strategies is the best of all replies", () =>
  fc.assert(
    fc.asyncProperty(
      tablesOf(false),
      someBits,
      fc.nat(3),
      objectives,
      async (table, bits, any, objective) => {
        const seat = any % table.seats;
        const { results } = await solve({
          game: gameOf(table),
          seats: seatsOf(table, bits).with(seat, "optimal"),
          objective,
        });
        const gain = (objective === "points" ? pointsOf : sharesOf)(seat);
        const best = Math.max(...ALL_BITS.map((own) => meanOf(table, bits.with(seat, own), gain)));
        expect(results[seat].exact[objective === "points" ? "meanPoints" : "winShare"]).toBeCloseTo(best, 9);
      },
    ),
    { numRuns: 40 },
  ));

test("optimal on both sides has the value of the best worst case", () =>
  fc.assert(
    fc.asyncProperty(tablesOf(true), objectives, async (table, objective) => {
      const [first, second] = (await solve({ game: gameOf(table), strategies: ["optimal"], objective }))
        .results;
      const gain =
        objective === "points" ? pointsOf(0) : (outcome) => winsOf(0)(outcome) - winsOf(1)(outcome);
      const value = Math.max(
        ...ALL_BITS.map((own) => Math.min(...ALL_BITS.map((other) => meanOf(table, [own, other], gain)))),
      );
      expect(
        objective === "points" ? first.exact.meanPoints : first.exact.winRate - second.exact.winRate,
      ).toBeCloseTo(value, 9);
    }),
    { numRuns: 25 },
  ));

test("so it has where play can go on for ever, which neither seat wins", () =>
  fc.assert(
    fc.asyncProperty(
      tablesOf(true),
      fc.array(fc.nat(2), { minLength: 8, maxLength: 8 }),
      async (ending, cuts) => {
        // An action keeps all its outcomes, or loses the one that always ends the game, or keeps one that goes on.
        const states = ending.states.map(({ seat, actions }, state) => ({
          seat,
          actions: actions.map(
            (outcomes, action) => [outcomes, outcomes.slice(1), [outcomes[1]]][cuts[2 * state + action]],
          ),
        }));
        const table = { ...ending, states };
        const [first, second] = (await solve({ game: gameOf(table), strategies: ["optimal"] })).results;
        const gain = (outcome) => winsOf(0)(outcome) - winsOf(1)(outcome);
        const value = Math.max(
          ...ALL_BITS.map((own) => Math.min(...ALL_BITS.map((other) => meanOf(table, [own, other], gain)))),
        );
        expect(first.exact.winRate - second.exact.winRate).toBeCloseTo(value, 8);
      },
    ),
    { numRuns: 60 },
  ));

test("a long loop with rewards is settled", async () => {
  const game = {
    name: "long",
    players: 2,
    start: () => ({ state: 0 }),
    toMove: (seat) => seat,
    actions: () => [1, 2],
    play: (seat, taken) =>
      weighted([
        [4999, { state: 1 - seat, reward: seat === 0 ? [3 * taken, -3 * taken] : [-taken, taken] }],
        [1, { state: 2 }],
      ]),
    result: (state) => (state === 2 ? { winners: [], points: [0, 0] } : undefined),
  };
  const [{ exact }] = (await solve({ game, strategies: ["optimal"], objective: "points" })).results;
  const goesOn = 0.9998;
  expectExact(exact, { meanPoints: (6 * goesOn - 2 * goesOn ** 2) / (1 - goesOn ** 2) });
});

// Pig's figures are from a separate program. Neller and Presser give 53.06% for the first.
test.each([
  ["optimal --seat optimal", "pig-duel", 0.530592725273764],
  ["hold-at:20 --seat hold-at:20", "pig-duel", 0.5346983261654427],
  ["optimal --seat hold-at:20", "tests/machines/pig-duel.ts", 0.5873676212372154],
  ["hold-at:20 --seat optimal", "tests/machines/pig-duel.ts", 1 - 0.5223819723911995],
])("Pig for two with %s, as %s", { tags: ["full"] }, (seats, game, first) => {
  const [one, other] = exactsOf(`${game} --seat ${seats}`);
  expectExact(one, { winRate: first });
  expectExact(other, { winRate: 1 - first });
});

test("a pass that could go on for ever does not mislead best play", () => {
  const source = machine("pig-duel.ts").replace(
    '(turnTotal === 0 ? ["roll"] : ["hold", "roll"])',
    '["hold", "roll"]',
  );
  const args = "-s optimal --rule target=20";
  const [{ exact }] = json(`solve passing.ts ${args}`, { cwd: scratch({ "passing.ts": source }) }).results;
  expectExact(exact, { winRate: exactsOf(`pig-duel ${args}`)[0].winRate });
});

test("tic-tac-toe has its counted chances, and best play draws", { tags: ["full"] }, () => {
  const [first, second] = exactsOf("tic-tac-toe --seat random --seat random --distribution");
  expectExact(first, { winRate: 737 / 1260, drawRate: 8 / 63 });
  expect(second.distribution).toEqual([
    [-1, expect.closeTo(737 / 1260, 12)],
    [0, expect.closeTo(8 / 63, 12)],
    [1, expect.closeTo(121 / 420, 12)],
  ]);
  const [best] = json("simulate tic-tac-toe -s optimal -n 100").results;
  expect([best.exact.drawRate, best.drawRate.value, best.wins]).toEqual([1, 1, 0]);
  const { policy } = json("solve tic-tac-toe --seat optimal --seat optimal --policy").results[1];
  // A corner must be answered in the centre.
  expect(policy.entries.find(({ view }) => view === "X23456789").action).toBe(5);
});

describe("bots", () => {
  test.each(["mcts:1000 --seat random", "random --seat mcts:1000"])(
    "with %s, mcts loses under 1% of tic-tac-toe",
    { tags: ["full"] },
    (seats) => {
      const { results } = json(`simulate tic-tac-toe --seat ${seats} -n 200 --seed 1`);
      expect(results.find(({ strategy }) => strategy === "random").wins).toBeLessThan(2);
    },
  );

  test("mcts plays one player's games too, for either objective, with its own games for each seed", async () => {
    const game = {
      name: "sure-or-not",
      start: () => ({ state: 0 }),
      actions: () => ["sure", "risk"],
      play: (_, action) =>
        action === "sure" ? { state: 1 } : draw(0, 1, (coin) => ({ state: coin ? 10 : -1 })),
      result: (points) => (points === 0 ? undefined : { won: points > 0, points }),
    };
    const rowOf = async (options) =>
      (await simulate({ game, strategies: ["mcts:200"], games: 300, seed: 1, ...options })).results[0];
    expect((await rowOf({ objective: "win-rate" })).wins).toBe(300);
    const risking = await rowOf();
    expectNear(risking.meanPoints, 4.5);
    expect((await rowOf()).tally).toEqual(risking.tally);
    expect((await rowOf({ seed: 2 })).tally).not.toEqual(risking.tally);
    expectExact((await solve({ game, strategies: ["random"] })).results[0].exact, { meanPoints: 2.75 });
  });

  test("a game's own strategy of the same name wins, and built-in games have both", async () => {
    const game = {
      ...gameOf({
        seats: 2,
        states: [
          {
            seat: 0,
            actions: [0, 1].map((seat) => [{ weight: 1, end: { winners: [seat], points: [0, 0] } }]),
          },
        ],
      }),
      strategies: { random: () => 1, mcts: () => 1 },
    };
    for (const name of ["random", "mcts"])
      expect((await solve({ game, strategies: [name] })).results[1].exact.winRate).toBe(1);
    const { results } = json(
      "simulate high-low -s random -s mcts:200 --rule rounds=1 --rule points=2 --rule payout=9 -n 1000 --seed 1",
    );
    expect(results[1].meanPoints.value).toBeGreaterThan(results[0].meanPoints.value);
    expect(output("list tic-tac-toe")).toMatch(/mcts\[:100\].*Line-up: random, in 2 seats/s);
  });

  test("mcts takes a secret that is out before its turn", async () => {
    const game = {
      name: "shown",
      players: 2,
      decks: {
        pile: [
          [1, 1],
          [1, 2],
        ],
      },
      start: () => deal("pile", (card) => ({ state: { card, move: 0 } })),
      toMove: ({ move }) => move,
      view: ({ card, move }, _rules, seat) => (seat === 0 || move > 0 ? card : 0),
      actions: () => [1, 2],
      play: ({ card, move }, guess) => ({
        state: move === 0 ? { card, move: 1 } : { winner: +(guess === card) },
      }),
      result: ({ winner }) => (winner === undefined ? undefined : { winners: [winner], points: [0, 0] }),
    };
    const { results } = await simulate({
      game,
      seats: ["random", "mcts"],
      games: 50,
    });
    expect(results[1].wins).toBe(50);
  });

  test("mcts does not see one hidden coin among many dice, at the start of a long game", {
    tags: ["full"],
  }, async () => {
    const game = {
      name: "spy",
      start: () => dice(10, 6, (faces) => draw(0, 1, (coin) => ({ state: { faces, coin, move: 0 } }))),
      view: ({ faces, move }) => ({ faces, move }),
      actions: () => [0, 1],
      play: (state, guess) => ({
        state: { ...state, move: state.move + 1, won: state.move === 20 ? guess === state.coin : undefined },
      }),
      result: ({ won }) => (won === undefined ? undefined : { won, points: 0 }),
    };
    const notices = [];
    const { results } = await simulate({
      game,
      strategies: ["mcts:4"],
      games: 40,
      seed: 1,
      onNotice: (text) => notices.push(text),
    });
    expect(Math.abs(results[0].wins - 20)).toBeLessThan(12);
    expect(notices.join()).not.toMatch(/history/);
  });

  test("mcts takes a view that hides nothing", () => {
    const source = machine("pig-duel.ts").replace(
      "  players: 2,",
      "  players: 2,\n  view: (state, _rules, me) => ({ ...state, me }),",
    );
    expect(
      json("simulate seen.ts -s mcts:5 --rule target=10 -n 20", { cwd: scratch({ "seen.ts": source }) })
        .complete,
    ).toBe(true);
  });
});

test.each([
  ["solve kuhn-poker -s optimal", /no one best play.*--seat optimal/],

  ["solve tic-tac-toe -s mcts", /mcts has too many ways to go.*simulate/],

  ["solve tic-tac-toe --seat random --seat random --policy", /optimal has no seat/],
  ["simulate tic-tac-toe --seat random", /has 2 seats, and 1 was given\. Give --seat STRATEGY 2 times/],
  ["play tic-tac-toe --seat human --seat human --seat human", /has 2 seats, and 3 were given/],
  ["simulate never-over-50 --seat random --seat random", /has 1 seat, and 2 were given/],
  ["simulate tic-tac-toe --seat human --seat random", /only in "oddsmith play"/],
  ["simulate tic-tac-toe -s random --seat random --seat random", /not both/],
  ["simulate pig-duel -s hold-at:1..40", /1,600 seatings, over the limit of 1,000/],
  ["simulate tic-tac-toe -s mcts:100001", /from 1 to 100,000/],
])("refuses %s", (args, message) => expectRefusal(args, message));

describe("a game that is written wrong", () => {
  const fine = {
    name: "coin",
    players: 2,
    start: () => ({ state: -1 }),
    toMove: () => 0,
    actions: () => ["toss"],
    play: () => draw(0, 1, (state) => ({ state })),
    result: (state) => (state < 0 ? undefined : { winners: [state], points: [0, 0] }),
  };
  const ending = (result) => ({ result: (state) => (state < 0 ? undefined : result) });

  test.each([
    [{ toMove: () => 2 }, /toMove\(\).*It returned 2, which is no seat\. Give a whole number from 0 to 1/],
    [{ toMove: undefined }, /Add toMove/],
    [{ players: 9 }, /players: It is 9\. Give a whole number from 2 to 8/],
    [{ players: undefined }, /has toMove, but not its number of seats\. Add players: 2/],
    [{ play: () => ({ state: 0, note: ["one"] }) }, /Its note is \["one"\]\. Give one text, or a list of 2/],
    [ending({ winners: [2], points: [0, 0] }), /result\(\).*A winner is 2, which is no seat/],
    [
      ending({ winners: [0], points: [1, 2, 3] }),
      /Its points are \[1, 2, 3\]\. Give a list of 2 finite numbers/,
    ],
    [ending({ winners: [0], points: [1, Number.NaN] }), /Give a list of 2 finite numbers/],
    [ending({ won: true, points: 1 }), /Return \{ winners: \[0\]/],
    [{ play: () => ({ state: 0, reward: 1 }) }, /play\(\).*Its reward is 1\. Give a list of 2/],
  ])("%#", async (change, message) => {
    checkGame(fine);
    expect(() => checkGame({ ...fine, ...change })).toThrow(message);
    await expect(simulate({ game: { ...fine, ...change }, games: 10 })).rejects.toThrow(message);
  });

  test.each([
    [
      ending({ winners: [0], points: [1, 1] }),
      { play: () => draw(0, 1, (state) => ({ state, reward: [state, 0] })) },
      /add up to 2 at the end of one game, and to 3/,
    ],
    [
      { result: (state) => (state < 0 ? undefined : { winners: [], points: [state, 0] }) },
      {},
      /add up to 0 at the end of one game, and to 1/,
    ],
  ])("has no best play on both sides where gains are not losses: %#", (one, other, message) =>
    expect(
      solve({
        game: { ...fine, actions: () => ["toss", "flip"], ...one, ...other },
        strategies: ["optimal"],
        objective: "points",
      }),
    ).rejects.toThrow(message),
  );

  test("or where a loop pays without end", () => {
    const game = {
      ...fine,
      actions: () => ["farm", "end"],
      play: (state, action) => (action === "farm" ? { state, reward: [1, -1] } : { state: 0 }),
    };
    return expect(solve({ game, strategies: ["optimal"], objective: "points" })).rejects.toThrow(
      /gains points without end/,
    );
  });
});

test("a strategy is given its own seat, view and memory, and nothing of another's", async () => {
  const seen = new Set();
  const spy = {
    memory: [],
    choose: (view, { seat }, memory) => {
      seen.add(JSON.stringify([seat, view, memory]));
      return "a";
    },
    remember: (memory, { before, after }) => [...memory, before.secret, after.secret],
  };
  const game = {
    name: "secrets",
    players: 2,
    start: () => ({ state: 0 }),
    toMove: (move) => move % 2,
    view: (_move, _rules, seat) => ({ secret: `of ${seat}` }),
    actions: () => ["a", "b"],
    play: (move) => ({ state: move + 1 }),
    result: (move) => (move < 4 ? undefined : { winners: [], points: [0, 0] }),
  };
  await simulate({ game, strategies: [spy], games: 10 });
  expect([...seen].sort()).toEqual(
    [0, 1].flatMap((seat) =>
      [[`of ${seat}`, `of ${seat}`], []].map((memory) =>
        JSON.stringify([seat, { secret: `of ${seat}` }, memory]),
      ),
    ),
  );
});

describe("a tournament", () => {
  /** The first seat wins with the chance 0.6, moved a tenth by each side's skill. */
  const skilled = (first) => ({
    name: "skilled",
    players: 2,
    start: () => ({ state: [] }),
    toMove: (skills) => skills.length,
    view: (skills) => skills.length,
    actions: () => [0, 1],
    play: (skills, skill) => {
      const tenths = first + skills[0] - skill;
      return skills.length === 0
        ? { state: [skill] }
        : weighted([
            [tenths, { state: 0 }],
            [10 - tenths, { state: 1 }],
          ]);
    },
    result: (state) => (Array.isArray(state) ? undefined : { winners: [state], points: [1 - state, state] }),
    strategies: { weak: () => 0, twin: () => 0, strong: () => 1 },
  });
  const verdictOn = async (options) =>
    JSON.parse(await report([await simulate({ exact: false, ...options })], { format: "json" })).verdicts[0];

  test("ranks across seats, with a matrix and each seat's advantage, whose intervals hold the truth", async () => {
    const { ranking, winRate, tournament } = await verdictOn({
      game: skilled(6),
      strategies: ["weak", "strong"],
      games: 50_000,
      seed: 1,
    });
    expect([ranking.map(({ strategy }) => strategy), winRate.outcome]).toEqual([["strong", "weak"], "best"]);
    const truths = [0.45, 0.55, 0.5, 0.4, 0.6, 0.5, 0.6, 0.4];
    for (const [place, figures] of [
      ...tournament.strategies,
      ...tournament.matrix.flat(),
      ...tournament.seats,
    ].entries()) {
      expectNear(figures.winRate, truths[place]);
      expect(figures.winRate.high - figures.winRate.low).toBeLessThan(0.01);
    }
    expect(tournament.bestSeat.winRate.strategies).toEqual(["seat 0"]);
  });

  test("calls a fair game unfair in under 1% of runs, although one seat's wins are the other's losses", {
    tags: ["full"],
  }, async () => {
    let calls = 0;
    for (let seed = 0; seed < 400; seed++) {
      const { winRate } = await verdictOn({ game: skilled(5), seats: ["weak", "twin"], games: 400, seed });
      calls += +(winRate.outcome === "best");
    }
    // Taking the seats as independent would give about 27 calls, and the true bound about 4.
    expect(calls).toBeLessThanOrEqual(10);
  });

  test("marks a mean that rests on games that all ended alike, and says whom it leaves out", {
    tags: ["full"],
  }, () => {
    const table = output("simulate tic-tac-toe -s optimal -s random -n 20 --seed 1 --no-exact");
    expect(table).toMatch(/^1=? +optimal +\d+% ± \d+% +0\.\d+ ± 0\.\d+ !$/m);
    expect(output("solve kuhn-poker").replaceAll("\n", " ")).toMatch(
      /leaves out optimal, for which some seatings have no values.*seating 9, seating 18/,
    );
  });

  test("a grid can go by the items of a list", async () => {
    const game = {
      name: "race",
      players: 2,
      start: () => ({ state: { seat: 0, at: [0, 0] } }),
      toMove: ({ seat }) => seat,
      actions: () => [1, 2],
      play: ({ seat, at }, by) => ({ state: { seat: 1 - seat, at: at.with(seat, at[seat] + by) } }),
      result: ({ seat, at }) => (at[1 - seat] > 3 ? { winners: [1 - seat], points: [0, 0] } : undefined),
    };
    const { grid } = (await solve({ game, seats: ["optimal", "random"], by: ["at.0", "at.1"] })).results[0]
      .policy;
    expect([grid.rows[0], grid.columns[0], grid.cells[0][0]]).toEqual([["0"], "0", ["2"]]);
  });

  test("is shown in every format, and a fair seat's mean is 0 rather than rounding", {
    tags: ["full"],
  }, () => {
    const table = output("solve kuhn-poker -s honest -s bluff");
    expect(table).toMatch(
      /Who beats whom.*honest +│ 31\.9444% +33\.3333%.*advantage of each seat.*\n1 +33\.3333% +0\n/s,
    );
    expect(table.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(output("solve tic-tac-toe --format html")).toMatch(/Who beats whom.*<table class="grid">/s);
    expect(output("simulate tic-tac-toe -n 100 --format csv")).toMatch(
      /^game,strategy,objective,seating,seat,.*draw_rate,.*\ntic-tac-toe,random,,random vs random,0,/,
    );
    expect(output("solve pig-duel --seat hold-at:5..8 --seat hold-at:6 --rule target=10")).toMatch(
      /Best for winning: hold-at:8 in seat 0.*hold-at by its value/s,
    );
  });
});

test("Kuhn poker's honest players break even, and a bluff is worth what counting gives", {
  tags: ["full"],
}, () => {
  for (const exact of exactsOf("kuhn-poker -s honest")) expectExact(exact, { winRate: 1 / 3, meanPoints: 0 });
  // For two, with the 1: against the 2 a bluff wins 1 in two cases of three and loses 2 in one, and against the 3 it
  // loses 2, where a pass loses 1 to either. Only that hand changes, in one game of three.
  const [bluffing] = exactsOf("kuhn-poker --rule players=2 --seat bluff:1 --seat honest");
  const [honest] = exactsOf("kuhn-poker --rule players=2 --seat honest --seat honest");
  expect(bluffing.meanPoints - honest.meanPoints).toBeCloseTo(((2 / 3 - 2 / 3 - 2) / 2 + 1) / 3, 12);
  const [often] = exactsOf("kuhn-poker --seat bluff:1 --seat honest --seat honest");
  expect(often.measures.bluffs).toBeCloseTo(1 / 4, 12);
});

describe("long runs with seats", () => {
  const FILES = {
    "mine.mjs": 'export default ({ turnTotal }, { seat }) => (turnTotal > 8 + seat ? "hold" : "roll");',
  };
  const command = "simulate pig-duel --rule target=20 --seat hold-at:10 --seat ./mine.mjs --seed 1";

  test("are the same on any threads, on the general loop, and resumed from within a block", {
    tags: ["full"],
  }, () => {
    const cwd = scratch(FILES);
    const whole = resultsText(json(`${command} -n 1000007 --threads 1`, { cwd }));
    expect(resultsText(json(`${command} -n 1000007 --threads 2`, { cwd }))).toBe(whole);
    const part = json(`${command} -n 200003 --out run.json`, { cwd });
    expect(resultsText(json(`${command} -n 200003`, { cwd, env: { ODDSMITH_KERNELS: "off" } }))).toBe(
      resultsText(part),
    );
    expect(resultsText(json("simulate --resume run.json -n 1000007", { cwd }))).toBe(whole);
  });

  test("optimal is the same on any threads", { tags: ["full"] }, () => {
    const [one, two] = [1, 2].map((threads) =>
      json(
        `simulate pig-duel --rule target=20 -s optimal -s hold-at:9 -n 100k --seed 1 --threads ${threads}`,
      ),
    );
    expect(resultsText(two)).toBe(resultsText(one));
    expect(one.results.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test("reach a precision in every seat, and pool seat by seat", { tags: ["full"] }, () => {
    const cwd = scratch();
    const runs = [1, 2].map((seed) =>
      json(`simulate tic-tac-toe --precision 0.2% --seed ${seed} --out ${seed}.json`, { cwd }),
    );
    for (const { winRate } of runs[0].results) expect(winRate.high - winRate.low).toBeLessThanOrEqual(0.004);
    const { results } = json("report 1.json 2.json", { cwd });
    const countsOf = ({ games, wins, tally }) => [games, wins, tally.draws];
    for (const seat of [0, 1])
      expect(countsOf(results[seat])).toEqual(
        countsOf(runs[0].results[seat]).map((count, place) => count + countsOf(runs[1].results[seat])[place]),
      );
    const broken = { ...runs[0], results: runs[0].results.slice(1) };
    expectRefusal("report -", /all the seats of its seating/, { input: JSON.stringify(broken) });
  });
});
