import { denominatorOf, lcm } from "@oddsmith/engine/common";
import type { Chain } from "@oddsmith/solver";

/** A draw indexes a table of 2^15 columns at the most. */
export const MAX_BITS = 15;
const MAX_SIDES = 2 ** MAX_BITS;

/**
 * One fair die that decides every move of a chain. A node whose chances have the denominator d uses the
 * largest multiple of d among the sides, and rolls again on the rest, so each chance is met exactly.
 * Neighbouring sides that no node tells apart form one class: High-Low's 13 sides have 2.
 */
export interface Die {
  readonly sides: number;
  /** The first side of each class. */
  readonly classStarts: number[];
  /** For each edge, the side after the last one that takes it. */
  readonly edgeEnds: Int32Array;
}

/** Undefined where a node needs more sides than a draw has. */
export function dieFor({ first, chance }: Chain): Die | undefined {
  const nodes = first.length - 1;
  const denominators = new Int32Array(nodes);
  const known = new Map<number, number>();
  let [common, largest] = [1, 1];
  for (let node = 0; node < nodes; node++) {
    let denominator = 1;
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      if (edge > first[node] && chance[edge] === chance[edge - 1]) continue;
      const own = known.get(chance[edge]) ?? denominatorOf(chance[edge], MAX_SIDES);
      known.set(chance[edge], own);
      if (own > MAX_SIDES) return undefined;
      if (denominator % own !== 0) denominator = lcm(denominator, own);
      if (denominator > MAX_SIDES) return undefined;
    }
    denominators[node] = denominator;
    largest = Math.max(largest, denominator);
    if (common <= MAX_SIDES && common % denominator !== 0) common = lcm(common, denominator);
  }

  const sides = common <= MAX_SIDES ? common : Math.min(MAX_SIDES, 2 * largest);
  const edgeEnds = new Int32Array(chance.length);
  const isStart = new Uint8Array(sides + 1).fill(1, 0, 1);
  for (let node = 0; node < nodes; node++) {
    const used = sides - (sides % denominators[node]);
    let end = 0;
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      end += Math.round(chance[edge] * used);
      edgeEnds[edge] = end;
      isStart[end] = 1;
    }
  }
  const classStarts: number[] = [];
  for (let side = 0; side < sides; side++) if (isStart[side]) classStarts.push(side);
  return { sides, classStarts, edgeEnds };
}
