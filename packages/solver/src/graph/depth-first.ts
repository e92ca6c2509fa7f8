import type { Graph } from "./graph.ts";

const [OUTSIDE, UNSEEN, OPEN] = [-1, -2, -3];

/** Orders one cycle after another. */
export class DepthFirst {
  /** For each member of the latest cycle, its place in the order. It is negative for any other node. */
  readonly placeOf: Int32Array;
  private readonly graph: Pick<Graph, "first" | "target">;
  private members: Int32Array = new Int32Array(0);

  constructor(graph: Pick<Graph, "first" | "target">) {
    this.graph = graph;
    this.placeOf = new Int32Array(graph.first.length - 1).fill(OUTSIDE);
  }

  /** Each member comes after all that it leads to but the heads, and every way round passes a head. */
  through(members: Int32Array): { order: number[]; heads: number[] } {
    const { first, target } = this.graph;
    const { placeOf } = this;
    for (const node of this.members) placeOf[node] = OUTSIDE;
    for (const node of members) placeOf[node] = UNSEEN;
    this.members = members;
    const [order, path, edges]: number[][] = [[], [], []];
    const heads = new Set<number>();
    for (let root = members.length - 1; order.length < members.length; root--) {
      for (let node = members[root]; ; ) {
        if (node >= 0 && placeOf[node] === OPEN) heads.add(node);
        if (node >= 0 && placeOf[node] === UNSEEN) {
          placeOf[node] = OPEN;
          path.push(node);
          edges.push(first[node]);
        }
        while (path.length > 0 && edges[path.length - 1] === first[path[path.length - 1] + 1]) {
          const done = path.pop() as number;
          placeOf[done] = order.push(done) - 1;
          edges.pop();
        }
        if (path.length === 0) break;
        node = target[edges[path.length - 1]++];
      }
    }
    return { order, heads: [...heads] };
  }
}
