import { isTooLarge, type Work } from "@oddsmith/engine";
import { ascending, sortedByName } from "@oddsmith/engine/common";
import { Budget } from "./budget.ts";
import { type Chain, ENDLESS } from "./chain.ts";
import { accumulate } from "./graph/accumulate.ts";
import { type Marks, valueOn } from "./marks.ts";
import { ifAccurate } from "./rounding.ts";

export interface ExactMeasures {
  /** The mean of each measure that could be solved. */
  readonly measures: Record<string, number>;
  /** Which could not, and why. */
  readonly measuresNote?: string;
}

/** In moves, for each value of a highest. */
const COST_OF_AN_EDGE = 1 / 2;

/** What each node gains in one step, given what each edge does. */
export function gainsOf({ first, chance }: Chain, gainOn: (edge: number) => number): Float64Array {
  const gains = new Float64Array(first.length - 1);
  for (let node = 0; node < gains.length; node++)
    for (let edge = first[node]; edge < first[node + 1]; edge++) gains[node] += chance[edge] * gainOn(edge);
  return gains;
}

/** The mean of a highest value is found from the chance of reaching each value, with a solve for each. */
function* meanOfHighest(
  chain: Chain,
  marks: Marks,
  measure: number,
  budget: Budget,
): Work<number | undefined> {
  const levels = [...new Set(marks.values.map((values) => values[measure] ?? -Infinity))]
    .filter(Number.isFinite)
    .sort(ascending);
  budget.spend(levels.length * chain.target.length * COST_OF_AN_EDGE);
  let [mean, size] = [0, 0];
  for (const [place, level] of levels.entries()) {
    const reaches = (edge: number): boolean => valueOn(marks, edge, measure) >= level;
    const reached = gainsOf(chain, (edge) => Number(reaches(edge)));
    const target = chain.target.map((to, edge) => (reaches(edge) ? -1 : to));
    yield* accumulate({ ...chain, target }, chain.components, [reached], budget);
    const rise = (level - (levels[place - 1] ?? 0)) * reached[0];
    mean += rise;
    size += Math.abs(rise);
    yield;
  }
  return ifAccurate(mean, size);
}

/** `ends` is each node's chance of ending, where some never do. Such a game's measures are 0. */
export function* exactMeasures(
  chain: Chain,
  marks: Marks,
  ends: Float64Array | undefined,
  moves: number,
): Work<ExactMeasures> {
  const { measures } = marks.sheet;
  const { target } = chain;
  const means = new Map<string, number>();
  const reasons: string[] = [];
  const settle = (
    name: string,
    mean: number | undefined,
    reason = "its values are too large, or cancel too closely, for floating point",
  ): void => {
    if (mean === undefined) reasons.push(`No exact value for ${name}: ${reason}.`);
    else means.set(name, mean);
  };
  const sums = measures.filter(({ kind }) => kind === "sum");
  const counts = (edge: number): number =>
    target[edge] >= 0 ? (ends?.[target[edge]] ?? 1) : Number(target[edge] !== ENDLESS);
  const vectors = sums.map(({ place: measure }) =>
    [Number, Math.abs].map((of) =>
      gainsOf(chain, (edge) => counts(edge) * of(valueOn(marks, edge, measure))),
    ),
  );
  if (sums.length > 0) yield* accumulate(chain, chain.components, vectors.flat(), new Budget(moves));
  for (const [place, [sum, size]] of vectors.entries()) settle(sums[place].name, ifAccurate(sum[0], size[0]));

  for (const { kind, name, place: measure } of measures) {
    if (kind !== "highest") continue;
    try {
      if (ends) settle(name, undefined, "a game may never end");
      else settle(name, yield* meanOfHighest(chain, marks, measure, new Budget(moves)));
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      settle(
        name,
        undefined,
        "a highest value takes a solve for each value that it can have, which is over the budget here",
      );
    }
  }
  return {
    measures: sortedByName(Object.fromEntries(means)),
    ...(reasons.length > 0 && { measuresNote: reasons.sort().join(" ") }),
  };
}
