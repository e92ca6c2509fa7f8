// Solves one strongly connected component by removing its nodes one at a time. As in the method of
// Grassmann, Taksar and Heyman (1985), the chance of leaving a node is a sum, never 1 minus something,
// so even tiny chances keep their digits.
import { type Budget, checkBudget } from "../budget.ts";
import type { Graph } from "./graph.ts";

/** These bound the memory of the maps. */
const MAX_NODES = 300_000;
const MAX_LINKS = 4_000_000;
const COST_OF_A_LINK = 1 / 4;

interface Equation {
  readonly node: number;
  readonly to: Map<Equation, number>;
  readonly from: Set<Equation>;
  /** The chance of leaving the component. */
  exit: number;
}

/** Every node that the members reach outside the component must already hold its total. */
export function eliminate(graph: Graph, members: Int32Array, gains: Float64Array[], budget: Budget): void {
  checkBudget(members.length, MAX_NODES, "states in one cycle");
  let remaining = equationsOf(graph, members, gains);
  if (remaining.every(({ exit }) => exit === 0)) {
    for (const gain of gains) for (const node of members) gain[node] = 0;
    return;
  }

  const removed: Equation[] = [];
  let links = 0;
  // Nodes with few links go first, which keeps the rest sparse.
  for (let most = 1; remaining.length > 0; ) {
    const kept = remaining.filter((equation) => {
      const cost = equation.from.size * equation.to.size;
      if (cost > most) return true;
      budget.spend(cost * COST_OF_A_LINK);
      links += remove(equation, gains);
      checkBudget(links, MAX_LINKS, "links in one cycle");
      removed.push(equation);
      return false;
    });
    if (kept.length > remaining.length * 0.9) most *= 1.5;
    remaining = kept;
  }
  for (const { node, to } of removed.reverse()) {
    for (const [next, chance] of to) for (const gain of gains) gain[node] += chance * gain[next.node];
  }
}

function equationsOf(
  { first, target, chance }: Graph,
  members: Int32Array,
  gains: Float64Array[],
): Equation[] {
  const equations = new Map<number, Equation>();
  for (const node of members) equations.set(node, { node, to: new Map(), from: new Set(), exit: 0 });
  for (const [node, equation] of equations) {
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      const inside = equations.get(target[edge]);
      if (inside) link(equation, inside, chance[edge]);
      else {
        equation.exit += chance[edge];
        if (target[edge] >= 0) for (const gain of gains) gain[node] += chance[edge] * gain[target[edge]];
      }
    }
  }
  return [...equations.values()];
}

/** Returns how many links that added. A loop needs none: `remove` scales by the chance of leaving. */
function link(from: Equation, to: Equation, chance: number): number {
  if (from === to) return 0;
  const before = from.to.get(to);
  from.to.set(to, (before ?? 0) + chance);
  if (before !== undefined) return 0;
  to.from.add(from);
  return 1;
}

/** Routes all that led to the node on to where it leads. Returns how many links that added. */
function remove(equation: Equation, gains: Float64Array[]): number {
  const { node, to, from } = equation;
  let leaving = equation.exit;
  for (const chance of to.values()) leaving += chance;
  for (const gain of gains) gain[node] /= leaving;
  for (const [next, chance] of to) {
    to.set(next, chance / leaving);
    next.from.delete(equation);
  }
  let added = 0;
  for (const previous of from) {
    const arriving = previous.to.get(equation) as number;
    previous.to.delete(equation);
    previous.exit += (arriving * equation.exit) / leaving;
    for (const gain of gains) gain[previous.node] += arriving * gain[node];
    for (const [next, chance] of to) added += link(previous, next, arriving * chance);
  }
  return added;
}
