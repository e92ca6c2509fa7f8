// Monte Carlo tree search with upper confidence bounds (Kocsis and Szepesvári, 2006). Each playout goes down the
// tree by the most promising actions, adds one position to it, plays on at random, and credits each action on
// the way with what its own seat got. Chance is simply drawn, and equal positions share a node.
import {
  actionPicker,
  countActions,
  distinctActions,
  isRecord,
  LIMITS,
  type Model,
  type Objective,
  OddsmithError,
  Playthrough,
  Random,
  Stepper,
  shareOfWin,
} from "@oddsmith/engine";
import { grouped } from "@oddsmith/engine/common";
import { shortDigestOf } from "../records/digest.ts";

interface Branch {
  readonly place: number;
  readonly action: unknown;
  visits: number;
  total: number;
}

interface Node {
  readonly count: number;
  readonly actionAt: (place: number) => unknown;
  readonly branches: Branch[];
  visits: number;
}

/** For payoffs from 0 to 1. */
const EXPLORATION = 1;
/** Among many actions, a node tries this many, and more as the root of its visits grows. */
const LEAST_BRANCHES = 16;
/** A playout that is still going then counts as a draw, with the points so far. */
const LONGEST_PLAYOUT = 5000;

/** log2 to within 0.09, from the same bits on every machine, which Math.log does not promise. */
function roughLog(count: number): number {
  const whole = 31 - Math.clz32(count);
  return whole + count / (1 << whole) - 1;
}

class Search {
  private readonly stepper: Stepper;
  private readonly game: Playthrough;
  private readonly random: Random;
  private readonly forPoints: boolean;
  private readonly nodes = new Map<number, Node>();
  /** The range of the payoffs so far. */
  private low = Infinity;
  private high = -Infinity;
  private steps = 0;

  constructor(stepper: Stepper, objective: Objective, seed: number) {
    this.stepper = stepper;
    this.random = new Random(`search ${seed}`);
    this.game = new Playthrough(stepper, this.random);
    this.forPoints = objective === "points";
  }

  bestAction(state: unknown, gone: string, playouts: number): unknown {
    for (let playout = 0; playout < playouts; playout++) {
      this.game.beginAt(state, undefined, gone);
      this.playOut();
      if (this.steps > LIMITS.stepsPerSearch)
        throw new OddsmithError(
          `mcts:${playouts} takes more than ${grouped(LIMITS.stepsPerSearch)} steps for one move of ${this.stepper.model.source}. Give it at most ${grouped(playout)} playouts.`,
        );
    }
    const [root] = this.nodes.values();
    const mean = ({ total, visits }: Branch): number => total / visits;
    return root.branches.reduce((a, b) => ((b.visits - a.visits || mean(b) - mean(a)) > 0 ? b : a)).action;
  }

  private playOut(): void {
    const { game, stepper } = this;
    const path: { branch: Branch; seat: number; before: number }[] = [];
    let isInTree = true;
    while (!game.isOver && game.steps < LONGEST_PLAYOUT) {
      if (isInTree) {
        const { seat } = stepper;
        const node = this.nodeHere();
        const branch = this.branchOf(node);
        isInTree = branch.visits > 0 || node.count === 1;
        // The visit counts at once, so that a playout that comes round again tries something else.
        node.visits++;
        branch.visits++;
        path.push({ branch, seat, before: this.forPoints ? game.pointsOf(seat) : 0 });
        game.move(branch.action);
      } else {
        const actions = distinctActions(stepper.actionsIn(stepper.view));
        const place = this.anyPlace(countActions(actions));
        game.move(actions.some(isRecord) ? actionPicker(actions)(place) : actions[place]);
      }
    }
    this.steps += game.steps;
    for (const { branch, seat, before } of path) {
      const payoff = this.payoffOf(seat) - before;
      branch.total += payoff;
      [this.low, this.high] = [Math.min(this.low, payoff), Math.max(this.high, payoff)];
    }
  }

  private anyPlace(count: number): number {
    return count <= 2 ** 32 ? this.random.below(count) : Math.floor(this.random.unit() * count);
  }

  private payoffOf(seat: number): number {
    const { game } = this;
    if (this.forPoints) return game.pointsOf(seat);
    const winners = game.isOver ? game.winners : 0;
    const { seats } = this.stepper.model;
    return winners === 0 && seats > 1 ? 1 / seats : shareOfWin(winners, seat);
  }

  private nodeHere(): Node {
    const { stepper } = this;
    const key = shortDigestOf(stepper.state, stepper.gone());
    let node = this.nodes.get(key);
    if (node === undefined) {
      const actions = distinctActions(stepper.actionsIn(stepper.view));
      node = {
        count: countActions(actions),
        actionAt: actionPicker(actions),
        branches: [],
        visits: 0,
      };
      this.nodes.set(key, node);
    }
    return node;
  }

  private branchOf({ count, actionAt, branches, visits }: Node): Branch {
    if (branches.length < Math.min(count, LEAST_BRANCHES + Math.sqrt(visits))) {
      let place = this.anyPlace(count);
      while (branches.some((branch) => branch.place === place)) place = this.anyPlace(count);
      return branches[branches.push({ place, action: actionAt(place), visits: 0, total: 0 }) - 1];
    }
    const reach =
      EXPLORATION * (this.high > this.low ? this.high - this.low : 1) * Math.sqrt(roughLog(visits));
    const boundOf = (branch: Branch): number =>
      branch.total / branch.visits + reach / Math.sqrt(branch.visits);
    return branches.reduce((a, b) => (boundOf(b) > boundOf(a) ? b : a));
  }
}

/** Returns how to choose an action from a whole position, given a seed. */
export function treeSearch(
  model: Model,
  objective: Objective,
  playouts: number,
): (state: unknown, gone: string, seed: number) => unknown {
  const stepper = new Stepper(model);
  return (state, gone, seed) => {
    try {
      return new Search(stepper, objective, seed).bestAction(state, gone, playouts);
    } catch (error) {
      throw stepper.watch.explain(error);
    }
  };
}
