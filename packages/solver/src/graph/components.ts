import type { Graph } from "./graph.ts";

/** Strongly connected components. Each comes after every one that it can reach. */
export interface Components {
  readonly count: number;
  /** Component c holds the nodes from `members[start[c]]` up to `members[start[c + 1]]`. */
  readonly members: Int32Array;
  readonly start: Int32Array;
  readonly componentOf: Int32Array;
  /** Whether any node can reach itself. */
  readonly cyclic: boolean;
}

/** Tarjan's algorithm (1972), with a stack of its own in place of recursion. */
export function findComponents({ first, target }: Pick<Graph, "first" | "target">): Components {
  const nodes = first.length - 1;
  const [order, lowest, path, open, members] = Array.from({ length: 5 }, () => new Int32Array(nodes));
  const nextEdge = first.slice();
  const componentOf = new Int32Array(nodes).fill(-1);
  const start = new Int32Array(nodes + 1);
  let [seen, depth, opened, placed, count] = [0, 0, 0, 0, 0];
  let cyclic = false;

  for (let root = 0; root < nodes; root++) {
    if (order[root] === 0) path[depth++] = root;
    while (depth > 0) {
      const node = path[depth - 1];
      if (order[node] === 0) {
        order[node] = lowest[node] = ++seen;
        open[opened++] = node;
      }
      let edge = nextEdge[node];
      for (; edge < first[node + 1]; edge++) {
        const to = target[edge];
        if (to < 0 || componentOf[to] >= 0) continue;
        if (order[to] === 0) break;
        cyclic = true;
        lowest[node] = Math.min(lowest[node], lowest[to]);
      }
      nextEdge[node] = edge;
      if (edge < first[node + 1]) {
        // This edge is looked at again when the search returns from its target.
        path[depth++] = target[edge];
        continue;
      }
      depth--;
      if (lowest[node] < order[node]) continue;
      do {
        members[placed++] = open[--opened];
        componentOf[open[opened]] = count;
      } while (open[opened] !== node);
      start[++count] = placed;
    }
  }
  return { count, members, start, componentOf, cyclic };
}

export function membersOf({ members, start }: Components, component: number): Int32Array {
  return members.subarray(start[component], start[component + 1]);
}

/** Each component after all that lead to it, breadth first, so that few are begun and not yet finished. */
export function inTopologicalOrder({ first, target }: Graph, components: Components): Int32Array {
  const { count, componentOf } = components;
  const eachExit = (component: number, visit: (next: number) => void): void => {
    for (const node of membersOf(components, component))
      for (let edge = first[node]; edge < first[node + 1]; edge++)
        if (target[edge] >= 0 && componentOf[target[edge]] !== component) visit(componentOf[target[edge]]);
  };
  const [waitingFor, order] = [new Int32Array(count), new Int32Array(count)];
  let placed = 0;
  for (let component = 0; component < count; component++) eachExit(component, (next) => waitingFor[next]++);
  for (let component = 0; component < count; component++)
    if (waitingFor[component] === 0) order[placed++] = component;
  for (let done = 0; done < placed; done++)
    eachExit(order[done], (next) => {
      if (--waitingFor[next] === 0) order[placed++] = next;
    });
  return order;
}
