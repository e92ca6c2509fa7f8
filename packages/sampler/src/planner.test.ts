import { expect, test } from "vitest";
import { planBlock, planExactValues } from "./planner.ts";

const USERS_GAME = {
  hasWebAssembly: true,
  hasOwnKernel: false,
  hasDecks: false,
  hasSearch: false,
  hasUserCode: true,
  isBuiltInGame: false,
  effort: "high",
  allowance: Infinity,
};

test.each([
  ["a user's first block", {}, 0, "filling", false],
  ["a first block in a run of many short rows", { allowance: 1000 }, 0, "general", false],
  ["a later block", {}, 1000, "filling", true],
  ["a game with decks", { hasDecks: true }, 1e6, "filling", false],
  ["a search", { hasSearch: true }, 1e6, "general", false],
  ["no WebAssembly", { hasWebAssembly: false }, 1e6, "general", false],
  ["a game's own kernel, early on", { hasOwnKernel: true, hasUserCode: false }, 1000, "own", false],
])("%s", (_, facts, gamesBefore, kernel, triesTable) => {
  const plan = planBlock({ ...USERS_GAME, ...facts }, gamesBefore);
  expect([plan.kernel, plan.tableMoves > 0]).toEqual([kernel, triesTable]);
});

test("the size of a run has no bearing on which blocks get a complete table", () => {
  for (const gamesBefore of [0, 1000, 100_000])
    expect(planBlock({ ...USERS_GAME, effort: "low", allowance: 10 }, gamesBefore).tableMoves).toBe(
      planBlock(USERS_GAME, gamesBefore).tableMoves,
    );
});

test("exact values never take more than a row's allowance", () => {
  const { moves, byClock, lastMoves } = planExactValues({ ...USERS_GAME, allowance: 700 });
  expect([moves, byClock, lastMoves(1, true)]).toEqual([700, false, 700]);
});
