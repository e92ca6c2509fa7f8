// Compares choices that doubles cannot tell apart. In a loop that ends rarely, they may differ greatly:
//
//   A fork leads up one of two ladders of 60 rungs, and any slip returns to the fork.
//   Leaning to the winning ladder gains 0.2 × 2^-59 in one step, which a double rounds away.
//   But a game passes the fork 2^59 times, so leaning raises the win rate from 0.5 to 0.7.
//
// So the policy's values are solved in wide floats, and a choice is judged by its advantage: the mean of
// (reward + value after - value before). That is accurate relative to the differences, however small they are.
import type { Objective, Work } from "@oddsmith/engine";
import { Budget, CYCLE_LIMITS, checkBudget } from "../budget.ts";
import { absolute, type Wide, type WideArithmetic, wideArithmetic } from "../graph/arithmetic.ts";
import { findComponents, membersOf } from "../graph/components.ts";
import { eliminate } from "../graph/eliminate.ts";
import { roundingError } from "../rounding.ts";
import type { CycleGraph, CyclePolicy } from "./cycle-graph.ts";

/** For each member, how its close choices compare with the policy's own. */
export interface Comparison {
  /** The choice with the greatest advantage, or the policy's own where none has any. */
  readonly better: CyclePolicy;
  /** The choices that have no disadvantage. */
  readonly tied: number[][];
}

/** The lowest digits of a solved value, which rounding may have spoilt. */
const SPOILT_BITS = 32;
/** The relative error of a listed chance. */
const CHANCE_ERROR = 2 ** -50;

/** `known` holds the objective's value of each state outside the cycle. */
export function* compareClosely(
  cycle: CycleGraph,
  policy: CyclePolicy,
  close: number[][],
  known: Float64Array,
  objective: Objective,
): Work<Comparison> {
  const { firstEdge, chance } = cycle.mdp;
  let least = 1;
  for (const choice of close.flat())
    for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
      least = Math.min(least, chance[edge]);
  // One step shrinks a difference by the least chance at most. So if no difference lies within `margin` bits
  // of the noise, then none is hidden below it.
  const margin = 80 + Math.ceil(-Math.log2(least));
  for (let bits = 2 * margin + SPOILT_BITS; ; bits *= 2) {
    checkBudget(bits, CYCLE_LIMITS.bits, "binary digits to compare, in a loop that ends too rarely");
    const wide = wideArithmetic(bits);
    const solved = yield* solveWide(cycle, policy, known, objective, wide);
    const comparison = yield* compareWithin(cycle, policy, close, {
      ...solved,
      wide,
      bits,
      margin,
      objective,
    });
    if (comparison) return comparison;
  }
}

interface Solved {
  readonly valueAt: (state: number) => Wide;
  /** The value without signs, which rounding errors are relative to. */
  readonly sizeAt: (state: number) => Wide;
}

function* solveWide(
  cycle: CycleGraph,
  policy: CyclePolicy,
  known: Float64Array,
  objective: Objective,
  wide: WideArithmetic,
): Work<Solved> {
  const { of, plus, times } = wide;
  const values = policy.map((choice) => of(objective === "points" ? cycle.mdp.reward[choice] : 0));
  const sizes = values.map(absolute);
  const graph = cycle.chainOf(policy, (place, chance, state) => {
    const gain = times(of(chance), of(known[state]));
    values[place] = plus(values[place], gain);
    sizes[place] = plus(sizes[place], absolute(gain));
  });
  const components = findComponents(graph);
  // The same elimination has already fitted the budget in doubles.
  const budget = new Budget(Infinity);
  for (let component = 0; component < components.count; component++)
    yield* eliminate(graph, membersOf(components, component), [values, sizes], budget, wide);
  return {
    valueAt: (state) => values[cycle.placeOf.get(state) ?? -1] ?? of(known[state]),
    sizeAt: (state) => sizes[cycle.placeOf.get(state) ?? -1] ?? of(Math.abs(known[state])),
  };
}

interface Precision extends Solved {
  readonly wide: WideArithmetic;
  readonly bits: number;
  readonly margin: number;
  readonly objective: Objective;
}

/** Undefined where more bits are needed. */
function* compareWithin(
  { mdp, members }: CycleGraph,
  policy: CyclePolicy,
  close: number[][],
  { valueAt, sizeAt, wide, bits, margin, objective }: Precision,
): Work<Comparison | undefined> {
  const { firstEdge, target, chance, reward, rewardSize } = mdp;
  const { of, plus, minus, times, log2 } = wide;
  const chanceError = of(CHANCE_ERROR);
  const better = [...policy];
  const tied = policy.map((choice) => [choice]);
  for (const [place, state] of members.entries()) {
    if (place % 16 === 15) yield;
    let toBeat = of(0);
    for (const choice of close[place]) {
      let advantage = of(objective === "points" ? reward[choice] : 0);
      let error = of(objective === "points" ? roundingError(rewardSize[choice]) : 0);
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
        const change = minus(valueAt(target[edge]), valueAt(state));
        const noise = Math.max(log2(sizeAt(target[edge])), log2(sizeAt(state))) - bits + SPOILT_BITS;
        if (log2(change) <= noise) continue;
        if (log2(change) < noise + margin) return undefined;
        const gain = times(of(chance[edge]), change);
        advantage = plus(advantage, gain);
        error = plus(error, times(chanceError, absolute(gain)));
      }
      if (choice === policy[place]) continue;
      if (plus(advantage, error).digits >= 0n) tied[place].push(choice);
      const least = minus(advantage, error);
      if (minus(least, toBeat).digits > 0n) [better[place], toBeat] = [choice, least];
    }
  }
  return { better, tied };
}
