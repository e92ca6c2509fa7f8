import type { ExactContext } from "@oddsmith/engine";
import type { Strategy } from "@oddsmith/engine/author";
import type { Ratio } from "@oddsmith/engine/common";
import { BANK, type HighLowAction, type HighLowRules, type HighLowView, type Prediction } from "./rules.ts";
import { kellyWager, share } from "./wagers.ts";

type HighLowStrategy = Strategy<HighLowView, HighLowAction, HighLowRules, number>;

const WAGER = { default: 100, min: 0, max: BANK };

const high = (wager: number): HighLowAction => ({ wager, predict: "high" });

const always = (predict: Prediction): HighLowStrategy => ({
  summary: `wager the value on ${predict}, or all that is left`,
  value: WAGER,
  choose: ({ points }, { value }) => ({ wager: Math.min(value, points), predict }),
});

export const strategies: Record<string, HighLowStrategy> = {
  "always-high": always("high"),
  "always-low": always("low"),
  martingale: {
    summary: "wager the value after a win, twice the last wager after a loss",
    value: WAGER,
    // The wager that was just lost, or 0.
    memory: 0,
    choose: ({ points }, { value }, lost) => high(Math.min(lost > 0 ? 2 * lost : value, points)),
    remember: (_, { before, after }) => Math.max(0, before.points - after.points),
  },
  fraction: {
    summary: "wager that share of the points (0.29 or 5/26), at least 1",
    value: { min: 0, max: 1 },
    choose: ({ points }, context) => {
      const { numerator, denominator } = (context as ExactContext<HighLowRules>).ratio as Ratio;
      return high(share(points, numerator, denominator));
    },
  },
  kelly: {
    summary: "wager the Kelly fraction; quit at once without an edge",
    choose: ({ points }, { rules }) => {
      const wager = kellyWager(points, rules);
      return wager === undefined ? "quit" : high(wager);
    },
  },
  "all-in": { summary: "wager everything", choose: ({ points }) => high(points) },
  bold: {
    summary: "the least wager that reaches the goal, or everything; needs goal",
    choose: ({ points }, { rules }) =>
      high(Math.min(points, Math.ceil(((rules.goal ?? BANK) - points) / rules.payout))),
  },
};
