import type { Graph } from "../graph/graph.ts";
import type { Mdp } from "./mdp.ts";

/** For each member of a cycle, by its place, a choice. */
export type CyclePolicy = number[];

/** One strongly connected component of a decision process. Its members are numbered by their places in it. */
export class CycleGraph {
  readonly mdp: Mdp;
  readonly members: number[];
  readonly placeOf: Map<number, number>;

  constructor(mdp: Mdp, members: Int32Array) {
    this.mdp = mdp;
    this.members = [...members];
    this.placeOf = new Map(this.members.map((state, place) => [state, place]));
  }

  /** For each member, every choice that it has. */
  allChoices(): number[][] {
    const { firstChoice } = this.mdp;
    return this.members.map((state) =>
      Array.from(
        { length: firstChoice[state + 1] - firstChoice[state] },
        (_, offset) => firstChoice[state] + offset,
      ),
    );
  }

  /** For each member, one of its allowed choices that may bring it nearer to leaving, or -1. */
  waysOut(allowed: number[][]): CyclePolicy {
    const { firstEdge, target } = this.mdp;
    const outside = this.members.length;
    // For each place, the pairs of a place and a choice that may lead to it.
    const arrivals = Array.from({ length: outside + 1 }, (): number[] => []);
    allowed.forEach((choices, place) => {
      for (const choice of choices) {
        for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
          arrivals[this.placeOf.get(target[edge]) ?? outside].push(place, choice);
      }
    });
    const policy = this.members.map(() => -1);
    const reached = [outside];
    for (const to of reached) {
      for (let pair = 0; pair < arrivals[to].length; pair += 2) {
        const place = arrivals[to][pair];
        if (policy[place] >= 0) continue;
        policy[place] = arrivals[to][pair + 1];
        reached.push(place);
      }
    }
    return policy;
  }

  /** The Markov chain of a policy, over places. `onExit` hears each edge that leaves the cycle. */
  chainOf(policy: CyclePolicy, onExit: (place: number, chance: number, state: number) => void): Graph {
    const { firstEdge, target, chance } = this.mdp;
    const [first, targets, chances]: number[][] = [[0], [], []];
    policy.forEach((choice, place) => {
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
        const inside = this.placeOf.get(target[edge]);
        targets.push(inside ?? -1);
        chances.push(chance[edge]);
        if (inside === undefined) onExit(place, chance[edge], target[edge]);
      }
      first.push(targets.length);
    });
    return {
      first: Int32Array.from(first),
      target: Int32Array.from(targets),
      chance: Float64Array.from(chances),
    };
  }
}
