import type { Objective, Result } from "@oddsmith/engine";
import type { Decisions } from "./decisions.ts";

/** What each state is worth, by both objectives. */
export type Values = Readonly<Record<Objective, Float64Array>>;

/** The best play at one time on the clock, or at any time in a game without one. */
export interface Layer {
  readonly values: Values;
  /** For each live state, the choice to make. */
  readonly best: Int32Array;
}

/** Worths closer than this share of their size are ties. Rounding errors stay well below it. */
const TOLERANCE = 1e-13;

export function otherThan(objective: Objective): Objective {
  return objective === "points" ? "win-rate" : "points";
}

/** Mean points can cancel out to about 0, so their tolerance has a floor. A chance cannot. */
export function tolerance(worth: number, objective: Objective): number {
  return TOLERANCE * Math.max(Math.abs(worth), objective === "points" ? 1 : 0);
}

/** The values of the states that have a result, and 0 for the rest. */
export function finalValues(results: readonly (Result | undefined)[]): Values {
  return {
    "win-rate": Float64Array.from(results, (result) => (result?.won ? 1 : 0)),
    points: Float64Array.from(results, (result) => result?.points ?? 0),
  };
}

export function worthOf(
  { firstEdge, target, chance, reward }: Decisions,
  choice: number,
  values: Float64Array,
  rewarded: boolean,
): number {
  let worth = rewarded ? reward[choice] : 0;
  for (let edge = firstEdge[choice], end = firstEdge[choice + 1]; edge < end; edge++)
    worth += chance[edge] * values[target[edge]];
  return worth;
}

let worths = new Float64Array(1024);

/** Fills `worths` for a run of choices, and returns the highest. Nearly all of a large problem's time goes here. */
function weigh(
  decisions: Decisions,
  from: number,
  count: number,
  values: Float64Array,
  rewarded: boolean,
): number {
  const { firstEdge, target, chance, reward } = decisions;
  if (worths.length < count) worths = new Float64Array(2 * count);
  const filled = worths;
  let most = -Infinity;
  let edge = firstEdge[from];
  for (let offset = 0; offset < count; offset++) {
    let worth = rewarded ? reward[from + offset] : 0;
    for (const end = firstEdge[from + offset + 1]; edge < end; edge++)
      worth += chance[edge] * values[target[edge]];
    filled[offset] = worth;
    if (worth > most) most = worth;
  }
  return most;
}

/** The best choice for the objective. Ties go to the other objective, and then to the first. */
export function bestChoice(
  decisions: Decisions,
  state: number,
  values: Values,
  objective: Objective,
): number {
  const from = decisions.firstChoice[state];
  const count = decisions.firstChoice[state + 1] - from;
  const other = otherThan(objective);
  const [primary, secondary, rewarded] = [values[objective], values[other], objective === "points"];

  const most = weigh(decisions, from, count, primary, rewarded);
  const weighed = worths;
  const enough = most - tolerance(most, objective);
  let best = -1;
  let toBeat = -Infinity;
  for (let offset = 0; offset < count; offset++) {
    if (weighed[offset] < enough) continue;
    const worth = worthOf(decisions, from + offset, secondary, !rewarded);
    if (worth > toBeat) {
      best = from + offset;
      toBeat = worth + tolerance(worth, other);
    }
  }
  return best;
}

/** Makes the best choice in one state, given the values of where it leads. */
export function settle(
  decisions: Decisions,
  state: number,
  next: Values,
  objective: Objective,
  { values, best }: Layer,
): void {
  best[state] = bestChoice(decisions, state, next, objective);
  values["win-rate"][state] = worthOf(decisions, best[state], next["win-rate"], false);
  values.points[state] = worthOf(decisions, best[state], next.points, true);
}
