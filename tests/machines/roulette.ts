// A visit to a roulette table: weighted outcomes, actions that are numbers, points that are fractional or
// negative, a cycle, and strategies with memory and with chance.
import { defineGame, draw, range, weighted } from "oddsmith";

type State = { chips: number; left?: true };
type Action = "leave" | number;
type Rules = { chips: number; goal: number; chipValue: number };

export default defineGame<State, Action, Rules>({
  name: "roulette",
  summary: "Bet chips on red, which wins 18 times in 38, until you reach the goal.",
  rules: {
    chips: { default: 10, min: 1, max: 1000, summary: "chips at the start" },
    goal: { default: 20, min: 2, max: 2000, summary: "chips that end the visit, won" },
    chipValue: { default: 2.5, min: 0, summary: "points for each chip gained" },
  },
  checkRules: ({ chips, goal }) =>
    goal <= chips ? "The goal must be above the chips. Raise it." : undefined,

  start: ({ chips }) => ({ state: { chips } }),
  actions: ({ chips }) => ["leave", range(1, chips)],
  play: ({ chips }, bet) =>
    bet === "leave"
      ? { state: { chips, left: true }, turns: 0 }
      : weighted([
          [18, { state: { chips: chips + bet }, note: "Red." }],
          [20, { state: { chips: chips - bet }, note: "Not red." }],
        ]),
  result: ({ chips, left }, rules) =>
    left || chips === 0 || chips >= rules.goal
      ? { won: chips >= rules.goal, points: (chips - rules.chips) * rules.chipValue }
      : undefined,

  strategies: {
    timid: () => 1,
    bold: ({ chips }, { rules }) => Math.min(chips, rules.goal - chips),
    whim: ({ chips }) => draw(1, chips, (bet) => bet),
    "d-alembert": {
      summary: "bet one more after a loss, and one less after a win",
      memory: 1,
      choose: ({ chips }, _context, bet) => Math.min(bet, chips),
      remember: (bet, { before, after }) => (after.chips < before.chips ? bet + 1 : Math.max(1, bet - 1)),
    },
  },
});
