// One cycle of a game for two. A lower and an upper bound on each value are improved sweep by sweep until they meet
// (interval iteration: Haddad and Monmege, 2018). Seat 0 takes the choice that last raised its lower bound, and seat 1
// the one that last lowered its upper bound. Such choices lead out, whatever the other side does.
//
// The cycle is first copied into small arrays, with all that leaves it summed up, so that sweeps stay in the cache.

import { Pace, type Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { DepthFirst } from "../graph/depth-first.ts";
import { type Copy, narrowLoops } from "./idle-loops.ts";
import type { Mdp } from "./mdp.ts";

export interface Duel {
  readonly mdp: Mdp;
  /** 1 where seat 0 moves, -1 where seat 1 does, and 0 at an end. */
  readonly signs: Int8Array;
  /** Of each choice, to seat 0. */
  readonly reward: Float64Array;
  /** The same without signs. */
  readonly rewardSize: Float64Array;
  /** To seat 0. Those of the ends are given. */
  readonly values: Float64Array;
  readonly best: Int32Array;
  /** Whether a game that goes on for ever is worth 0 to both, whatever came before. */
  readonly isEndlessPlayADraw: boolean;
}

/** Shares of the largest value in a cycle: where its bounds have met, and how far apart rounding may leave them. */
const GAP = { met: 1e-14, stalled: 1e-11 };
/** No cycle whose bounds can meet gains this many of its largest reward. */
const MOST_REWARDS = 1e9;
const SWEEPS = { betweenChecks: 256, most: 1e7 };
const COST_OF_AN_EDGE = 1 / 100;

/** Returns the widest gap that is left, or its negative if no bound has moved. */
function sweep({ signs, firstChoice, gains, firstEdge, target, chance, bounds, best }: Copy): number {
  let [gap, hasMoved] = [0, false];
  for (let place = 0; place < signs.length; place++) {
    const sign = signs[place];
    // The seat to move can count on one bound, and hope for the other. Both are taken with its own sign.
    const [own, other] = [sign > 0 ? 0 : 1, sign > 0 ? 1 : 0];
    let sure = sign * bounds[2 * place + own];
    let hoped = -Infinity;
    for (let choice = firstChoice[place]; choice < firstChoice[place + 1]; choice++) {
      let atLeast = gains[choice];
      let atMost = atLeast;
      for (let edge = firstEdge[choice], end = firstEdge[choice + 1]; edge < end; edge++) {
        atLeast += chance[edge] * bounds[2 * target[edge] + own];
        atMost += chance[edge] * bounds[2 * target[edge] + other];
      }
      if (sign * atMost > hoped) hoped = sign * atMost;
      if (!(sign * atLeast > sure)) continue;
      sure = sign * atLeast;
      best[place] = choice - firstChoice[place];
      hasMoved = true;
    }
    if (hoped < sign * bounds[2 * place + other]) hasMoved = true;
    else hoped = sign * bounds[2 * place + other];
    bounds[2 * place + own] = sign * sure;
    bounds[2 * place + other] = sign * hoped;
    if (hoped - sure > gap) gap = hoped - sure;
  }
  return hasMoved ? gap : -gap;
}

export class DuelCycle {
  private readonly duel: Duel;
  private readonly first: Int32Array;
  private readonly budget: Budget;
  private readonly search: DepthFirst;
  private readonly pace = new Pace();

  /** `first` is each state's first edge. */
  constructor(duel: Duel, first: Int32Array, budget: Budget) {
    this.duel = duel;
    this.first = first;
    this.budget = budget;
    this.search = new DepthFirst({ first, target: duel.mdp.target });
  }

  /** Returns false where the bounds do not meet. */
  *settle(members: Int32Array): Work<boolean> {
    const { budget } = this;
    const { mdp, values, best, isEndlessPlayADraw } = this.duel;
    const { order } = this.search.through(members);
    const { copy, scale } = this.copyOf(order);
    const cost = copy.firstEdge[copy.gains.length] * COST_OF_AN_EDGE;
    let [gap, checked] = [Infinity, Infinity];
    for (let sweeps = 1; gap > GAP.met * scale && budget.spent + cost <= budget.moves; sweeps++) {
      budget.spend(cost);
      const left = sweep(copy);
      gap = Math.abs(left);
      if (this.pace.isDue()) yield;
      if (gap <= GAP.met * scale || (left > 0 && sweeps % SWEEPS.betweenChecks > 0)) continue;
      const hasNarrowed = isEndlessPlayADraw && narrowLoops(copy);
      const toGo = (SWEEPS.betweenChecks * Math.log(gap / (GAP.met * scale))) / Math.log(checked / gap);
      if (!hasNarrowed && (left <= 0 || toGo > SWEEPS.most)) break;
      checked = hasNarrowed ? Infinity : gap;
    }
    let largest = 0;
    for (const [place, state] of order.entries()) {
      values[state] = (copy.bounds[2 * place] + copy.bounds[2 * place + 1]) / 2;
      best[state] = mdp.firstChoice[state] + copy.best[place];
      largest = Math.max(largest, Math.abs(values[state]));
    }
    return gap <= GAP.stalled * Math.max(scale, largest) && largest < (MOST_REWARDS / 100) * scale;
  }

  /** Its bounds lie beyond any value that the cycle can have. `scale` is the size of those values. */
  private copyOf(order: readonly number[]): { copy: Copy; scale: number } {
    const { mdp, signs, reward, values } = this.duel;
    const { first } = this;
    const { placeOf } = this.search;
    const choices = order.reduce(
      (sum, state) => sum + mdp.firstChoice[state + 1] - mdp.firstChoice[state],
      0,
    );
    const edges = order.reduce((sum, state) => sum + first[state + 1] - first[state], 0);
    const copy: Copy = {
      signs: new Int8Array(order.length),
      firstChoice: new Int32Array(order.length + 1),
      gains: new Float64Array(choices),
      isIdle: new Uint8Array(choices),
      firstEdge: new Int32Array(choices + 1),
      target: new Int32Array(edges),
      chance: new Float64Array(edges),
      bounds: new Float64Array(2 * order.length),
      best: new Int32Array(order.length),
    };
    let [exits, rewards, copied, inside] = [0, 0, 0, 0];
    for (let place = 0; place < order.length; place++) {
      const state = order[place];
      for (let choice = mdp.firstChoice[state]; choice < mdp.firstChoice[state + 1]; choice++) {
        let gain = reward[choice];
        rewards = Math.max(rewards, Math.abs(gain));
        for (let edge = mdp.firstEdge[choice]; edge < mdp.firstEdge[choice + 1]; edge++) {
          const to = mdp.target[edge];
          if (placeOf[to] >= 0) {
            copy.target[inside] = placeOf[to];
            copy.chance[inside++] = mdp.chance[edge];
            continue;
          }
          gain += mdp.chance[edge] * values[to];
          exits = Math.max(exits, Math.abs(values[to]));
        }
        copy.isIdle[copied] = +(
          gain === 0 && inside - copy.firstEdge[copied] === mdp.firstEdge[choice + 1] - mdp.firstEdge[choice]
        );
        copy.gains[copied++] = gain;
        copy.firstEdge[copied] = inside;
      }
      copy.signs[place] = signs[state];
      copy.firstChoice[place + 1] = copied;
    }
    const bound = 1.001 * exits + MOST_REWARDS * rewards || 1;
    for (let at = 0; at < copy.bounds.length; at++) copy.bounds[at] = at % 2 === 0 ? -bound : bound;
    return { copy, scale: exits + rewards || 1 };
  }
}
