// Best play on both sides of a game for two, where seat 0 raises a value and seat 1 lowers it.
//
// Outside cycles, that is backward induction. Within one, a lower and an upper bound are each improved sweep by sweep
// until they meet (interval iteration: Haddad and Monmege, 2018). Seat 0 takes the choice that last raised its lower
// bound, and seat 1 the one that last lowered its upper bound. Such choices lead out, whatever the other side does.
import { Pace, type Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { findComponents, membersOf } from "../graph/components.ts";
import { roundingError } from "../rounding.ts";
import type { Mdp } from "./mdp.ts";

/** Shares of the largest value in a cycle: where its bounds have met, and how far apart rounding may leave them. */
const GAP = { met: 2e-15, stalled: 1e-11 };
/** No cycle whose bounds can meet gains this many of its largest reward. */
const MOST_REWARDS = 1e9;
const COST_OF_AN_EDGE = 1 / 100;

export class Minimax {
  /** For each live state, the choice to make. */
  readonly best: Int32Array;
  private readonly mdp: Mdp;
  private readonly signs: Int8Array;
  private readonly reward: Float64Array;
  /** Outside the cycle at hand, both hold the value. */
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;

  /** `signs` is 1 where seat 0 moves, -1 where seat 1 does, and 0 at an end, whose value `finals` holds. */
  constructor(mdp: Mdp, signs: Int8Array, finals: Float64Array, reward: Float64Array) {
    this.mdp = mdp;
    this.signs = signs;
    this.reward = reward;
    this.lower = finals.slice();
    this.upper = finals.slice();
    this.best = mdp.firstChoice.slice(0, -1);
  }

  /** Returns a state whose bounds do not meet, or -1. */
  *solve(budget: Budget): Work<number> {
    const { firstChoice, firstEdge, target, chance } = this.mdp;
    const first = firstChoice.map((choice) => firstEdge[choice]);
    const components = findComponents({ first, target, chance });
    const pace = new Pace();
    for (let component = 0; component < components.count; component++) {
      if (pace.isDue()) yield;
      const members = membersOf(components, component);
      const [state] = members;
      if (this.signs[state] === 0) continue;
      if (members.length === 1 && !target.subarray(first[state], first[state + 1]).includes(state)) {
        this.settle(state);
        continue;
      }
      const scale = this.open(members, first, (to) => components.componentOf[to] === component);
      const edges = members.reduce((sum, member) => sum + first[member + 1] - first[member], 0);
      for (let gap = Infinity, isMoving = true; gap > GAP.met * scale; ) {
        if (!isMoving || budget.spent + edges * COST_OF_AN_EDGE > budget.moves) {
          if (gap > GAP.stalled * scale) return state;
          break;
        }
        budget.spend(edges * COST_OF_AN_EDGE);
        isMoving = this.sweep(members);
        gap = this.gapAmong(members);
        if (pace.isDue()) yield;
      }
      for (const member of members)
        this.lower[member] = this.upper[member] = (this.lower[member] + this.upper[member]) / 2;
    }
    return -1;
  }

  /** Ties go to the first choice. */
  private settle(state: number): void {
    const { firstChoice, firstEdge, target, chance } = this.mdp;
    const { lower, reward } = this;
    const sign = this.signs[state];
    let [most, toBeat] = [-Infinity, -Infinity];
    for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
      let worth = reward[choice];
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
        worth += chance[edge] * lower[target[edge]];
      most = Math.max(most, sign * worth);
      if (!(sign * worth > toBeat)) continue;
      this.best[state] = choice;
      toBeat = sign * worth + roundingError(Math.abs(worth));
    }
    lower[state] = this.upper[state] = sign * most;
  }

  /** Sets a cycle's bounds beyond any value that it can have, and returns the size of its values. */
  private open(members: Int32Array, first: Int32Array, isInside: (state: number) => boolean): number {
    const { firstChoice, target } = this.mdp;
    let [exits, rewards] = [0, 0];
    for (const state of members) {
      for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++)
        rewards = Math.max(rewards, Math.abs(this.reward[choice]));
      for (let edge = first[state]; edge < first[state + 1]; edge++)
        if (!isInside(target[edge])) exits = Math.max(exits, Math.abs(this.lower[target[edge]]));
    }
    const bound = 2 * exits + MOST_REWARDS * rewards || 1;
    for (const state of members) [this.lower[state], this.upper[state]] = [-bound, bound];
    return exits + rewards || 1;
  }

  /** Returns whether any bound has moved. */
  private sweep(members: Int32Array): boolean {
    const { firstChoice, firstEdge, target, chance } = this.mdp;
    const { lower, upper, reward, signs, best } = this;
    let hasMoved = false;
    for (let place = 0; place < members.length; place++) {
      const state = members[place];
      const sign = signs[state];
      // Each is the best, for the seat to move, of one bound. `sure` is that of the bound that it can count on.
      let sure = -Infinity;
      let hoped = -Infinity;
      let surest = 0;
      for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
        let low = reward[choice];
        let high = low;
        for (let edge = firstEdge[choice], end = firstEdge[choice + 1]; edge < end; edge++) {
          low += chance[edge] * lower[target[edge]];
          high += chance[edge] * upper[target[edge]];
        }
        hoped = Math.max(hoped, sign > 0 ? high : -low);
        if (!((sign > 0 ? low : -high) > sure)) continue;
        sure = sign > 0 ? low : -high;
        surest = choice;
      }
      const low = sign > 0 ? sure : -hoped;
      const high = sign > 0 ? hoped : -sure;
      if (sign > 0 ? low > lower[state] : high < upper[state]) best[state] = surest;
      hasMoved ||= low > lower[state] || high < upper[state];
      if (low > lower[state]) lower[state] = low;
      if (high < upper[state]) upper[state] = high;
    }
    return hasMoved;
  }

  private gapAmong(members: Int32Array): number {
    let gap = 0;
    for (let place = 0; place < members.length; place++)
      gap = Math.max(gap, this.upper[members[place]] - this.lower[members[place]]);
    return gap;
  }
}
