// Policy iteration (Howard, 1960) within one strongly connected component.
//
//   1. Start from a policy that leaves the component for certain.
//   2. Solve its values, and change each choice that has a strictly better one. Repeat until none has.
//      Every later policy leaves too, unless points can be gained without end.
//   3. Among the choices that tie, do the same for the other objective, and then prefer the most cautious.
//   4. Keep what step 3 changed only if, over the whole game, it has cost next to nothing.
import type { Objective, Work } from "@oddsmith/engine";
import type { Budget } from "../budget.ts";
import { accumulate } from "../graph/accumulate.ts";
import { findComponents } from "../graph/components.ts";
import { roundingError } from "../rounding.ts";
import { bestChoice, errorOf, type Layer, otherThan, shortfallAllowed, worthOf } from "./choosing.ts";
import { type Comparison, compareClosely } from "./close-choices.ts";
import { CycleGraph, type CyclePolicy } from "./cycle-graph.ts";
import type { Mdp } from "./mdp.ts";

const COST_OF_AN_EDGE = 1 / 16;

export class Cycle {
  private readonly graph: CycleGraph;
  private readonly layer: Layer;
  private readonly budget: Budget;
  private largestExit: number | undefined;

  constructor(mdp: Mdp, members: Int32Array, layer: Layer, budget: Budget) {
    this.graph = new CycleGraph(mdp, members);
    this.layer = layer;
    this.budget = budget;
  }

  *optimise(objective: Objective): Work<"done" | "endless" | "unbounded"> {
    const { graph } = this;
    const { values } = this.layer;
    const other = otherThan(objective);
    const all = graph.allChoices();
    const leaving = graph.waysOut(all);
    if (leaving.includes(-1)) return "endless";
    const found = yield* this.improve(leaving, all, objective, "stop");
    if (found === undefined) return "unbounded";
    const optimum = this.valuesOf(objective);

    let policy = found.better;
    for (const tied of [this.closeChoices(policy, all, objective), found.tied]) {
      const { better } = (yield* this.improve(policy, tied, other, "forbid")) as Comparison;
      if (!this.reaches(optimum, objective, objective)) continue;
      policy = better;
      break;
    }

    yield* this.adopt(policy);
    const second = this.valuesOf(other);
    const cautious = graph.members.map((state) => [bestChoice(graph.mdp, state, values, objective)]);
    yield* this.adopt(graph.waysOut(cautious).map((choice, place) => (choice < 0 ? policy[place] : choice)));
    if (!(this.reaches(optimum, objective, objective) && this.reaches(second, other, objective)))
      yield* this.adopt(policy);

    graph.members.forEach((state, place) => {
      if (!(optimum[place] > values[objective][state])) return;
      values.shortfall[state] += optimum[place] - values[objective][state];
      values[objective][state] = optimum[place];
    });
    return "done";
  }

  private valuesOf(objective: Objective): number[] {
    return this.graph.members.map((state) => this.layer.values[objective][state]);
  }

  /** Whether the adopted policy is as good as these values of `measured`, while `objective` is optimised. */
  private reaches(goal: number[], measured: Objective, objective: Objective): boolean {
    const { values } = this.layer;
    return this.graph.members.every((state, place) => {
      const shortfall =
        goal[place] - values[measured][state] + (measured === objective ? values.shortfall[state] : 0);
      // A long loop of fair bets has a vast size, which must not excuse a loss. So one step's size is the cap.
      const size =
        values.size &&
        Math.max(Math.abs(goal[place]), Math.min(values.size[state], this.exitSize(values.size)));
      return shortfall <= shortfallAllowed(goal[place], size, measured);
    });
  }

  /** The largest size of one step's reward, or of a state that the cycle leads out to. */
  private exitSize(size: Float64Array): number {
    const { rewardSize } = this.graph.mdp;
    this.largestExit ??= this.highest(size, (choice) => rewardSize[choice]);
    return this.largestExit;
  }

  /** The highest of `ofChoice` over the members' choices, and of `known` over the states that they lead out to. */
  private highest(known: Float64Array, ofChoice: (choice: number) => number): number {
    const { mdp, members, placeOf } = this.graph;
    const { firstChoice, firstEdge, target } = mdp;
    let most = -Infinity;
    for (const state of members) {
      for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
        most = Math.max(most, ofChoice(choice));
        for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
          if (!placeOf.has(target[edge])) most = Math.max(most, known[target[edge]]);
      }
    }
    return most;
  }

  /** A choice's worth lies between these, for all that rounding leaves open. */
  private worth(choice: number, objective: Objective): { least: number; most: number } {
    const { mdp } = this.graph;
    const worth = worthOf(mdp, choice, this.layer.values, objective);
    const error = errorOf(mdp, choice, worth, this.layer.values, objective);
    return { least: worth - error, most: worth + error };
  }

  /** The allowed choices that doubles do not show to be worse than the adopted policy's. */
  private closeChoices(policy: CyclePolicy, allowed: number[][], objective: Objective): number[][] {
    return allowed.map((choices, place) => {
      const { least } = this.worth(policy[place], objective);
      return choices.filter((choice) => !(this.worth(choice, objective).most < least));
    });
  }

  /** One step of improvement: by doubles if they show a better choice, and otherwise by wide floats. */
  private *compare(policy: CyclePolicy, allowed: number[][], objective: Objective): Work<Comparison> {
    const better = policy.map((current, place) => {
      let best = current;
      let toBeat = this.worth(current, objective).most;
      this.budget.spend(allowed[place].length * COST_OF_AN_EDGE);
      for (const choice of allowed[place]) {
        const { least } = this.worth(choice, objective);
        if (least > toBeat) [best, toBeat] = [choice, least];
      }
      return best;
    });
    const plain = { better, tied: policy.map((choice) => [choice]) };
    if (better.some((choice, place) => choice !== policy[place])) return plain;

    // Where no step gains, no play is worth more than the best way out. A member that is there needs no look.
    const { members, mdp } = this.graph;
    const known = this.layer.values[objective];
    const ceiling = this.highest(known, (choice) =>
      objective === "points" && mdp.reward[choice] > 0 ? Infinity : -Infinity,
    );
    const close = this.closeChoices(policy, allowed, objective).map((choices, place) =>
      known[members[place]] >= ceiling - roundingError(Math.abs(ceiling)) ? [] : choices,
    );
    return close.some((choices) => choices.length > 1)
      ? yield* compareClosely(this.graph, policy, close, known, objective)
      : plain;
  }

  /**
   * Returns the last comparison, whose policy is adopted. Where better choices form a loop that gains without
   * end, there is no best policy: `atLoop` says whether to stop with undefined, or to forbid them and go on.
   */
  private *improve(
    start: CyclePolicy,
    choices: number[][],
    objective: Objective,
    atLoop: "stop" | "forbid",
  ): Work<Comparison | undefined> {
    for (let policy = start, allowed = choices; ; ) {
      yield* this.adopt(policy);
      const comparison = yield* this.compare(policy, allowed, objective);
      const { better } = comparison;
      if (better.every((choice, place) => choice === policy[place])) return comparison;
      const leaving = this.graph.waysOut(better.map((choice) => [choice]));
      if (atLoop === "stop" && leaving.includes(-1)) return undefined;
      allowed = allowed.map((own, place) =>
        leaving[place] < 0
          ? own.filter((choice) => choice !== better[place] || choice === policy[place])
          : own,
      );
      policy = policy.map((current, place) => (leaving[place] < 0 ? current : better[place]));
    }
  }

  /** Writes a policy and its values into the layer. */
  private *adopt(policy: CyclePolicy): Work<void> {
    const { reward, rewardSize } = this.graph.mdp;
    const { values, best } = this.layer;
    const tracked = [
      { known: values["win-rate"], gains: new Float64Array(policy.length) },
      { known: values.shortfall, gains: new Float64Array(policy.length) },
      { known: values.points, gains: Float64Array.from(policy, (choice) => reward[choice]) },
      ...(values.size
        ? [{ known: values.size, gains: Float64Array.from(policy, (choice) => rewardSize[choice]) }]
        : []),
    ];
    const chain = this.graph.chainOf(policy, (place, chance, state) => {
      for (const { known, gains } of tracked) gains[place] += chance * known[state];
    });
    this.budget.spend(chain.target.length * COST_OF_AN_EDGE);
    yield* accumulate(
      chain,
      findComponents(chain),
      tracked.map(({ gains }) => gains),
      this.budget,
    );
    this.graph.members.forEach((state, place) => {
      best[state] = policy[place];
      for (const { known, gains } of tracked) known[state] = gains[place];
    });
  }
}
