import { counted } from "@oddsmith/engine/common";
import { type HighLowAction, type HighLowRules, type HighLowView, half, kellyWager } from "@oddsmith/games";
import { exactPercent } from "@oddsmith/results";

/** Hints for High-Low where the solver cannot answer. They do not claim to be the best play. */
export class KellyCoach {
  /** How many wagers were above the Kelly wager, at it, and below it. */
  private readonly wagers = { above: 0, at: 0, below: 0 };
  private readonly rules: HighLowRules;

  constructor(rules: HighLowRules) {
    this.rules = rules;
  }

  advice({ points }: HighLowView): string {
    const { sides, payout } = this.rules;
    const odds = `${half(sides)} in ${sides} (${exactPercent(half(sides) / sides)}), high or low`;
    return `the odds of this round are ${odds}, and a win pays ${payout} to 1. The Kelly wager is ${kellyWager(points, this.rules) ?? "0, since you have no edge"}.`;
  }

  record({ points }: HighLowView, action: HighLowAction): void {
    if (action === "quit") return;
    const wager = kellyWager(points, this.rules) ?? 0;
    this.wagers[action.wager > wager ? "above" : action.wager < wager ? "below" : "at"]++;
  }

  /** Undefined before the first wager. */
  review(): string | undefined {
    const { above, at, below } = this.wagers;
    const rounds = above + at + below;
    return rounds > 0
      ? `You made the Kelly wager in ${at} of ${counted(rounds, "round")}, more in ${above} and less in ${below}.`
      : undefined;
  }
}
