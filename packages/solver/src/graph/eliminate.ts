// Solves one strongly connected component by removing its nodes one at a time.
//
//   A leads to B, and B leads back to A with chance 1/2 or out with chance 1/2. Each step gains 1.
//   Remove B:  A gains 1 + 1, and leads to itself with chance 1/2 or out with chance 1/2.
//   Remove A:  divide by its chance of leaving, so A is worth 2 / (1/2) = 4.
//   Go back:   B is worth 1 + 4/2 = 3.
//
// As in the method of Grassmann, Taksar and Heyman (1985), the chance of leaving a node is a sum, never
// 1 minus something, so even tiny chances keep their digits.
import { Pace, type Work } from "@oddsmith/engine";
import { type Budget, CYCLE_LIMITS, checkBudget } from "../budget.ts";
import type { Arithmetic, Vector } from "./arithmetic.ts";
import type { Graph } from "./graph.ts";

const COST_OF_A_LINK = 1 / 4;

interface Equation<Value> {
  readonly node: number;
  readonly to: Map<Equation<Value>, Value>;
  readonly from: Set<Equation<Value>>;
  /** The chance of leaving the component. */
  exit: Value;
  /** What the node gains, in each of the quantities that are being solved. */
  readonly gains: Value[];
}

/**
 * Each vector holds what a member gains in one step, and the total of every node that the members reach
 * outside the component. The members' totals are written back at the very end. It returns false, and writes
 * nothing, where the arithmetic underflows.
 */
export function* eliminate<Value>(
  graph: Graph,
  members: Int32Array,
  vectors: readonly Vector<Value>[],
  budget: Budget,
  arithmetic: Arithmetic<Value>,
): Work<boolean> {
  checkBudget(members.length, CYCLE_LIMITS.states, "states in one cycle");
  const { first, target } = graph;
  const inside = new Set(members);
  if (members.every((node) => target.subarray(first[node], first[node + 1]).every((to) => inside.has(to)))) {
    for (const vector of vectors) for (const node of members) vector[node] = arithmetic.of(0);
    return true;
  }

  const removed: Equation<Value>[] = [];
  let remaining = equationsOf(graph, members, vectors, arithmetic);
  let links = 0;
  const pace = new Pace();
  // Nodes with few links go first, which keeps the rest sparse.
  for (let most = 1; remaining.length > 0; ) {
    const kept: Equation<Value>[] = [];
    for (const equation of remaining) {
      const cost = equation.from.size * equation.to.size;
      if (cost > most) {
        kept.push(equation);
        continue;
      }
      budget.spend(cost * COST_OF_A_LINK);
      links += remove(equation, arithmetic);
      if (arithmetic.hasUnderflowed) return false;
      checkBudget(links, CYCLE_LIMITS.links, "links in one cycle");
      removed.push(equation);
      if (pace.isDue()) yield;
    }
    if (kept.length > remaining.length * 0.9) most *= 1.5;
    remaining = kept;
  }
  for (const { to, gains } of removed.reverse())
    for (const [next, chance] of to) addScaled(gains, chance, next.gains, arithmetic);
  if (arithmetic.hasUnderflowed) return false;
  for (const [quantity, vector] of vectors.entries())
    for (const { node, gains } of removed) vector[node] = gains[quantity];
  return true;
}

function addScaled<Value>(
  sums: Value[],
  by: Value,
  terms: Value[],
  { plus, times }: Arithmetic<Value>,
): void {
  for (let place = 0; place < sums.length; place++) sums[place] = plus(sums[place], times(by, terms[place]));
}

function equationsOf<Value>(
  { first, target, chance }: Graph,
  members: Int32Array,
  vectors: readonly Vector<Value>[],
  arithmetic: Arithmetic<Value>,
): Equation<Value>[] {
  const { of, plus } = arithmetic;
  const gainsOf = (node: number): Value[] => vectors.map((vector) => vector[node]);
  const equations = new Map<number, Equation<Value>>();
  for (const node of members)
    equations.set(node, { node, to: new Map(), from: new Set(), exit: of(0), gains: gainsOf(node) });
  for (const [node, equation] of equations) {
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      const inside = equations.get(target[edge]);
      if (inside) link(equation, inside, of(chance[edge]), arithmetic);
      else {
        equation.exit = plus(equation.exit, of(chance[edge]));
        if (target[edge] >= 0) addScaled(equation.gains, of(chance[edge]), gainsOf(target[edge]), arithmetic);
      }
    }
  }
  return [...equations.values()];
}

/** Returns how many links that added. A loop needs none: `remove` scales by the chance of leaving. */
function link<Value>(
  from: Equation<Value>,
  to: Equation<Value>,
  chance: Value,
  { plus }: Arithmetic<Value>,
): number {
  if (from === to) return 0;
  const before = from.to.get(to);
  from.to.set(to, before === undefined ? chance : plus(before, chance));
  if (before !== undefined) return 0;
  to.from.add(from);
  return 1;
}

/** Routes all that led to the node on to where it leads. Returns how many links that added. */
function remove<Value>(equation: Equation<Value>, arithmetic: Arithmetic<Value>): number {
  const { plus, times, over } = arithmetic;
  const { to, from, gains } = equation;
  let leaving = equation.exit;
  for (const chance of to.values()) leaving = plus(leaving, chance);
  for (let place = 0; place < gains.length; place++) gains[place] = over(gains[place], leaving);
  for (const [next, chance] of to) {
    to.set(next, over(chance, leaving));
    next.from.delete(equation);
  }
  const exit = over(equation.exit, leaving);
  let added = 0;
  for (const previous of from) {
    const arriving = previous.to.get(equation) as Value;
    previous.to.delete(equation);
    previous.exit = plus(previous.exit, times(arriving, exit));
    addScaled(previous.gains, arriving, gains, arithmetic);
    for (const [next, chance] of to) added += link(previous, next, times(arriving, chance), arithmetic);
  }
  return added;
}
