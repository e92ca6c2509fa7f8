// Best play on both sides of a game for two, where seat 0 raises a value and seat 1 lowers it. Outside cycles, that
// is backward induction.

import { Pace, type Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { findComponents, membersOf } from "../graph/components.ts";
import { roundingError } from "../rounding.ts";
import { type Duel, DuelCycle } from "./duel-cycle.ts";
import { isTied } from "./ties.ts";

function settle({ mdp, signs, reward, rewardSize, values, best }: Duel, state: number): void {
  const { firstChoice, firstEdge, target, chance } = mdp;
  const sign = signs[state];
  let [most, ofBest, largest] = [-Infinity, -Infinity, 0];
  for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
    let worth = reward[choice];
    let size = rewardSize[choice];
    for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
      worth += chance[edge] * values[target[edge]];
      size += chance[edge] * Math.abs(values[target[edge]]);
    }
    largest = Math.max(largest, size);
    most = Math.max(most, sign * worth);
    if (isTied(ofBest, most, roundingError(largest))) continue;
    best[state] = choice;
    ofBest = sign * worth;
  }
  values[state] = sign * most;
}

/** Fills in the live states' values and choices. Returns a state of a cycle that cannot be settled, or -1. */
export function* minimax(duel: Duel, budget: Budget): Work<number> {
  const { firstChoice, firstEdge, target } = duel.mdp;
  const first = firstChoice.map((choice) => firstEdge[choice]);
  const components = findComponents({ first, target });
  const cycle = new DuelCycle(duel, first, budget);
  const pace = new Pace();
  for (let component = 0; component < components.count; component++) {
    if (pace.isDue()) yield;
    const members = membersOf(components, component);
    const [state] = members;
    if (duel.signs[state] === 0) continue;
    if (members.length === 1 && !target.subarray(first[state], first[state + 1]).includes(state))
      settle(duel, state);
    else if (!(yield* cycle.settle(members))) return state;
  }
  return -1;
}
