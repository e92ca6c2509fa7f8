import type { Objective } from "@oddsmith/engine";
import type { Worth } from "../policy/policy.ts";
import { FIELD } from "../records/records.ts";
import { roundingError } from "../rounding.ts";
import type { Worths } from "./program.ts";
import type { StageGraph } from "./stage-graph.ts";
import type { Exit, Listing } from "./stage-lister.ts";

/** Finds the best play in a stage whose exits are all solved. */
export class StageWeigher {
  private readonly graph: StageGraph;
  private readonly forPoints: boolean;
  private main = new Float64Array(0);
  private other = new Float64Array(0);
  private reach = new Float64Array(0);
  private sizes = new Float64Array(0);
  private worths!: Worths;

  constructor(graph: StageGraph, objective: Objective) {
    this.graph = graph;
    this.forPoints = objective === "points";
  }

  /**
   * Returns what the stage is worth where it begins. `doubles` holds the exits' records.
   * Without `allowsForCancelling`, choices tie only within the rounding of their own worths.
   */
  weigh({ own, shared, exits, root }: Listing, doubles: Float64Array, allowsForCancelling = true): Worth {
    if (this.main.length < this.graph.size)
      [this.main, this.other, this.reach, this.sizes] = [0, 1, 2, 3].map(
        () => new Float64Array(2 * this.graph.size),
      );
    const { main, other, sizes, forPoints } = this;
    const [points, winRates] = forPoints ? [main, other] : [other, main];
    let [hasGains, hasLosses] = [false, false];
    for (const { vertex, step, record } of exits) {
      const { reward = 0 } = step;
      points[vertex] = reward + doubles[record + FIELD.points];
      winRates[vertex] = doubles[record + FIELD.winRate];
      sizes[vertex] = Math.abs(reward) + doubles[record + FIELD.size];
      hasGains ||= points[vertex] !== -sizes[vertex];
      hasLosses ||= points[vertex] !== sizes[vertex];
    }
    own.weigh(main);
    shared.weigh(main);
    const usual = other[exits[0].vertex];
    const isLevel = exits.every(
      ({ vertex }) => Math.abs(other[vertex] - usual) <= roundingError(Math.abs(usual)),
    );
    const mayCancel = allowsForCancelling && hasGains && hasLosses;
    const size = mayCancel ? sizes : points;
    const [mainSize, otherSize] = forPoints ? [size, other] : [main, size];
    this.worths = { main, other: isLevel ? undefined : other, mainSize, otherSize };
    const carried = [...(isLevel ? [] : [other]), ...(mayCancel ? [sizes] : [])];
    if (carried.length > 0) for (const program of [own, shared]) program.carry(this.worths, carried);
    if (isLevel) other[root] = usual;
    return { winRate: winRates[root], points: points[root], size: Math.abs(size[root]) };
  }

  /** Of the stage that was weighed last: calls `visit` for each exit that the best play takes, and returns its mean turns. */
  play({ own, shared, exits, root }: Listing, visit: (exit: Exit, chance: number) => void): number {
    const { reach, worths } = this;
    reach[root] = 1;
    const turns = shared.push(reach, worths) + own.push(reach, worths);
    for (const exit of exits) {
      if (reach[exit.vertex] > 0) visit(exit, reach[exit.vertex]);
      reach[exit.vertex] = 0;
    }
    return turns;
  }

  /** Of the stage that was weighed last: the best action's place in each node that has a choice. */
  eachChoice({ own, shared }: Listing, visit: (node: number, place: number) => void): void {
    for (const program of [own, shared]) program.eachChoice(this.worths, visit);
  }
}
