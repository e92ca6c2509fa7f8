import type { Chain } from "@oddsmith/solver";

/** For each node, where it gets to without a roll, and what that adds. A node that needs a roll gets to itself. */
export interface ForcedMoves {
  readonly target: Int32Array;
  readonly reward: Float64Array;
  readonly turns: Float64Array;
  readonly steps: Int32Array;
}

export function forcedMoves(chain: Chain): ForcedMoves {
  const { first } = chain;
  const nodes = first.length - 1;
  const forced = {
    target: new Int32Array(nodes),
    reward: new Float64Array(nodes),
    turns: new Float64Array(nodes),
    steps: new Int32Array(nodes),
  };
  const known = new Uint8Array(nodes);
  const path: number[] = [];
  for (let origin = 0; origin < nodes; origin++) {
    // A ring of forced moves is endless, and the chain has already cut those.
    for (let node = origin; node >= 0 && !known[node]; ) {
      known[node] = 1;
      forced.target[node] = node;
      if (first[node + 1] - first[node] > 1) break;
      path.push(node);
      node = chain.target[first[node]];
    }
    for (let node = path.pop(); node !== undefined; node = path.pop()) {
      const edge = first[node];
      const to = chain.target[edge];
      forced.target[node] = to < 0 ? to : forced.target[to];
      forced.reward[node] = chain.reward[edge] + (to < 0 ? 0 : forced.reward[to]);
      forced.turns[node] = chain.turns[edge] + (to < 0 ? 0 : forced.turns[to]);
      forced.steps[node] = Math.min(node, 1) + (to < 0 ? 0 : forced.steps[to]);
    }
  }
  return forced;
}
