import type { Objective } from "@oddsmith/engine";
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
  private worths: Worths = { main: this.main, other: undefined };

  constructor(graph: StageGraph, objective: Objective) {
    this.graph = graph;
    this.forPoints = objective === "points";
  }

  /** Returns what the stage is worth where it begins. `doubles` holds the exits' records. */
  weigh({ own, shared, exits, root }: Listing, doubles: Float64Array): { winRate: number; points: number } {
    if (this.main.length < this.graph.size)
      [this.main, this.other, this.reach] = [0, 1, 2].map(() => new Float64Array(2 * this.graph.size));
    const { main, other, forPoints } = this;
    const [points, winRates] = forPoints ? [main, other] : [other, main];
    for (const { vertex, step, record } of exits) {
      points[vertex] = (step.reward ?? 0) + doubles[record + FIELD.points];
      winRates[vertex] = doubles[record + FIELD.winRate];
    }
    own.weigh(main);
    shared.weigh(main);
    const usual = other[exits[0].vertex];
    const isLevel = exits.every(
      ({ vertex }) => Math.abs(other[vertex] - usual) <= roundingError(Math.abs(usual)),
    );
    if (isLevel) other[root] = usual;
    else for (const program of [own, shared]) program.weighOther(main, other);
    this.worths = { main, other: isLevel ? undefined : other };
    return { winRate: winRates[root], points: points[root] };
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
