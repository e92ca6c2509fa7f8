import { type HighLowAction, type HighLowRules, type HighLowView, half, kellyWager } from "@oddsmith/games";

/** Hints for High-Low where the solver cannot answer. They do not claim to be the best play. */
export class KellyCoach {
  /** How many wagers were above the Kelly wager, at it, and below it. */
  readonly wagers = { above: 0, at: 0, below: 0 };
  private readonly rules: HighLowRules;

  constructor(rules: HighLowRules) {
    this.rules = rules;
  }

  /** `wager` is undefined where the player has no edge. */
  advise({ points }: HighLowView): { winningSides: number; chance: number; wager: number | undefined } {
    const { sides } = this.rules;
    return { winningSides: half(sides), chance: half(sides) / sides, wager: kellyWager(points, this.rules) };
  }

  record(view: HighLowView, action: HighLowAction): void {
    if (action === "quit") return;
    const { wager = 0 } = this.advise(view);
    this.wagers[action.wager > wager ? "above" : action.wager < wager ? "below" : "at"]++;
  }
}
