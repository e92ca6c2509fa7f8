// `mcts` in games with secrets.

import fc from "fast-check";
import { simulate } from "oddsmith";
import { expect, test } from "vitest";
import { Catalog, planRows } from "../packages/catalog/src/index.ts";
import { Random } from "../packages/engine/src/index.ts";
import { nodeHost } from "../packages/node-host/src/index.ts";
import { LiveGame } from "../packages/play/src/index.ts";
import { example, json, oddsmith, output, scratch } from "./support/command.ts";
import { secretGame, secretPlans } from "./support/secret-games.ts";

const movesOf = (played, seat) =>
  played.match(new RegExp(`^Player ${seat + 1} (plays|checks|bets|folds|calls|raises)\\b.*`, "gm"));

test("two histories that its seat cannot tell apart give the same choice from the same seed", {
  tags: ["full"],
}, () => {
  // Seat 0 holds a jack or a king. With so few playouts, any use of that card would change some choices.
  const chosen = ["1,2", "3,2"].map((draws) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const { stdout } = oddsmith(
        `play leduc-poker --seat human --seat mcts:6 --draws ${draws},2 --seed ${seed}`,
        { input: "bet\n" },
      );
      return movesOf(stdout, 1)[0];
    }),
  );
  expect(chosen[1]).toEqual(chosen[0]);
  expect(new Set(chosen[0]).size).toBeGreaterThan(1);
});

test("nor does it matter which secret a state machine or a function holds, or how many draws it took", {
  tags: ["full"],
}, async () => {
  await fc.assert(
    fc.asyncProperty(secretPlans(2), async (plan) => {
      const catalog = new Catalog(nodeHost());
      const [row] = await planRows(catalog, { game: secretGame(plan), seats: ["random", "mcts:5"] });
      const match = catalog.matchOf(row);
      const choices = new Map();
      for (let deal = 0; deal < 12; deal++) {
        const draws = new Random(`deal ${deal}`);
        // Each search gets the same seed, and all else is drawn afresh.
        const coins = { pick: (among) => (among.high > 1 ? 7 : draws.pick(among)) };
        for (const game = new LiveGame({ ...match, draws, coins }); !game.result; ) {
          const { seat, seen, view } = game.situation;
          const [known, action] = [JSON.stringify([seen, view]), game.autoChoice()];
          if (seat === 1) expect(action).toBe(choices.get(known) ?? choices.set(known, action).get(known));
          game.act(action);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  ["take", (game, cards) => [game.take(cards), game.take(cards)]],
  ["shuffled", (game, cards) => game.shuffled(cards)],
  ["a deck", (game) => [game.deal("deck"), game.deal("deck")]],
])("it weighs each history by its chance, with %s", async (_, dealTwo) => {
  // Two of the three cards beside a shown 1 are 2s, but a 1 that is hidden is four times as sure to be hinted at.
  const game = {
    name: "odds",
    decks: {
      deck: [
        [2, { rank: 1 }],
        [2, { rank: 2 }],
      ],
    },
    run(play) {
      const [hidden, shown] = dealTwo(
        play,
        [1, 1, 2, 2].map((rank) => ({ rank })),
      );
      const isHinted = play.draw(1, 4) <= (hidden.rank === 1 ? 4 : 1);
      if (shown.rank === 2 || !isHinted) return {};
      play.measure("asked");
      const call = play.choose([1, 2], shown.rank);
      play.measure("calledOne", call === 1);
      return { points: +(call === hidden.rank) };
    },
  };
  const [{ measures }] = (await simulate({ game, strategies: ["mcts:300"], games: 160, seed: 1 })).results;
  expect(measures.calledOne.value / measures.asked.value).toBeGreaterThan(0.85);
});

test("it takes one of eight seats, and finds a history for a hand of many cards", { tags: ["full"] }, () => {
  const seats = `--seat mcts:30 ${"--seat honest ".repeat(7)}`;
  for (const args of [
    `kuhn-poker --rule players=8 ${seats} -n 20`,
    "thorns --rule players=4 -s mcts:10 -n 1",
  ]) {
    const { status, stderr } = oddsmith(`simulate ${args} --seed 1`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringMatching(/history/) });
  }
});

test("it plays on, and says so, where no history can be found", async () => {
  const notices = [];
  const scrambled = (number) => `code${Math.imul(number, 0x9e3779b1) >>> 0}`;
  const run = (game) => ({ points: game.choose([0, 1], scrambled(game.draw(1, 1e9))) });
  const onNotice = (text) => notices.push(text);
  const [row] = (
    await simulate({ game: { name: "code", run }, strategies: ["mcts:10"], games: 1, seed: 1, onNotice })
  ).results;
  expect(row.meanPoints.value).toBe(1);
  expect(notices.join()).toMatch(/does not always find a history/);
});

test("a mistake that only an imagined game meets is given its line", () => {
  const source = example("monty-hall.ts").replace(
    "const last =",
    'if (!stays) throw new Error("No switching.");\n    const last =',
  );
  const { status, stderr } = oddsmith("simulate mine.ts -s mcts -n 1", {
    cwd: scratch({ "mine.ts": source }),
  });
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^error: mine\.ts: run\(\) at mine\.ts:23.*No switching/),
  });
});

test("it wins a chip a hand from random in Leduc poker, and switches doors", { tags: ["full"] }, () => {
  const chips = [0, 1].map((seat) => {
    const seats = ["random", "random"].with(seat, "mcts:200").join(" --seat ");
    return json(`simulate leduc-poker --seat ${seats} -n 400 --seed 1`).results[seat].meanPoints.value;
  });
  expect((chips[0] + chips[1]) / 2).toBeGreaterThan(1);
  expect(json("simulate monty-hall -s mcts:200 -n 300 --seed 1").results[0].winRate.low).toBeGreaterThan(
    0.55,
  );
});

test("a person in a game too large to solve sees their own hand alone, and gets a search's hint", {
  tags: ["full"],
}, () => {
  const played = output("play thorns --seed 1", { input: "hint\n" }).replaceAll("\n", " ");
  const [, hand, rank, suit] = /Your hand: (.*?) Choose.*a search suggests (\d) of (\w+)/.exec(played);
  expect(hand).toContain(`[${rank} ${suit}]`);
  expect(played.match(/Your hand/g)).toHaveLength(1);
});
