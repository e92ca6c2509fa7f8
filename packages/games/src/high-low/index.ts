import type { BuiltInGame } from "@oddsmith/engine";
import { kernel } from "./kernel.ts";
import {
  actions,
  BANK,
  type HighLowAction,
  type HighLowRules,
  play,
  result,
  type State,
  start,
} from "./rules.ts";
import { strategies } from "./strategies.ts";

export const highLow: BuiltInGame<State, HighLowAction, HighLowRules> = {
  name: "high-low",
  summary: "Wager points on whether the next number is high or low.",
  rules: {
    points: { default: 1000, min: 1, max: BANK - 1, summary: "points at the start" },
    sides: { default: 13, min: 1, max: 1e6, summary: "a draw is from 1 to sides" },
    payout: { default: 2, min: 1, max: 1000, summary: "a win adds payout × wager" },
    rounds: { default: 100, min: 1, max: 1e6, summary: "the most rounds in a game" },
    goal: { default: null, min: 2, max: BANK, summary: "points that end the game, won" },
  },
  checkRules: ({ points, goal }) =>
    goal !== null && goal <= points
      ? `The rule goal (${goal}) must be above points (${points}). Raise goal or lower points.`
      : undefined,
  start,
  actions,
  play,
  result,
  score: ({ points }) => points,
  strategies,
  lineUp: ["always-high", "always-low", "martingale", "fraction:0.1", "kelly", "all-in", "bold"],
  objective: ({ goal }) => (goal === null ? "points" : "win-rate"),
  missingRule: (strategy, { goal, points }) =>
    goal === null && (strategy === "bold" || strategy === "optimal")
      ? { rule: "goal", example: Math.min(2 * points, BANK) }
      : undefined,
  clock: {
    limit: ({ rounds }) => rounds,
    read: ({ round }) => round,
    set: (state, round) => ({ ...state, round }),
  },
  pointsRange: ({ goal, payout }) => [0, ((goal ?? BANK) - 1) * (payout + 1)],
  kernel,
};
