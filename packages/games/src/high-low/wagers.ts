import { type Ratio, ratio } from "@oddsmith/engine/common";
import { type HighLowRules, half } from "./rules.ts";

/** The Kelly fraction p - (1 - p) / payout, times sides × payout. It is 0 or less where there is no edge. */
function kellyNumerator({ sides, payout }: HighLowRules): number {
  return half(sides) * (payout + 1) - sides;
}

/** Undefined where there is no edge. */
export function kellyFraction(rules: HighLowRules): Ratio | undefined {
  const numerator = kellyNumerator(rules);
  return numerator > 0 ? ratio(BigInt(numerator), BigInt(rules.sides * rules.payout)) : undefined;
}

/** floor(points × numerator / denominator) exactly, and at least 1. */
export function share(points: number, numerator: number | bigint, denominator: number | bigint): number {
  const product = points * Number(numerator);
  const wager =
    product <= Number.MAX_SAFE_INTEGER
      ? Math.floor(product / Number(denominator))
      : Number((BigInt(points) * BigInt(numerator)) / BigInt(denominator));
  return Math.max(1, wager);
}

/** Undefined where there is no edge. */
export function kellyWager(points: number, rules: HighLowRules): number | undefined {
  const numerator = kellyNumerator(rules);
  return numerator > 0 ? share(points, numerator, rules.sides * rules.payout) : undefined;
}
