import { Pace, type Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { doubles, type Vector, type Wide, wideArithmetic } from "./arithmetic.ts";
import { HeadSolver } from "./by-heads.ts";
import { type Components, membersOf } from "./components.ts";
import { eliminate } from "./eliminate.ts";
import type { Graph } from "./graph.ts";

/**
 * Each array comes in holding what a node gains in one step, and goes out holding what it gains on average
 * until it leaves the graph. A node that can never leave gets 0.
 */
export function* accumulate(
  graph: Graph,
  components: Components,
  gains: Float64Array[],
  budget: Budget,
): Work<void> {
  const { count, members, start } = components;
  let byHeads: HeadSolver | undefined;
  const pace = new Pace();
  for (let component = 0; component < count; component++) {
    if (start[component + 1] - start[component] === 1) {
      for (const gain of gains) accumulateAt(graph, members[start[component]], gain);
      continue;
    }
    const cycle = membersOf(components, component);
    byHeads ??= new HeadSolver(graph);
    if (!(yield* byHeads.solve(cycle, gains, budget))) yield* accumulateCycle(graph, cycle, gains, budget);
    if (pace.isDue()) yield;
  }
}

/** Works in doubles, and again in wide floats if a chance is too small for those. */
function* accumulateCycle(
  graph: Graph,
  members: Int32Array,
  gains: Float64Array[],
  budget: Budget,
): Work<void> {
  const spent = budget.spent;
  if (yield* eliminate(graph, members, gains, budget, doubles())) return;
  budget.spent = spent;
  const { first, target } = graph;
  const wide = wideArithmetic(64);
  const vectors = gains.map((gain) => {
    const vector: Vector<Wide> = {};
    for (const node of members)
      for (const to of [node, ...target.subarray(first[node], first[node + 1])])
        if (to >= 0) vector[to] ??= wide.of(gain[to]);
    return vector;
  });
  yield* eliminate(graph, members, vectors, budget, wide);
  for (const [quantity, gain] of gains.entries())
    for (const node of members) gain[node] = wide.toNumber(vectors[quantity][node]);
}

function accumulateAt({ first, target, chance }: Graph, node: number, gain: Float64Array): void {
  let total = gain[node];
  let leaving = 0;
  let loops = false;
  for (let edge = first[node]; edge < first[node + 1]; edge++) {
    const to = target[edge];
    if (to === node) loops = true;
    else {
      leaving += chance[edge];
      if (to >= 0) total += chance[edge] * gain[to];
    }
  }
  if (loops) gain[node] = leaving > 0 ? total / leaving : 0;
  else gain[node] = total;
}
