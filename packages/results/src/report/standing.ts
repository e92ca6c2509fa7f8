import { type Objective, seatingKey } from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";
import type { Estimate, Exact, SimulatedRow, SolvedRow } from "../run-file/run.ts";
import { normalBound, wilson, winShareOf } from "../statistics/intervals.ts";
import {
  isConstant,
  meanInterval,
  rareOutcomesOf,
  tailOf,
  unplayedDraw,
  unseenOf,
} from "../statistics/sample.ts";
import { seatingError } from "../statistics/seating-sample.ts";
import { areTurnsUnsure, turnsInterval } from "../statistics/turns.ts";
import { type Weighting, weightedEstimate, weightingOf } from "../statistics/weighted.ts";
import { pointsOf } from "../tally/tally.ts";
import type { Figure } from "../tally/weighted.ts";

export type Entry = SimulatedRow | SolvedRow;

/** A figure that every row has, and that rows can be compared by. */
export type Quantity = Objective | "turns";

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
  /** Whether it is a mean that is marked as not to be trusted. Such a mean is ahead of no other. */
  readonly untrusted: boolean;
  /** Given where it may rest on the same games as its rivals: the mean of its rows without their signs. */
  readonly linkedSize?: number;
}

/** What is ranked: one row, or the mean of several seats' rows. */
export interface Labelled {
  /** The strategy, told apart from any other of the same name. */
  readonly label: string;
  readonly entry: Entry;
  /** Where it shares games with its rivals: the rows that it is the mean of, with `entry` among them. */
  readonly parts?: readonly Entry[];
}

/** The chance left to each side of each comparison: Bonferroni's bound over every pair of strategies. */
export function sharedTail(strategies: number): number {
  return FALSE_CALL / Math.max(2, strategies * (strategies - 1));
}

export function isWeighted(entry: Entry): boolean {
  return isSimulated(entry) && entry.weighted === true;
}

/** The rare-event estimate where there is one, or else the plain one. For winning, shared wins count in part. */
export function bestEstimate(entry: SimulatedRow, objective: Quantity): Estimate {
  const { rareEvents, winShare, winRate, meanPoints, meanTurns } = entry;
  if (objective === "turns") return entry.turns ?? { value: meanTurns, low: meanTurns, high: meanTurns };
  if (objective === "points") return rareEvents?.meanPoints ?? meanPoints;
  return winShare ? (rareEvents?.winShare ?? winShare) : (rareEvents?.winRate ?? winRate);
}

export function exactValue({ meanPoints, meanTurns, winShare, winRate }: Exact, objective: Quantity): number {
  if (objective === "turns") return meanTurns ?? Infinity;
  return objective === "points" ? meanPoints : (winShare ?? winRate);
}

/** The exact value where there is one, or else the best estimate. */
export function bestKnown(entry: Entry, objective: Quantity): number | undefined {
  if (entry.exact) return exactValue(entry.exact, objective);
  return isSimulated(entry) ? bestEstimate(entry, objective).value : undefined;
}

/** Whether the game never gives a winner. A row that was not solved does not say. */
export function areNeverWon(entries: readonly Entry[]): boolean {
  return (
    entries.some(({ hasNoWinner }) => hasNoWinner) && !entries.some((entry) => bestKnown(entry, "win-rate"))
  );
}

/** Whether the game never gives points, and no row has any. */
export function areUnscored(entries: readonly Entry[]): boolean {
  const hasPoints = (entry: Entry): unknown =>
    entry.exact?.meanPoints ||
    entry.exact?.standardDeviation ||
    (isSimulated(entry) && (entry.tally.minPoints || entry.tally.maxPoints));
  return entries.some(({ hasNoPoints }) => hasNoPoints) && !entries.some(hasPoints);
}

/** What to call the figure for winning. It is the win rate unless some wins are shared. */
export function winTitle(entries: readonly Entry[]): "win rate" | "win share" {
  const shares = (entry: Entry): boolean =>
    entry.exact
      ? exactValue(entry.exact, "win-rate") < entry.exact.winRate
      : isSimulated(entry) && Boolean(entry.tally.sharedWins?.some(Boolean));
  return entries.some(shares) ? "win share" : "win rate";
}

const OBJECTIVES: Objective[] = ["win-rate", "points"];

/** A figure that is the same in every row, as where all games are won, has nothing to show beside the other. */
export function varyingObjectives(entries: readonly Entry[]): Objective[] {
  const varying = OBJECTIVES.filter(
    (objective) => new Set(entries.map((entry) => bestKnown(entry, objective))).size > 1,
  );
  return varying.length > 0 ? varying : OBJECTIVES;
}

/** Those figures, and the turns, that change along any line of a sweep. */
export function varyingQuantities(lines: readonly (readonly Entry[])[]): Quantity[] {
  const varies = (quantity: Quantity): boolean =>
    lines.some(
      (entries) => new Set(entries.map((entry) => bestKnown(entry, quantity)?.toPrecision(12))).size > 1,
    );
  const varying = [...OBJECTIVES, "turns" as const].filter(varies);
  return varying.length > 0 ? varying : OBJECTIVES;
}

/** Such a row is never best for points: the 0 of an unfinished game would beat every real result below 0. */
export function mayNotEnd({ entry, parts = [entry] }: Labelled): boolean {
  return parts.some(
    (part) => part.exact?.neverEnds !== undefined || (isSimulated(part) && part.tally.cutOff > 0),
  );
}

/** How far an exact value may be off. */
export function exactError({ exact }: Entry, objective: Quantity): number {
  if (objective === "turns") return 0;
  return exact?.[objective === "points" ? "pointsError" : "winRateError"] ?? 0;
}

/** What a strategy gains from an equilibrium that is not quite one is no lead. */
function shortOfEquilibrium({ exact, strategy, strategyHash }: Entry, objective: Objective): number {
  const isEquilibrium = strategyHash === undefined && (strategy === "equilibrium" || strategy === "optimal");
  return isEquilibrium && exact?.exploitabilityIn === objective ? 2 * (exact.exploitability ?? 0) : 0;
}

const sizeOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + Math.abs(value), 0) / values.length;

/** As `bestKnown`, and the mean of that for several rows. */
export function knownValue({ entry, parts = [entry] }: Labelled, objective: Objective): number | undefined {
  const values = parts.flatMap((part) => bestKnown(part, objective) ?? []);
  if (values.length < parts.length) return undefined;
  const mean = values.reduce((a, b) => a + b) / values.length;
  return values.length > 1 && Math.abs(mean) <= EXACT_TIE * sizeOf(values) ? 0 : mean;
}

/**
 * The error of the mean of several rows. The seats of one seating play the same games, so their errors may go together,
 * and are added up. Different seatings play independent games, so their errors add as squares.
 */
export function errorOfMean(parts: readonly Entry[], errorOf: (entry: Entry) => number): number {
  const sums = [...groupBy(parts, seatingKey).values()].map((seats) =>
    seats.reduce((sum, seat) => sum + errorOf(seat), 0),
  );
  return Math.sqrt(sums.reduce((squares, sum) => squares + sum * sum, 0)) / parts.length;
}

export function standingOf(row: Labelled, objective: Objective, tail: number): Standing | undefined {
  const { entry, parts } = row;
  if (parts === undefined) return standingOfEntry(entry, objective, tail);
  const value = knownValue(row, objective);
  if (value === undefined) return undefined;
  const standings = new Map(parts.map((part) => [part, standingOfEntry(part, objective, tail) as Standing]));
  const all = [...standings.values()];
  const ofSample = seatingError(parts, (part) => standings.get(part)?.value ?? 0, tail);
  // The errors of exact values are bounds, and may all lean one way.
  const errorTo = (side: "below" | "above"): number =>
    ofSample +
    (all.every(({ exact }) => exact)
      ? sizeOf(all.map((own) => own[side]))
      : errorOfMean(parts, (part) => standings.get(part)?.[side] ?? 0));
  return {
    value,
    below: errorTo("below"),
    above: errorTo("above"),
    exact: parts[0].sampledSet === undefined && all.every(({ exact }) => exact),
    untrusted: all.some(({ untrusted }) => untrusted),
    linkedSize: sizeOf(all.map((seat) => seat.value)),
  };
}

/** A game that may never end has the most turns that a number can hold. */
export function standingInTurns(entry: Entry, tail: number): Standing {
  if (entry.exact || !isSimulated(entry)) {
    const value = entry.exact?.meanTurns ?? Number.MAX_VALUE;
    return { value, below: 0, above: 0, exact: true, untrusted: false };
  }
  const weighting = entry.weighted && weightingOf(entry, "turns");
  if (weighting) return weightedStanding(weighting, "turns", tail);
  const { value, low, high } = turnsInterval(entry.tally, tail) as Estimate;
  const untrusted = areTurnsUnsure(entry);
  const [below, above] = untrusted ? [value, Infinity] : [value - low, high - value];
  return { value, below, above, exact: false, untrusted };
}

function weightedStanding({ sample, isTrusted }: Weighting, figure: Figure, tail: number): Standing {
  const { value, low, high } = weightedEstimate(sample, figure, tail);
  const [below, above] = isTrusted ? [value - low, high - value] : [Infinity, Infinity];
  return { value, below, above, exact: false, untrusted: !isTrusted };
}

/** An older file may not say which wins were shared, and then any of them may have been. */
function standingOfEntry(entry: Entry, objective: Objective, tail: number): Standing | undefined {
  const standing = standingByFigures(entry, objective, tail);
  const share = entry.exact ? entry.exact.winShare : isSimulated(entry) ? entry.winShare : undefined;
  if (!(standing && entry.seating && objective === "win-rate" && share === undefined)) return standing;
  return {
    ...standing,
    below: standing.below + standing.value * (1 - 1 / entry.seating.length),
    exact: false,
  };
}

function standingByFigures(entry: Entry, objective: Objective, tail: number): Standing | undefined {
  const value = bestKnown(entry, objective);
  if (value === undefined) return undefined;
  if (entry.exact || !isSimulated(entry)) {
    const error = exactError(entry, objective) + shortOfEquilibrium(entry, objective);
    return { value, below: error, above: error, exact: true, untrusted: false };
  }
  const figure = objective === "points" ? objective : entry.winShare ? "share" : "wins";
  const weighting = weightingOf(entry, figure);
  if (weighting) return weightedStanding(weighting, figure, tail);
  const z = normalBound(tail);
  if (objective === "win-rate") {
    const { low, high } = winShareOf(entry.tally, z);
    return { value, below: value - low, above: high - value, exact: false, untrusted: false };
  }
  const points = pointsOf(entry.tally);
  const rare = rareOutcomesOf(entry);
  const { shaky, side } =
    unplayedDraw(entry) || unseenOf(points, rare, meanInterval(points, undefined))
      ? { shaky: true, side: "either" }
      : tailOf(points);
  const { min, max } = entry.pointsRange ?? { min: -Infinity, max: Infinity };
  // Games that were never seen could lie anywhere in the range of points.
  const unseen = (toward: typeof side, room: number): number =>
    shaky && (side === toward || side === "either") ? wilson(0, entry.games, z).high * room : 0;
  const { low, high } = isConstant(points)
    ? { low: value, high: value }
    : meanInterval(points, undefined, tail);
  return {
    value,
    below: value - low + unseen("below", value - min),
    above: high - value + unseen("above", max - value),
    exact: false,
    untrusted: shaky,
  };
}

/** How far a leader must be ahead of a rival for the lead to be real (after Newcombe, 1998), however linked games go together. */
export function leadNeeded(leader: Standing, rival: Standing): number {
  if (leader.linkedSize !== undefined) return leader.below + rival.above + EXACT_TIE * leader.linkedSize;
  return Math.hypot(leader.below, rival.above) + EXACT_TIE * Math.abs(leader.value);
}

export function isAhead(leader: Standing, rival: Standing): boolean {
  return !leader.untrusted && leader.value - rival.value > leadNeeded(leader, rival);
}
