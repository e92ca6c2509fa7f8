import { type Actions, type Chance, draw, type Result, range, type Step } from "@oddsmith/engine/author";

export type HighLowRules = {
  readonly points: number;
  readonly sides: number;
  readonly payout: number;
  readonly rounds: number;
  readonly goal: number | null;
};
/** `round` counts the rounds already played. */
export type HighLowView = { readonly points: number; readonly round: number };
export type Prediction = "high" | "low";
export type HighLowAction = "quit" | { readonly wager: number; readonly predict: Prediction };
export type State = HighLowView & { readonly quit?: true };

/** At this many points the bank is broken, which keeps every figure an exact integer. */
export const BANK = 1e12;

/** How many numbers are low, and so how many are high. With an odd count, the middle one is neither. */
export function half(sides: number): number {
  return sides >> 1;
}

export function isWin(drawn: number, predict: Prediction, sides: number): boolean {
  return predict === "low" ? drawn <= half(sides) : drawn > sides - half(sides);
}

export function start({ points }: HighLowRules): Step<State> {
  return { state: { points, round: 0 } };
}

export function actions({ points }: HighLowView): Actions<HighLowAction> {
  return ["quit", { wager: range(0, points), predict: "high" }, { wager: range(0, points), predict: "low" }];
}

export function play(
  { points, round }: State,
  action: HighLowAction,
  { sides, payout }: HighLowRules,
): Chance<Step<State>> {
  if (action === "quit") return { state: { points, round, quit: true }, turns: 0 };
  const win = { state: { points: points + payout * action.wager, round: round + 1 } };
  const loss = { state: { points: points - action.wager, round: round + 1 } };
  return draw(1, sides, (drawn) => (isWin(drawn, action.predict, sides) ? win : loss));
}

export function isWon(points: number, rules: HighLowRules): boolean {
  return rules.goal === null ? points > rules.points : points >= rules.goal;
}

export function result({ points, round, quit }: State, rules: HighLowRules): Result | undefined {
  const over = quit || points === 0 || points >= (rules.goal ?? BANK) || round >= rules.rounds;
  return over ? { won: isWon(points, rules), points } : undefined;
}
