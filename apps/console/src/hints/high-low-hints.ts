import { counted } from "@oddsmith/engine";
import { type HighLowAction, type HighLowRules, type HighLowView, half, kellyWager } from "@oddsmith/games";
import { exactPercent } from "@oddsmith/results";
import { explain } from "../dialogue.ts";
import type { Adviser } from "./adviser.ts";
import { Coach } from "./coach.ts";

export interface HighLowHints {
  readonly beforeWager: (view: HighLowView) => void;
  readonly beforePlayingOn: (view: HighLowView) => void;
  readonly record: (view: HighLowView, action: HighLowAction) => void;
  readonly review: () => void;
}

/** `horizon` is the rounds that the solver looks ahead, where the player's own are without limit. */
export function solverHints(adviser: Adviser, horizon: number | undefined): HighLowHints {
  const coach = new Coach(adviser);
  const solved = (view: HighLowView): HighLowView => (horizon === undefined ? view : { ...view, round: 0 });
  if (horizon !== undefined)
    explain(`Hints give the chance of reaching the goal within ${horizon} more rounds.`, "cyan");
  return {
    beforeWager: (view) => {
      const wagers = new Set([0, 0.1, 0.25, 0.5, 1].map((share) => Math.floor(share * view.points)));
      coach.advise(
        solved(view),
        [...wagers].map((wager) => ({ wager, predict: "high" })),
      );
      explain("  High and low are equally likely.", "dim");
    },
    beforePlayingOn: (view) => coach.advise(solved(view), ["quit"]),
    record: (view, action) => coach.record(solved(view), action),
    review: () => coach.review(),
  };
}

/** For where the solver cannot answer. They do not claim to be the best play. */
export function kellyHints(rules: HighLowRules): HighLowHints {
  const { sides, payout } = rules;
  const wagers = { above: 0, at: 0, below: 0 };
  return {
    beforeWager: ({ points }) => {
      const kelly = kellyWager(points, rules);
      const odds = `the odds of this round are ${half(sides)} in ${sides} (${exactPercent(half(sides) / sides)}), high or low, and a win pays ${payout} to 1.`;
      explain(`Hint: ${odds} The Kelly wager is ${kelly ?? "0, since you have no edge"}.`, "cyan");
    },
    beforePlayingOn: () => {},
    record: ({ points }, action) => {
      if (action === "quit") return;
      const kelly = kellyWager(points, rules) ?? 0;
      wagers[action.wager > kelly ? "above" : action.wager < kelly ? "below" : "at"]++;
    },
    review: () => {
      const { above, at, below } = wagers;
      const rounds = above + at + below;
      if (rounds > 0)
        explain(
          `You made the Kelly wager in ${at} of ${counted(rounds, "round")}, more in ${above} and less in ${below}.`,
          "cyan",
        );
    },
  };
}
