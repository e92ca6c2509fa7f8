import type { Objective } from "@oddsmith/engine";
import { probit } from "simple-statistics";
import type { SimulatedRow, SolvedRow } from "../run-file/run.ts";
import { wilson, Z_95 } from "../statistics/intervals.ts";
import { tailOf } from "../statistics/points.ts";

export type Entry = SimulatedRow | SolvedRow;

export function isSimulated(entry: Entry): entry is SimulatedRow {
  return "tally" in entry;
}

/** The chance of calling any two equal strategies different, among all that are compared. */
const FALSE_CALL = 0.01;
/** Exact values closer than this share of their size are equal. */
const EXACT_TIE = 1e-11;

/** What is known of one strategy's true value: it lies from `value - below` to `value + above`. */
export interface Standing {
  readonly value: number;
  readonly below: number;
  readonly above: number;
  readonly exact: boolean;
  /** Whether a mean that rests on few games widens it. */
  readonly shaky: boolean;
}

/** How many standard errors make a difference real: Bonferroni's bound over every pair of strategies. */
export function criticalZ(strategies: number): number {
  return -probit(FALSE_CALL / Math.max(2, strategies * (strategies - 1)));
}

/** The exact value where there is one, or else the estimate. */
export function bestKnown(entry: Entry, objective: Objective): number | undefined {
  const field = objective === "points" ? "meanPoints" : "winRate";
  return entry.exact?.[field] ?? (isSimulated(entry) ? entry[field].value : undefined);
}

export function standingOf(entry: Entry, objective: Objective, z: number): Standing | undefined {
  const value = bestKnown(entry, objective);
  if (value === undefined) return undefined;
  if (entry.exact || !isSimulated(entry)) return { value, below: 0, above: 0, exact: true, shaky: false };
  if (objective === "win-rate") {
    const { low, high } = wilson(entry.wins, entry.games, z);
    return { value, below: value - low, above: high - value, exact: false, shaky: false };
  }
  const { shaky, side } = tailOf(entry.tally);
  const { min, max } = entry.pointsRange ?? { min: -Infinity, max: Infinity };
  // Games that were never seen could lie anywhere in the range of points.
  const unseen = (toward: typeof side, room: number): number =>
    shaky && (side === toward || side === "either") ? wilson(0, entry.games, z).high * room : 0;
  const { low, high } = entry.meanPoints;
  return {
    value,
    below: ((value - low) * z) / Z_95 + unseen("below", value - min),
    above: ((high - value) * z) / Z_95 + unseen("above", max - value),
    exact: false,
    shaky,
  };
}

/** How far a leader must be ahead of a rival for the lead to be real (after Newcombe, 1998). */
export function doubt(leader: Standing, rival: Standing): number {
  return Math.hypot(leader.below, rival.above) + EXACT_TIE * Math.abs(leader.value);
}

export function isAhead(leader: Standing, rival: Standing): boolean {
  return leader.value - rival.value > doubt(leader, rival);
}
