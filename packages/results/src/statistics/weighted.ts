// What steered games say of one figure.

import type { Findings, RareEvents, SimulatedRow, WeightedEstimate } from "../run-file/run.ts";
import { measureOf, pointsOf, type Tally } from "../tally/tally.ts";
import { type Figure, figureKey, type WeightedSample } from "../tally/weighted.ts";
import { halfWidth, studentBound, TAIL_95 } from "./intervals.ts";
import { enoughCarriers, rareOutcomesOf, spreadOf, unplayedDraw, unseenOf } from "./sample.ts";

export type Facts = Findings & Pick<SimulatedRow, "tally" | "weighted">;

const isChance = (figure: Figure): figure is "wins" | "draws" | "share" =>
  figure === "wins" || figure === "draws" || figure === "share";

/** How many times the variance of a plain game is that of a weighted one. */
export function gainOf(sample: WeightedSample): number {
  const gain = (Number(sample.plainSquareSum) * sample.games) / spreadOf(sample);
  return Number.isFinite(gain) ? gain : 0;
}

/** Student's interval. That of a chance stays from 0 to 1. */
export function weightedEstimate(sample: WeightedSample, figure: Figure, tail = TAIL_95): WeightedEstimate {
  const { games } = sample;
  const [least, most] = isChance(figure) ? [0, 1] : [-Infinity, Infinity];
  const within = (end: number): number => Math.min(most, Math.max(least, end));
  const mean = Number(sample.sum) / games;
  const variance = Math.max(0, spreadOf(sample)) / (games - 1);
  const half = games > 1 ? (studentBound(tail, games - 1) * Math.sqrt(variance)) / games : 0;
  return {
    value: within(mean),
    low: within(mean - half),
    high: within(mean + half),
    worth: Number((games * gainOf(sample)).toPrecision(2)),
  };
}

/** Whether enough games carry the variance, and weighting has made it smaller. */
function isSteady(sample: WeightedSample): boolean {
  const squares = spreadOf(sample) / sample.games;
  const carriers = (squares * squares) / Number(sample.fourthPowerSum);
  return carriers >= enoughCarriers(sample.games) && Number.isFinite(carriers) && gainOf(sample) > 1;
}

/** Whether a plain game ended so far beyond all the steered ones that steering has missed what matters. */
function isOutdone(
  sample: WeightedSample,
  tally: Tally,
  figure: Figure,
  estimate: WeightedEstimate,
): boolean {
  if (isChance(figure) || figure === "turns") return false;
  const { min, max, games } = figure === "points" ? pointsOf(tally) : measureOf(tally, figure.measure);
  return Math.max(max - sample.max, sample.min - min) / games > halfWidth(estimate) / 2;
}

export interface Weighting {
  readonly sample: WeightedSample;
  readonly isTrusted: boolean;
}

/** The weighted games of a figure, where they give the row's own figure or are to be trusted beside it. */
export function weightingOf(facts: Facts, figure: Figure): Weighting | undefined {
  const { tally, weighted } = facts;
  const sample = tally.weighted?.[figureKey(figure)];
  if (sample === undefined) return undefined;
  const rare =
    figure === "turns"
      ? (facts.rareTurns ?? [])
      : isChance(figure)
        ? []
        : rareOutcomesOf(facts, figure === "points" ? {} : figure);
  const estimate = weightedEstimate(sample, figure);
  const isTrusted =
    isSteady(sample) &&
    !unseenOf(sample, rare, estimate) &&
    !isOutdone(sample, tally, figure, estimate) &&
    (isChance(figure) || !unplayedDraw(facts));
  return weighted || isTrusted ? { sample, isTrusted } : undefined;
}

/** The standard deviation of the points, where their mean is weighted. It rests on rarer games still than the mean does. */
export function weightedDeviation(facts: Facts): { value: number; isTrusted: boolean } | undefined {
  const weighting = weightingOf(facts, "points");
  if (weighting === undefined) return undefined;
  const { games, plainSquareSum, plainFourthPowerSum } = weighting.sample;
  const carriers = Number(plainSquareSum) ** 2 / Number(plainFourthPowerSum);
  return {
    value: Math.sqrt(Number(plainSquareSum) / games),
    isTrusted: weighting.isTrusted && carriers >= enoughCarriers(games),
  };
}

/** Undefined where no rare events were sought. `measures` names all that the row has. */
export function rareEventsOf(facts: Facts, measures: readonly string[]): RareEvents | undefined {
  if (facts.tally.weighted === undefined) return undefined;
  const named = (name: string, figure: Figure): [string, WeightedEstimate][] => {
    const weighting = weightingOf(facts, figure);
    return weighting ? [[name, weightedEstimate(weighting.sample, figure)]] : [];
  };
  const deviation = weightedDeviation(facts);
  const ofMeasures = measures.flatMap((measure) => named(measure, { measure }));
  return {
    games: steeredGames(facts.tally),
    ...Object.fromEntries([
      ...named("winRate", "wins"),
      ...named("drawRate", "draws"),
      ...named("winShare", "share"),
      ...named("meanPoints", "points"),
      ...named("meanTurns", "turns"),
    ]),
    ...(deviation && { standardDeviation: deviation.value }),
    ...(ofMeasures.length > 0 && { measures: Object.fromEntries(ofMeasures) }),
  };
}

function steeredGames({ weighted = {}, weightedObserved, games: played }: Tally): number {
  return weightedObserved ? played : Math.max(0, ...Object.values(weighted).map(({ games }) => games));
}
