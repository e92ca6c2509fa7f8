// Best play by what a seat can know, against trying every policy and against published values.

import fc from "fast-check";
import { deal, draw, simulate, solve } from "oddsmith";
import { describe, expect, test } from "vitest";
import { expectRefusal, json, oddsmith, output, resultsText, scratch } from "./support/command.ts";
import { expectExact } from "./support/reference.ts";
import { bestOfAllPolicies, historiesOf, moody, secretGame, secretPlans } from "./support/secret-games.ts";

const exactOf = (args, seat = 0, options = {}) => json(`solve ${args}`, options).results[seat].exact;
const expectNear = ({ value, low, high }, truth) => expect(Math.abs(value - truth)).toBeLessThan(high - low);

test.each([1, 2, 3])(
  "optimal does as well as the best of all policies, and no better, with %i seats",
  (seats) =>
    fc.assert(
      fc.asyncProperty(
        secretPlans(seats),
        fc.nat(Math.min(1, seats - 1)),
        fc.constantFrom("moody", "random"),
        async (plan, hero, other) => {
          const payoffOf = ({ points, winner }) =>
            plan.objective === "points" ? (1 - 2 * hero) * points : +(winner === hero);
          const best = bestOfAllPolicies(
            historiesOf(plan),
            hero,
            other === "moody" ? moody : () => 0.5,
            payoffOf,
          );
          fc.pre(best !== undefined);
          const { results } = await solve({
            game: secretGame(plan),
            seats: Array(seats).fill(other).with(hero, "optimal"),
          });
          expect(results[hero].exact[plan.objective === "points" ? "meanPoints" : "winRate"]).toBeCloseTo(
            best,
            10,
          );
        },
      ),
      { numRuns: 60 },
    ),
);

describe("published values", () => {
  test("Monty Hall is won two times in three, and one in three where the host does not know", () => {
    const [knowing, guessing] = json(
      "solve monty-hall -s optimal --rule hostKnows=true --rule hostKnows=false",
    ).results;
    expectExact(knowing.exact, { winRate: 2 / 3 });
    expectExact(guessing.exact, { winRate: 1 / 3 });
  });

  // The figures are those of OpenSpiel's tests.
  test("the best replies to random in Kuhn and Leduc poker", () => {
    expectExact(exactOf("kuhn-poker --rule players=2 --seat optimal --seat random"), { meanPoints: 1 / 2 });
    expectExact(exactOf("leduc-poker --seat optimal --seat random"), { meanPoints: 2.0875 });
    expect(exactOf("leduc-poker --seat random --seat optimal", 1).meanPoints).toBeCloseTo(2.6597222, 7);
  });

  test("a face-down card leaves blackjack's edge as it is", { tags: ["full"] }, () => {
    expectExact(exactOf("hole-card -s optimal --rule splitting=false"), { meanPoints: -0.010867422745406 });
    expectExact(exactOf("hole-card -s optimal"), { meanPoints: -0.005703880122735899 });
  });
});

test("a seat that knows all there is to know is not refused for what the other hides", async () => {
  const game = {
    name: "laid-down",
    players: 2,
    decks: {
      deck: [
        [1, "blank"],
        [1, "prize"],
      ],
    },
    start: () => ({ state: { laid: [], card: "" } }),
    toMove: ({ laid }) => laid.length,
    view: (_state, _rules, seat) => seat,
    actions: () => ["high", "low"],
    play: ({ laid }, action) =>
      laid.length === 0
        ? { state: { laid: [action], card: "" } }
        : deal("deck", (card) => ({ state: { laid: [...laid, action], card } })),
    result: ({ laid, card }) =>
      card ? { winners: [laid[0] === laid[1] && card === "prize" ? 0 : 1], points: [0, 0] } : undefined,
  };
  expectExact((await solve({ game, seats: ["optimal", () => "low"] })).results[0].exact, { winRate: 1 / 2 });
});

test("optimal reads an opponent's memory from its play, in a game that hides nothing", async () => {
  // The opponent tosses a coin, and then always lays the other side from its last. Only the first round is a guess.
  const game = {
    name: "calls",
    players: 2,
    objective: "points",
    start: () => ({ state: { move: 0 } }),
    toMove: ({ move }) => move % 2,
    actions: () => [0, 1],
    play: ({ move, call }, side) =>
      move % 2 === 0
        ? { state: { move: move + 1, call: side } }
        : { state: { move: move + 1 }, reward: [+(side === call), 0] },
    result: ({ move }) => (move === 8 ? { winners: [], points: [0, 0] } : undefined),
  };
  const alternating = {
    memory: null,
    remember: (_, { action }) => action,
    choose: (_view, _context, last) => (last === null ? draw(0, 1, (side) => side) : 1 - last),
  };
  expectExact((await solve({ game, seats: ["optimal", alternating] })).results[0].exact, { meanPoints: 3.5 });
});

describe("a game that can go round and round", () => {
  const listening = (hears) => ({
    name: "tiger",
    run(game) {
      const tiger = game.draw(0, 1);
      for (;;) {
        const action = game.choose(["listen", 0, 1]);
        if (action !== "listen") return { points: action === tiger ? -100 : 10 };
        game.reward(-1);
        game.show(hears(game, tiger));
      }
    },
  });

  test("is solved where its beliefs come to an end", async () => {
    // Listening until one side leads by k is a gambler's ruin, with a closed form for its length and its end.
    const worth = (k) => {
      const right = 1 / (1 + (15 / 85) ** k);
      return 10 * right - 100 * (1 - right) - (k * (2 * right - 1)) / 0.7;
    };
    const game = listening((play, tiger) =>
      play.weighted([
        [85, tiger],
        [15, 1 - tiger],
      ]),
    );
    expectExact((await solve({ game })).results[0].exact, {
      meanPoints: Math.max(...[1, 2, 3, 4, 5].map(worth)),
    });
  });

  test("is refused where they do not", () => {
    const odds = [
      [2, 3, 5, 7],
      [11, 13, 17, 19],
    ];
    const game = listening((play, tiger) =>
      play.weighted(odds[tiger].map((weight, sound) => [weight, sound])),
    );
    return expect(solve({ game })).rejects.toThrow(/no end of different beliefs.*such as mcts/);
  });
});

describe("the best reply", () => {
  const SEATS = "leduc-poker --seat cautious --seat";

  test("is simulated alike on any threads, and saved for its seat", { tags: ["full"] }, () => {
    const cwd = scratch();
    const best = exactOf(`${SEATS} optimal --save-policy reply.policy`, 1, { cwd });
    expectExact(exactOf(`${SEATS} ./reply.policy`, 1, { cwd }), best);
    const [one, two] = [1, 2].map((threads) =>
      json(`simulate ${SEATS} optimal -n 300k --seed 1 --threads ${threads}`),
    );
    expect(resultsText(two)).toBe(resultsText(one));
    expectNear(one.results[1].meanPoints, best.meanPoints);
    expectRefusal("solve leduc-poker -s ./reply.policy", /policy for seat 1, and cannot take seat 0/, {
      cwd,
    });
    expectRefusal(
      "solve leduc-poker --seat random --seat ./reply.policy",
      /no plan.*against other strategies/,
      { cwd },
    );
  });

  test("gives hints that follow from what the others did", () => {
    // `honest` bets with the 3 alone, so a call with the 2 is sure to lose.
    const played = output(
      "play kuhn-poker --rule players=2 --seat honest --seat human --draws 3,2 --seed 1 --hints",
      { input: "call\nn\n" },
    );
    expect(played).toMatch(
      /best choice for points is fold\.\n +fold: 0% to win, -1 point .*\n +call: 0% to win, -2 points/,
    );
    expect(played.replaceAll("\n", " ")).toMatch(
      /costliest was call in place of fold, which gave up 1 point /,
    );
  });
});

test("a hint that is asked for is the same wherever the car is", () => {
  const [staying, switching] = ["1,1", "3,1"].map((draws) => {
    const { stdout } = oddsmith(`play monty-hall --draws ${draws}`, { input: "1\nhint\n" });
    return stdout;
  });
  expect(staying).toMatch(
    /opens door 2.*is switch\.\n +stay: +33\.3333% to win\n +switch: 66\.6667% to win/s,
  );
  expect(switching).toBe(staying);
});

test("a state machine's step shows every seat something", () => {
  const source = (show) => `import { draw } from "oddsmith";
    export default { name: "guess", start: () => draw(1, 4, (card) => ({ state: { card }, show: ${show} })), view: () => "calling",
      actions: () => [1, 2, 3, 4], play: ({ card }, call) => ({ state: { won: card === call } }),
      result: ({ won }) => (won === undefined ? undefined : { won, points: +won }) };`;
  const cwd = scratch({ "half.mjs": source("{ isHigh: card > 2 }"), "odd.mjs": source("new Set()") });
  expectExact(exactOf("half.mjs", 0, { cwd }), { winRate: 1 / 2 });
  expectNear(json("simulate half.mjs -n 100k --seed 1", { cwd }).results[0].winRate, 1 / 2);
  expect(output("play half.mjs --draws 3", { cwd })).toMatch(/Shown: is high yes/);
  expectRefusal("solve odd.mjs", /start\(\).*Set is not plain data/, { cwd });
});

test("the order of the fields in what is shown tells nothing", async () => {
  const run = (game) => {
    const coin = game.draw(0, 1);
    game.show(coin ? { a: 1, b: 2 } : { b: 2, a: 1 });
    return { won: game.choose([0, 1]) === coin };
  };
  expectExact((await solve({ game: { name: "order", run } })).results[0].exact, { winRate: 1 / 2 });
  const [row] = (
    await simulate({ game: { name: "order", run }, strategies: ["mcts:10"], games: 200, seed: 1 })
  ).results;
  expectNear(row.winRate, 1 / 2);
});
