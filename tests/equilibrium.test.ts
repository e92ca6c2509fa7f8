// Equilibria and exploitability, against trying every policy and against published values.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { report, simulate, solve } from "oddsmith";
import { describe, expect, test } from "vitest";
import {
  example,
  expectRefusal,
  json,
  oddsmith,
  output,
  ROOT,
  readJson,
  readText,
  resultsText,
  scratch,
} from "./support/command.ts";
import { expectExact } from "./support/reference.ts";
import { exploitabilityOf, historiesOf, moody, secretGame, secretPlans } from "./support/secret-games.ts";

const KUHN = "kuhn-poker --rule players=2";
/** As in OpenSpiel's tests. */
const LEDUC_VALUE = -0.085606424078;

const expectNear = ({ value, low, high }, truth) => expect(Math.abs(value - truth)).toBeLessThan(high - low);
const chanceIn = ({ mix, action: only }, action) =>
  mix ? (mix.find((own) => own.action === action)?.chance ?? 0) : +(only === action);

/** Rock wins double. */
const HANDS = {
  name: "hands",
  players: 2,
  objective: "points",
  run(game) {
    const hands = ["rock", "paper", "scissors"];
    const [first, second] = [0, 1].map((seat) => hands.indexOf(game.choose(hands, {}, seat)));
    const gain = [
      [0, -1, 2],
      [1, 0, -1],
      [-2, 1, 0],
    ][first][second];
    return { points: [gain, -gain] };
  },
  strategies: { rock: () => "rock" },
};

describe("in random games", () => {
  test("the policy that is listed can be exploited by just as much as is said", { tags: ["full"] }, () =>
    fc.assert(
      fc.asyncProperty(secretPlans(2), async (plan) => {
        const histories = historiesOf(plan);
        fc.pre(exploitabilityOf(plan, histories, moody) !== undefined);
        const { results } = await solve({
          game: secretGame(plan),
          strategies: ["equilibrium"],
          accuracy: 1e-4,
          policy: true,
        });
        const listed = ({ seat, view, seen, action }) => {
          const fits = (entry) =>
            entry.view === view && (!entry.seen || JSON.stringify(entry.seen) === JSON.stringify(seen));
          const entry = results[seat].policy.entries.find(fits);
          return entry ? chanceIn(entry, action) : 0;
        };
        // A game without choices is never solved.
        const { exploitability = 0 } = results[0].exact;
        expect(exploitability).toBeLessThanOrEqual(1e-4);
        expect(exploitability).toBeCloseTo(exploitabilityOf(plan, histories, listed), 10);
      }),
      { numRuns: 60 },
    ),
  );

  test("a fixed strategy's exploitability is that of the best of all replies", { tags: ["full"] }, () =>
    fc.assert(
      fc.asyncProperty(secretPlans(2), fc.constantFrom("moody", "random"), async (plan, strategy) => {
        const truth = exploitabilityOf(plan, historiesOf(plan), strategy === "moody" ? moody : () => 0.5);
        fc.pre(truth !== undefined);
        const { results } = await solve({
          game: secretGame(plan),
          strategies: [strategy],
          exploitability: true,
        });
        expect(results[0].exact.exploitability).toBeCloseTo(truth, 10);
      }),
      { numRuns: 60 },
    ),
  );
});

test("Kuhn poker is worth -1/18, and its second player bluffs and calls one time in three", () => {
  const [first, second] = json(
    `solve ${KUHN} --seat equilibrium --seat equilibrium --accuracy 1e-6 --policy`,
  ).results;
  expect(first.exact.exploitability).toBeLessThanOrEqual(1e-6);
  expect(Math.abs(first.exact.meanPoints + 1 / 18)).toBeLessThanOrEqual(2e-6);
  const at = (card, move) =>
    second.policy.entries.find(({ view }) => view.card === card && view.history[0] === move);
  expect(chanceIn(at(1, "pass"), "bet")).toBeCloseTo(1 / 3, 4);
  expect(chanceIn(at(2, "bet"), "call")).toBeCloseTo(1 / 3, 4);
  expect(output(`solve ${KUHN} -s optimal --policy`)).toMatch(
    /Exploitability: .*1 +\["pass"\] +pass 67%, bet 33%/s,
  );
  expect(output(`solve ${KUHN} -s equilibrium --policy --format csv`)).toMatch(
    /action,chance,.*,bet,0\.333/s,
  );
});

test("Leduc poker's value, and what random gives away", () => {
  const { results } = json("solve leduc-poker -s equilibrium -s random --accuracy 1e-5");
  expect(results[0].exact.exploitability).toBeLessThanOrEqual(1e-5);
  expect(Math.abs(results[0].exact.meanPoints - LEDUC_VALUE)).toBeLessThanOrEqual(2e-5);
  expect(results.at(-1).exact.exploitability).toBeCloseTo((2.0875 + 2.6597222) / 2, 6);
});

test("moves that are made at once are mixed, and a fixed one is shown where it loses", async () => {
  const solution = await solve({ game: HANDS, strategies: ["equilibrium", "rock"], policy: true });
  const { results } = solution;
  // Each hand is played in proportion to the stake between the other two.
  for (const [hand, chance] of [
    ["rock", 1 / 4],
    ["paper", 1 / 2],
    ["scissors", 1 / 4],
  ])
    expect(chanceIn(results[0].policy.entries[0], hand)).toBeCloseTo(chance, 3);
  const { exact, weaknesses } = results.at(-1);
  expect(exact.exploitability).toBeCloseTo(1, 12);
  expect(weaknesses).toMatchObject([
    { seat: 1, plays: [{ action: "rock", chance: 1 }], loss: expect.closeTo(1, 3) },
  ]);
  const run = await simulate({ game: HANDS, seats: ["equilibrium", "rock"], games: 20_000, seed: 1 });
  expectNear(run.results[0].meanPoints, 0);
  expect(await report([run])).toMatch(/Exploitability: \S+ points a game for equilibrium/);
});

test("a report names where a strategy loses most, and finds no lead over an equilibrium", () => {
  const text = output(`solve ${KUHN} -s equilibrium -s honest`);
  expect(text).toMatch(/Best for points: \w+ and \w+ are equal/);
  // A best reply folds the 2 to every bet, so a bluff with the 1 would win 2 more in one game of 6, and is due one time in 3.
  expect(text).toMatch(/Where honest loses most.*1 +card: 1, history:.* pass +pass 67%, bet.* 0\.1111/s);
});

test("in a game without secrets it is best play on both sides, which can be saved", () => {
  const cwd = scratch();
  const [best] = json("solve pig-duel --rule target=20 -s equilibrium --save-policy pig.policy", {
    cwd,
  }).results;
  expectExact(best.exact, { winRate: 0.615558549805 });
  expect(best.exact.exploitability).toBe(0);
  const [saved] = json("solve pig-duel --rule target=20 -s ./pig.policy --exploitability", { cwd }).results;
  expect(saved.exact.exploitability).toBeLessThan(1e-10);
});

describe("a saved equilibrium", () => {
  const saved = () => {
    const cwd = scratch({ "leduc.ts": example("leduc-poker.ts") });
    const [{ exact }] = json("solve leduc.ts -s equilibrium --accuracy 0.01 --save-policy rough.policy", {
      cwd,
    }).results;
    return { cwd, exact };
  };

  test("is exploited by optimal as much as it says", { tags: ["full"] }, () => {
    const { cwd, exact } = saved();
    const replies = [0, 1].map((seat) => {
      const seats = ["./rough.policy", "./rough.policy"].with(seat, "optimal");
      return json(`solve leduc.ts --seat ${seats.join(" --seat ")}`, { cwd }).results[seat].exact.meanPoints;
    });
    expect(exact.exploitability).toBeGreaterThan(0.001);
    expect((replies[0] + replies[1]) / 2).toBeCloseTo(exact.exploitability, 10);
    expect(json("solve leduc.ts -s ./rough.policy", { cwd }).results[0].exact).toEqual(exact);
  });

  test("gives hints, and after an edit to the game, claims no more than it can", { tags: ["full"] }, () => {
    const { cwd } = saved();
    const play = () =>
      oddsmith("play leduc.ts --seat caller --seat human --policy rough.policy --draws 1,2 --seed 1", {
        cwd,
      });
    expect(play().stdout).toMatch(/Hint: the best .*\n +check: .*points/s);
    writeFileSync(join(cwd, "leduc.ts"), example("leduc-poker.ts").replace("? RANKS.length", "? -1"));
    expect(play()).toMatchObject({
      stdout: expect.stringMatching(/rough.policy suggests/),
      stderr: expect.stringMatching(/another version/),
    });
    expect(json("solve leduc.ts -s ./rough.policy", { cwd }).results[0].exact.exploitability).toBeUndefined();
  });
});

test("a person plays it, and a hint gives its mix", () => {
  const played = output(`play ${KUHN} --seat equilibrium --seat human --draws 2,1 --seed 1 --hints`, {
    input: "bet\nn\n",
  });
  // The 1 loses its chip by passing, and a bluff does just as well.
  expect(played).toMatch(
    /a mix: pass 67%, bet 33%\.\n +pass: -(1|0\.9999\d+|1\.0000\d+) point.*\n +bet: +-(1|0\.999\d+|1\.000\d+) point/,
  );
  expect(played).toMatch(/You made the best choice in 1 of 1/);
});

test("a review takes what is too near to tell for a tie", () => {
  // Every hand is worth 0 against the equilibrium, the last to within 1e-9.
  const source = `export default { name: "hands", players: 2, run(game) {
    const [first, second] = [game.choose([0, 1, 2, 3], {}, 0), game.choose([0, 1, 2], {}, 1)];
    const gain = [[0, -1, 2], [1, 0, -1], [-2, 1, 0], [0, -1, 2 - 1e-9]][first][second];
    return { points: [gain, -gain] }; } };`;
  const played = output("play hands.mjs --seat human --seat optimal --hints --seed 1", {
    cwd: scratch({ "hands.mjs": source }),
    input: "3\nn\n",
  });
  expect(played).toMatch(/1 \(50%\).*3: 0 points.*best choice in 1 of 1/s);
});

test("a run is the same on any threads, and is extended with its accuracy", { tags: ["full"] }, () => {
  const cwd = scratch();
  const args = "simulate leduc-poker --seat equilibrium --seat optimal --accuracy 0.02 --seed 1";
  const whole = json(`${args} -n 300k --threads 2`);
  output(`${args} -n 120k --threads 1 --out run.json`, { cwd });
  output("simulate --resume run.json -n 300k --threads 1", { cwd });
  expect(resultsText(readJson(cwd, "run.json"))).toBe(resultsText(whole));
  expectNear(whole.results[0].meanPoints, whole.results[0].exact.meanPoints);
  expect(whole.results[0].exact.meanPoints).toBeLessThan(LEDUC_VALUE);
});

test("a solve that is stopped keeps what it has", async () => {
  const path = join(scratch(), "stopped.policy");
  const stopping = new AbortController();
  const onProgress = ({ exploitability }) => exploitability < 1e-3 && stopping.abort();
  const options = { game: "leduc-poker", strategies: ["equilibrium"], accuracy: 1e-10, savePolicy: path };
  const error = await solve({ ...options, signal: stopping.signal, onProgress }).catch((thrown) => thrown);
  const [{ exact, warnings }] = error.solution.results;
  expect(error.name).toBe("AbortError");
  expect(warnings).toEqual([expect.stringMatching(/stopped short of the accuracy of 1e-10/)]);
  expect(Math.abs(exact.meanPoints - LEDUC_VALUE)).toBeLessThan(2 * exact.exploitability);
  expect(readJson(path).exploitability).toBe(exact.exploitability);
});

test("a large one's values against itself are those of listing it whole", { tags: ["full"] }, () => {
  const cwd = scratch({ "dice.ts": readText(ROOT, "benchmarks", "games", "liars-dice.ts") });
  const [{ exact }] = json("solve dice.ts -s equilibrium --save-policy dice.policy", { cwd }).results;
  expectExact(json("solve dice.ts -s ./dice.policy", { cwd }).results[0].exact, exact);
});

describe("is refused, with the reason and what to use,", () => {
  const game = (body) =>
    `export default { name: "odd", players: 2, objective: "points", run(game) { ${body} } };`;
  const files = {
    "generous.mjs": game("return { points: [game.choose([0, 1], {}, 0), game.choose([0, 1], {}, 1)] };"),
    "rake.mjs": game(
      "if (game.choose([0, 1], {}, 0)) game.reward([-1, 0]); game.choose([0, 1], {}, 1); return {};",
    ),
    "again.mjs": game(`for (;;) { const [a, b] = [0, 1].map((seat) => game.choose([0, 1], {}, seat));
      if (a === b || game.draw(0, 1)) return { points: a === b ? [1, -1] : [-1, 1] }; }`),
  };
  test.each([
    ["solve kuhn-poker -s equilibrium", /more than two seats.*no equilibrium.*--seat optimal.*mcts/],
    ["solve monty-hall -s equilibrium", /for two seats.*Use optimal/],
    ["solve kuhn-poker --exploitability", /Exploitability is for two seats/],
    ["solve generous.mjs -s equilibrium --objective win-rate", /never says who has won.*--objective points/],
    [
      "solve generous.mjs -s equilibrium",
      /not always the other's loss: their points add up to 0 .* and to 1.*best reply/,
    ],
    ["simulate rake.mjs -s equilibrium", /add up to 0 on one way to a position, and to -1/],
    ["solve again.mjs -s equilibrium", /has secrets, and can come back.*Limit the rounds/],
    ["solve thorns --rule players=2 -s equilibrium", /over the solver's budget.*mcts/],
    ["solve leduc-poker -s equilibrium --accuracy 0", /--accuracy cannot be "0"/],
    ["solve leduc-poker -s equilibrium --accuracy 1e-14", /lost in rounding/],
    ["solve leduc-poker -s random --accuracy 0.1", /no seat plays one/],
    ["solve kuhn-poker -s optimal -s honest --save-policy best.policy", /one seat of one seating/],
  ])("for %s", (args, message) => expectRefusal(args, message, { cwd: scratch(files) }));
});
