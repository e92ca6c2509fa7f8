import { counted } from "@oddsmith/engine/common";
import type { HighLowAction, HighLowRules, HighLowView } from "@oddsmith/games";
import { type Adviser, KellyCoach } from "@oddsmith/play";
import { exactPercent } from "@oddsmith/results";
import { explain } from "../dialogue.ts";
import { Hints } from "./hints.ts";

export interface HighLowHints {
  readonly beforeWager: (view: HighLowView) => void;
  readonly beforePlayingOn: (view: HighLowView) => void;
  readonly record: (view: HighLowView, action: HighLowAction) => void;
  readonly review: () => void;
}

/** `horizon` is the rounds that the solver looks ahead, where the player's own are without limit. */
export function solverHints(adviser: Adviser, horizon: number | undefined): HighLowHints {
  const coach = new Hints(adviser);
  const solved = (view: HighLowView): HighLowView => (horizon === undefined ? view : { ...view, round: 0 });
  if (horizon !== undefined)
    explain(`Hints give the chance of reaching the goal within ${horizon} more rounds.`, "cyan");
  return {
    beforeWager: (view) => {
      const wagers = new Set([0, 0.1, 0.25, 0.5, 1].map((share) => Math.floor(share * view.points)));
      coach.printAdvice(
        solved(view),
        [...wagers].map((wager) => ({ wager, predict: "high" })),
      );
      explain("  High and low are equally likely.", "dim");
    },
    beforePlayingOn: (view) => coach.printAdvice(solved(view), ["quit"]),
    record: (view, action) => coach.record(solved(view), action),
    review: () => coach.printReview(),
  };
}

export function kellyHints(rules: HighLowRules): HighLowHints {
  const { sides, payout } = rules;
  const coach = new KellyCoach(rules);
  return {
    beforeWager: (view) => {
      const { winningSides, chance, wager } = coach.advise(view);
      const odds = `the odds of this round are ${winningSides} in ${sides} (${exactPercent(chance)}), high or low, and a win pays ${payout} to 1.`;
      explain(`Hint: ${odds} The Kelly wager is ${wager ?? "0, since you have no edge"}.`, "cyan");
    },
    beforePlayingOn: () => {},
    record: (view, action) => coach.record(view, action),
    review: () => {
      const { above, at, below } = coach.wagers;
      const rounds = above + at + below;
      if (rounds > 0)
        explain(
          `You made the Kelly wager in ${at} of ${counted(rounds, "round")}, more in ${above} and less in ${below}.`,
          "cyan",
        );
    },
  };
}
