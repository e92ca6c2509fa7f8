// Solves a cycle in which every way round passes one of a few nodes, its heads, as the turns of most games do.
//
//   A and B are heads, and C leads to A with chance 1/6 and out with chance 5/6, gaining 1.
//   One pass writes each node in terms of the heads:   C = 1 + A/6
//   That leaves a cycle of the heads alone, for elimination. Their values then give all the others.

import type { Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { doubles } from "./arithmetic.ts";
import { DepthFirst } from "./depth-first.ts";
import { eliminate } from "./eliminate.ts";
import type { Graph } from "./graph.ts";

/** Each head costs a number for every node and a step for every edge, so with many, plain elimination does better. */
const MOST_HEADS = 16;
/** No product of two such chances can underflow. */
const LEAST_SHARE = 1e-140;

export class HeadSolver {
  private readonly graph: Graph;
  private readonly search: DepthFirst;

  constructor(graph: Graph) {
    this.graph = graph;
    this.search = new DepthFirst(graph);
  }

  /** As `eliminate`. Returns false, and changes nothing, where the cycle does not suit it. */
  *solve(members: Int32Array, gains: readonly Float64Array[], budget: Budget): Work<boolean> {
    const { order, heads } = this.search.through(members);
    const terms = heads.length <= MOST_HEADS ? this.inTermsOf(heads, order, gains) : undefined;
    if (terms === undefined) return false;
    const width = heads.length + 1 + gains.length;
    const rows = heads.map((head) => terms.subarray(width * this.search.placeOf[head]));
    if (heads.length === 0 || rows.every((row) => row[heads.length] === 0)) return false;
    const values = gains.map((_, quantity) =>
      Float64Array.from(rows, (row) => row[heads.length + 1 + quantity]),
    );
    if (!(yield* eliminate(graphOf(rows), Int32Array.from(heads.keys()), values, budget, doubles())))
      return false;
    for (const [quantity, gain] of gains.entries()) {
      for (let place = 0; place < order.length; place++) {
        let total = terms[width * place + heads.length + 1 + quantity];
        for (let head = 0; head < heads.length; head++)
          total += terms[width * place + head] * values[quantity][head];
        gain[order[place]] = total;
      }
    }
    return true;
  }

  /** For each node in order: its chance to come to each head first, its chance to leave first, and its gains until then. */
  private inTermsOf(
    heads: readonly number[],
    order: readonly number[],
    gains: readonly Float64Array[],
  ): Float64Array | undefined {
    const { first, target, chance } = this.graph;
    const leaving = heads.length;
    const width = leaving + 1 + gains.length;
    const terms = new Float64Array(width * order.length);
    for (let place = 0; place < order.length; place++) {
      const node = order[place];
      const row = width * place;
      for (let quantity = 0; quantity < gains.length; quantity++)
        terms[row + leaving + 1 + quantity] = gains[quantity][node];
      for (let edge = first[node]; edge < first[node + 1]; edge++) {
        const to = target[edge];
        const share = chance[edge];
        const inside = to < 0 ? -1 : this.search.placeOf[to];
        const head = inside < 0 ? leaving : heads.indexOf(to);
        if (share < LEAST_SHARE) return undefined;
        if (head >= 0) terms[row + head] += share;
        else
          for (let term = 0; term < width; term++) terms[row + term] += share * terms[width * inside + term];
        for (let quantity = 0; inside < 0 && to >= 0 && quantity < gains.length; quantity++)
          terms[row + leaving + 1 + quantity] += share * gains[quantity][to];
      }
      for (let term = row; term <= row + leaving; term++)
        if (terms[term] > 0 && terms[term] < LEAST_SHARE) return undefined;
    }
    return terms;
  }
}

/** Each row begins with its chances of each head, and of leaving. */
function graphOf(rows: readonly Float64Array[]): Graph {
  const [first, target, chance] = [[0], [] as number[], [] as number[]];
  for (const row of rows) {
    for (let to = 0; to <= rows.length; to++) {
      if (row[to] === 0) continue;
      target.push(to < rows.length ? to : -1);
      chance.push(row[to]);
    }
    first.push(target.length);
  }
  return {
    first: Int32Array.from(first),
    target: Int32Array.from(target),
    chance: Float64Array.from(chance),
  };
}
