import type { Objective } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { accumulate } from "../graph/accumulate.ts";
import { findComponents } from "../graph/components.ts";
import { bestChoice, errorOf, type Layer, otherThan, worthOf } from "./choosing.ts";
import type { Decisions } from "./decisions.ts";

/** For each member of the cycle, a choice. */
type Plan = number[];

const COST_OF_AN_EDGE = 1 / 16;

/**
 * Policy iteration (Howard, 1960) within one strongly connected component. It starts from a plan that
 * leaves the component for certain and changes a choice only for a strictly better one, so every later plan
 * leaves too, unless points can be gained without end.
 */
export class Cycle {
  private readonly decisions: Decisions;
  private readonly members: number[];
  private readonly placeOf: Map<number, number>;
  private readonly layer: Layer;
  private readonly budget: Budget;

  constructor(decisions: Decisions, members: Int32Array, layer: Layer, budget: Budget) {
    this.decisions = decisions;
    this.members = [...members];
    this.placeOf = new Map(this.members.map((state, place) => [state, place]));
    this.layer = layer;
    this.budget = budget;
  }

  optimise(objective: Objective): "done" | "endless" | "unbounded" {
    const { firstChoice } = this.decisions;
    const all = this.members.map((state) =>
      Array.from(
        { length: firstChoice[state + 1] - firstChoice[state] },
        (_, offset) => firstChoice[state] + offset,
      ),
    );
    const leaving = this.waysOut(all);
    if (leaving.includes(-1)) return "endless";
    const first = this.improve(leaving, all, objective, "stop");
    if (first === undefined) return "unbounded";

    const tied = all.map((choices, place) => {
      const { least } = this.worth(first[place], objective);
      return choices.filter((choice) => this.worth(choice, objective).most >= least);
    });
    const plan = this.improve(first, tied, otherThan(objective), "forbid") as Plan;

    // Remaining ties go to the most cautious choice, wherever that still leads out.
    const cautious = this.members.map((state) => [
      bestChoice(this.decisions, state, this.layer.values, objective),
    ]);
    this.adopt(this.waysOut(cautious).map((choice, place) => (choice < 0 ? plan[place] : choice)));
    return "done";
  }

  /** A choice's worth lies between these, for all that rounding leaves open. */
  private worth(choice: number, objective: Objective): { least: number; most: number } {
    const { decisions, layer } = this;
    const worth = worthOf(decisions, choice, layer.values, objective);
    const error = errorOf(decisions, choice, worth, layer.values, objective);
    return { least: worth - error, most: worth + error };
  }

  /**
   * Where better choices form a loop that gains without end, there is no best plan. `atLoop` says whether to
   * stop there with undefined, or to forbid those choices and go on.
   */
  private improve(
    start: Plan,
    allowed: number[][],
    objective: Objective,
    atLoop: "stop" | "forbid",
  ): Plan | undefined {
    const forbidden = new Set<number>();
    for (let plan = start; ; ) {
      this.adopt(plan);
      const better = plan.map((current, place) => {
        let best = current;
        let toBeat = this.worth(current, objective).most;
        this.budget.spend(allowed[place].length * COST_OF_AN_EDGE);
        for (const choice of allowed[place]) {
          const { least } = this.worth(choice, objective);
          if (least > toBeat && !forbidden.has(choice)) [best, toBeat] = [choice, least];
        }
        return best;
      });
      if (better.every((choice, place) => choice === plan[place])) return plan;
      const leaving = this.waysOut(better.map((choice) => [choice]));
      if (atLoop === "stop" && leaving.includes(-1)) return undefined;
      for (const [place, choice] of better.entries()) if (leaving[place] < 0) forbidden.add(choice);
      plan = plan.map((current, place) => (leaving[place] < 0 ? current : better[place]));
    }
  }

  /** For each member, one of its allowed choices that may bring it nearer to leaving, or -1. */
  private waysOut(allowed: number[][]): Plan {
    const { firstEdge, target } = this.decisions;
    const outside = this.members.length;
    // For each place, the pairs of a place and a choice that may lead to it.
    const arrivals = Array.from({ length: outside + 1 }, (): number[] => []);
    allowed.forEach((choices, place) => {
      for (const choice of choices) {
        for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
          arrivals[this.placeOf.get(target[edge]) ?? outside].push(place, choice);
      }
    });
    const plan = this.members.map(() => -1);
    const reached = [outside];
    for (const to of reached) {
      for (let pair = 0; pair < arrivals[to].length; pair += 2) {
        const place = arrivals[to][pair];
        if (plan[place] >= 0) continue;
        plan[place] = arrivals[to][pair + 1];
        reached.push(place);
      }
    }
    return plan;
  }

  /** Writes a plan and its exact values into the layer. */
  private adopt(plan: Plan): void {
    const { firstEdge, target, chance, reward, rewardSize } = this.decisions;
    const { values, best } = this.layer;
    const tracked = [
      { known: values["win-rate"], gains: new Float64Array(plan.length) },
      { known: values.points, gains: Float64Array.from(plan, (choice) => reward[choice]) },
      ...(values.size
        ? [{ known: values.size, gains: Float64Array.from(plan, (choice) => rewardSize[choice]) }]
        : []),
    ];
    const [first, targets, chances]: number[][] = [[0], [], []];
    plan.forEach((choice, place) => {
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
        const inside = this.placeOf.get(target[edge]);
        targets.push(inside ?? -1);
        chances.push(chance[edge]);
        if (inside !== undefined) continue;
        for (const { known, gains } of tracked) gains[place] += chance[edge] * known[target[edge]];
      }
      first.push(targets.length);
    });
    this.budget.spend(targets.length * COST_OF_AN_EDGE);
    const graph = {
      first: Int32Array.from(first),
      target: Int32Array.from(targets),
      chance: Float64Array.from(chances),
    };
    accumulate(
      graph,
      findComponents(graph),
      tracked.map(({ gains }) => gains),
      this.budget,
    );
    this.members.forEach((state, place) => {
      best[state] = plan[place];
      for (const { known, gains } of tracked) known[state] = gains[place];
    });
  }
}
