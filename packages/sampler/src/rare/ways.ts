// Every way that some draws can go. Draws whose outcomes lead on alike share one node, so that a few dozen nodes hold the
// 8,000,000 ways of three reels of 200 stops.
import { type Choices, type DrawSource, Random, totalWeight } from "@oddsmith/engine";
import { type Outcome, placeOfShare } from "./steering.ts";

/** Steps and draws, over all the ways. It allows for three reels of 256 stops. */
export const MOST_LISTING_WORK = 150_000_000;
const MOST_BRANCHES = 1_000_000;
/** A die that is rolled again on its lowest face has no last way. */
const MOST_DRAWS = 1000;

/** Outcomes of a draw that stand side by side, and lead to one node. */
interface Branch {
  /** The place after the last. */
  end: number;
  readonly to: number;
  weight: number;
}

/** A draw, or with `values`, an ending. It comes after every node that it leads to. */
export interface Node {
  readonly choices?: Choices;
  readonly branches: readonly Branch[];
  readonly total: number;
  readonly values?: readonly number[];
}

interface Frame {
  readonly choices: Choices;
  readonly branches: Branch[];
  place: number;
}

/** Counts through the draws as an odometer does, the last draw fastest. */
export class Lister implements DrawSource {
  readonly nodes: Node[] = [];
  work = 0;
  private branches = 0;
  private readonly frames: Frame[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly random = new Random("too deep");
  private depth = 0;
  private latestEnding = -1;

  /** Of this way's draws: 1 if all are lowest, 2 if all are highest, 3 if there are several and all alike, or else 0. */
  get pattern(): number {
    const { frames } = this;
    if (frames.every(({ place }) => place === 0)) return 1;
    if (frames.every(({ place, choices }) => place === choices.high - choices.low)) return 2;
    return frames.length > 1 && frames.every(({ place }) => place === frames[0].place) ? 3 : 0;
  }

  isTooLarge(mostWork: number): boolean {
    return this.work > mostWork || this.branches > MOST_BRANCHES;
  }

  pick(choices: Choices): number {
    this.work++;
    if (this.depth === MOST_DRAWS) {
      this.branches = Infinity;
      return this.random.pick(choices);
    }
    const first = choices.weights?.findIndex((weight) => weight > 0) ?? 0;
    this.frames[this.depth] ??= { choices, branches: [], place: first };
    return choices.low + this.frames[this.depth++].place;
  }

  /** Takes how this way has ended, and returns whether it was the last. */
  end(values: readonly number[]): boolean {
    const latest = this.nodes[this.latestEnding]?.values;
    if (!(latest?.length === values.length && latest.every((value, column) => value === values[column])))
      this.latestEnding = this.numberOf(`${values}`, { branches: [], total: 1, values });
    this.depth = 0;
    let to = this.latestEnding;
    for (let frame = this.frames.at(-1); frame; frame = this.frames.at(-1)) {
      const { choices, branches } = frame;
      const { low, high, weights } = choices;
      const last = branches.at(-1);
      if (weights === undefined && last?.to === to) last.weight = ++last.end - (branches.at(-2)?.end ?? 0);
      else branches.push({ end: frame.place + 1, to, weight: weights?.[frame.place] ?? 1 });
      do frame.place++;
      while (weights?.[frame.place] === 0);
      if (branches.length > MOST_BRANCHES) this.branches = Infinity;
      if (frame.place <= high - low) return false;
      const key = `draw ${branches.map((branch) => `${branch.end} ${branch.to} ${branch.weight}`)}`;
      to = this.numberOf(key, { choices, branches, total: weights ? totalWeight(weights) : high - low + 1 });
      this.frames.pop();
    }
    return true;
  }

  private numberOf(key: string, node: Node): number {
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.branches += node.branches.length + 1;
    this.numbers.set(key, this.nodes.length);
    return this.nodes.push(node) - 1;
  }
}

/** Each ending, with its chance. The last node is the first draw. */
export function outcomesOf(nodes: readonly Node[]): Outcome[] {
  const chances = new Float64Array(nodes.length).fill(1, -1);
  for (let node = nodes.length - 1; node >= 0; node--)
    for (const { to, weight } of nodes[node].branches)
      chances[to] += (chances[node] * weight) / nodes[node].total;
  return nodes.flatMap(({ values }, node) => (values ? [{ values, weight: chances[node] }] : []));
}

/** Draws in which each ending is made likelier by a factor of its own. */
export class Boosted {
  /** For each node, how much likelier it is made, but for a common factor. */
  readonly boosts: Float64Array;
  private readonly nodes: readonly Node[];
  private readonly totals: Float64Array[];

  constructor(nodes: readonly Node[], boostOf: (values: readonly number[]) => number) {
    const boosts = new Float64Array(nodes.length);
    this.totals = nodes.map(({ branches, total, values }, node) => {
      if (values) boosts[node] = boostOf(values);
      return Float64Array.from(branches, ({ to, weight }) => {
        boosts[node] += (boosts[to] * weight) / total;
        return boosts[node];
      });
    });
    this.nodes = nodes;
    this.boosts = boosts;
  }

  /** Makes the draw of a node, and gives the node that follows. */
  pick(node: number, { low, weights }: Choices, random: Random): { drawn: number; to: number } {
    const { end, to, weight } = this.nodes[node].branches[placeOfShare(this.totals[node], random.unit())];
    return { drawn: low + end - 1 - (weights || weight === 1 ? 0 : random.below(weight)), to };
  }
}
