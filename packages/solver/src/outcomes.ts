import { type Chance, isDraw, totalWeight } from "@oddsmith/engine";
import { type Budget, checkBudget, SOLVER_BUDGET } from "./budget.ts";
import { LEAST_CHANCE } from "./rounding.ts";

/** A number that leads where the one before it did is far cheaper than a move. */
const COST_OF_A_NUMBER = 1 / 64;

/**
 * Visits everything that a chance can lead to, with its probability times `share`.
 * Neighbouring numbers that give the very same object are visited as one.
 */
export function forEachOutcome<T>(
  chance: Chance<T>,
  share: number,
  budget: Budget,
  visit: (outcome: T, probability: number) => void,
  depth = 0,
): void {
  if (!isDraw(chance)) {
    budget.spend(1);
    visit(chance, Math.max(share, LEAST_CHANCE));
    return;
  }
  const { low, high, weights, next } = chance;
  checkBudget(depth + 1, SOLVER_BUDGET.nestedDraws, "draws in one move");
  budget.spend((high - low + 1) * COST_OF_A_NUMBER);
  const total = weights === undefined ? high - low + 1 : totalWeight(weights);
  let run: Chance<T> = chance;
  let runWeight = 0;
  for (let drawn = low; drawn <= high; drawn++) {
    const weight = weights === undefined ? 1 : weights[drawn - low];
    if (weight === 0) continue;
    const outcome = next(drawn);
    if (outcome !== run && runWeight > 0) {
      forEachOutcome(run, (share * runWeight) / total, budget, visit, depth + 1);
      runWeight = 0;
    }
    run = outcome;
    runWeight += weight;
  }
  forEachOutcome(run, (share * runWeight) / total, budget, visit, depth + 1);
}
