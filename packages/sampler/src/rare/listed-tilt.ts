// The tilt for a short game, from a list of every way that its draws can go. It finds a prize however well it is hidden.
//
//   three reels of 200 stops go 8,000,000 ways, and each is played once
//   draws whose outcomes lead on alike share one node, so a few dozen nodes hold them all
//   an outcome is then drawn in proportion to its chance times what the games after it are worth to the targets
import {
  type Choices,
  type DrawSource,
  Playthrough,
  type Stepper,
  totalWeight,
  type Work,
} from "@oddsmith/engine";
import { type Outcome, placeOfShare, type Tilt, unit, valuesOf } from "./steering.ts";
import { distanceOf, PLAIN_SHARE, type Target } from "./targets.ts";

/** Steps and draws, over all the ways. It allows for three reels of 256 stops. */
export const MOST_LISTING_WORK = 150_000_000;
const MOST_BRANCHES = 1_000_000;

/** Outcomes of a draw that stand side by side, and lead to one node. */
interface Branch {
  /** The place after the last. */
  end: number;
  readonly to: number;
  weight: number;
}

/** A draw, or with `values`, an ending. It comes after every node that it leads to. */
interface Node {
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
class Lister implements DrawSource {
  readonly nodes: Node[] = [];
  work = 0;
  branches = 0;
  private readonly frames: Frame[] = [];
  private readonly numbers = new Map<string, number>();
  private depth = 0;
  private latestEnding = -1;

  pick(choices: Choices): number {
    this.work++;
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
      to = this.numberOf(key, { branches, total: weights ? totalWeight(weights) : high - low + 1 });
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

export interface Listing {
  readonly outcomes: Outcome[];
  readonly tiltFor: (targets: readonly Target[]) => Tilt;
}

/** Undefined where there are too many ways. */
export function* listGame(stepper: Stepper): Work<Listing | undefined> {
  const lister = new Lister();
  const game = new Playthrough(stepper, lister);
  const { watch } = stepper;
  let isWhole = false;
  yield* watch.run(0, () => {
    for (; !watch.pace.isDue(); lister.work++) {
      if (isWhole || lister.work > MOST_LISTING_WORK || lister.branches > MOST_BRANCHES) return true;
      game.advance();
      isWhole = game.isOver && lister.end(valuesOf(game));
    }
    return false;
  });
  if (!isWhole) return undefined;

  const { nodes } = lister;
  const chances = new Float64Array(nodes.length).fill(1, -1);
  for (let node = nodes.length - 1; node >= 0; node--)
    for (const { to, weight } of nodes[node].branches)
      chances[to] += (chances[node] * weight) / nodes[node].total;
  return {
    outcomes: nodes.flatMap(({ values }, node) => (values ? [{ values, weight: chances[node] }] : [])),
    tiltFor: (targets) => tiltOf(nodes, targets),
  };
}

function tiltOf(nodes: readonly Node[], targets: readonly Target[]): Tilt {
  /** For each node, how much likelier it is made, but for a common factor. */
  const boosts = new Float64Array(nodes.length);
  const totals = nodes.map(({ branches, total, values }, node) => {
    const sums = Float64Array.from(branches, ({ to, weight }) => {
      boosts[node] += (boosts[to] * weight) / total;
      return boosts[node];
    });
    if (values)
      boosts[node] = targets.reduce(
        (sum, target) => sum + (target.share * distanceOf(target, values)) / target.distance,
        PLAIN_SHARE,
      );
    return sums;
  });
  const root = nodes.length - 1;
  return (random) => {
    let node = root;
    return {
      beginGame: () => {
        node = root;
      },
      beginMove: () => {},
      get weight(): number {
        return boosts[root] / boosts[node];
      },
      pick: ({ low, weights }) => {
        const { end, to, weight } = nodes[node].branches[placeOfShare(totals[node], unit(random))];
        node = to;
        return low + end - 1 - (weights || weight === 1 ? 0 : random.below(weight));
      },
    };
  };
}
