import { LIMITS } from "@oddsmith/engine";
import { counted, grouped } from "@oddsmith/engine/common";
import { estimateText, exactPercent, exactText, roughly, withDigits } from "../report/digits.ts";
import { type Exact, exactMeasure } from "../run-file/run.ts";
import { measureOf, pointsOf, type Tally } from "../tally/tally.ts";
import { halfWidth } from "./intervals.ts";
import { gamesForPrecision, isPrecise } from "./precision.ts";
import { isConstant, meanInterval, rareOutcomesOf, tailOf, unplayedDraw, unseenOf } from "./sample.ts";
import { areTurnsUnsure, unseenTurns } from "./turns.ts";
import { type Facts, weightedEstimate, weightingOf } from "./weighted.ts";

/** An exact mean this many half-widths away (about 6 standard errors) is no sampling error. */
const FAR = 3;

/** By Chernoff's bound, chance alone gives wins this surprising less than once in 10^10 runs. */
const TOO_SURPRISING = 24;
export const IMPURE =
  "a game or strategy file depends on something that changes, such as the time or another file";

export function disagreementWarning({ games, wins, cutOff }: Tally, exact: Exact | null): string | undefined {
  if (exact === null || cutOff > 0) return undefined;
  // An exact chance that has been rounded to 0 or 1 may stand for one that is a hair inside.
  const surprise = (seen: number, chance: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / games / Math.max(chance, 1e-15));
  return surprise(wins, exact.winRate) + surprise(games - wins, 1 - exact.winRate) > TOO_SURPRISING
    ? `The wins contradict the exact win rate, so trust neither. Probably ${IMPURE}.`
    : undefined;
}

function unhelpedWarning(figure: string): string {
  return `Weighting has not helped the ${figure}, which may lie far outside its interval. Solve the game, or play far more games.`;
}

export function chanceWarnings(facts: Facts): string[] {
  return (["wins", "draws"] as const)
    .filter((figure) => weightingOf(facts, figure)?.isTrusted === false)
    .map((figure) => unhelpedWarning(figure === "wins" ? "win rate" : "draw rate"));
}

/** Why a row's mean is not to be trusted, if it is not. It is that of the points, unless a measure is named. */
export function meanWarning(facts: Facts, measure?: string): string | undefined {
  const weighting = facts.weighted && weightingOf(facts, measure === undefined ? "points" : { measure });
  if (!weighting) return plainMeanWarning(facts, measure);
  if (weighting.isTrusted) return undefined;
  return unplayedWarning(facts) ?? unhelpedWarning(measure === undefined ? "mean" : `mean of ${measure}`);
}

/** The same for the mean turns. */
export function turnsWarning(facts: Facts): string | undefined {
  if (facts.exact) return undefined;
  const weighting = weightingOf(facts, "turns");
  if (weighting)
    return weighting.isTrusted ? undefined : (unplayedWarning(facts) ?? unhelpedWarning("mean of the turns"));
  if (!areTurnsUnsure(facts)) return undefined;
  const missed = unseenTurns(facts);
  return missed
    ? `A game can take about ${counted(missed.value, "turn")}, very roughly once in ${withDigits(1 / missed.chance, 1)} games, so the mean turns may be far off. Play more games, or solve the game.`
    : unplayedWarning(facts);
}

function unplayedWarning(facts: Facts): string | undefined {
  const wide = unplayedDraw(facts);
  return (
    wide &&
    `A move draws among about ${roughly(wide.outcomes)} outcomes, more than were played or searched. Each interval speaks only of those that were, and one rare prize among the rest could put a mean far outside it. Draw by weighted(), pool() or roll() among the outcomes that differ, or play more games.`
  );
}

/** The same for the mean of the plain games alone. */
export function plainMeanWarning(facts: Facts, measure?: string): string | undefined {
  const { tally, exact } = facts;
  if (tally.cutOff > 0) return cutOffWarning(tally);
  if (facts.hasNoPoints && measure === undefined && tally.minPoints === 0 && tally.maxPoints === 0)
    return undefined;
  const figure = measure === undefined ? "points" : { measure };
  const beside = weightingOf(facts, figure);
  const fix = beside
    ? `The rare-event estimate is ${estimateText(weightedEstimate(beside.sample, figure))}.`
    : facts.weighted
      ? "Weighting has not helped. Solve the game, or play far more games."
      : "Try --rare-events, or solve the game.";
  const sample = measure === undefined ? pointsOf(tally) : measureOf(tally, measure);
  const mean = meanInterval(sample, undefined);
  const [truth, error = 0] =
    measure === undefined ? [exact?.meanPoints, exact?.pointsError] : [exactMeasure(exact, measure)];
  const theMean = measure === undefined ? "mean" : `mean of ${measure}`;
  const outcome = (value: number): string =>
    measure === undefined
      ? `${exactText(value)} ${value === 1 ? "point" : "points"}`
      : `${measure} at ${exactText(value)}`;

  const missed = truth === undefined && unseenOf(sample, rareOutcomesOf(facts, { measure }), mean);
  if (missed) {
    const { weightiest, shift } = missed;
    return `The game can end with ${outcome(weightiest.value)}, very roughly once in ${withDigits(1 / weightiest.chance, 1)} games, and none of these did. Such outcomes put the true mean about ${withDigits(Math.abs(shift), 1)} ${shift > 0 ? "higher" : "lower"}, or more. ${fix}`;
  }
  const unplayed = truth === undefined && unplayedWarning(facts);
  if (unplayed) return unplayed;
  const gap = truth === undefined ? Infinity : Math.abs(truth - mean.value);
  const agrees = gap <= 1e-9 * Math.abs(mean.value) + error;
  const exactly = truth === undefined ? undefined : `The exact mean is ${exactText(truth, error)}.`;
  if (isConstant(sample)) {
    if (agrees) return undefined;
    const games = tally.games === 1 ? "The one game" : `All ${grouped(tally.games)} games`;
    return `${games} ended with ${outcome(mean.value)}, so the mean rests on none of the rarer outcomes. ${exactly ?? `If there are any, the true mean may be far from this. ${fix}`}`;
  }
  const { shaky, carriers, side } = tailOf(sample);
  if (shaky) {
    const advice =
      exactly ??
      (beside
        ? fix
        : `The true mean may lie far ${side === "either" ? "outside" : side} its interval${measure === undefined ? "; the median is steadier" : ""}. ${fix}`);
    return `The ${theMean} rests on a few games: about ${grouped(Math.round(carriers))} of ${grouped(tally.games)} carry its spread. ${advice}`;
  }
  if (exactly && !agrees && gap > FAR * halfWidth(mean))
    return `The ${theMean} is too far from the exact one for chance: either rare outcomes did not turn up, or ${IMPURE}. ${exactly}`;
  return undefined;
}

function cutOffWarning({ cutOff }: Tally): string {
  return `${counted(cutOff, "game")} did not end within ${grouped(LIMITS.stepsPerGame)} steps, and went into each mean as 0, so the true means are unknown. The win rate's interval allows for any end to them.`;
}

export function neverEndsWarning(exact: Exact | null): string | undefined {
  return exact?.neverEnds
    ? `A game never ends with a chance of ${exactPercent(exact.neverEnds)}. Such a game is not won and has no final points, so each mean takes it as 0, and that of the points is left out of the verdict.`
    : undefined;
}

/** Where floating point could not keep the promise of exact values. */
export function roundingWarnings(exact: Exact | null): string[] {
  if (exact === null) return [];
  const { winRate, winRateError, meanPoints, pointsError, meanTurns, neverEnds } = exact;
  return [
    winRateError !== undefined &&
      `Some chances are too small for floating point, or to be listed, so the exact win rate holds only to within ${roughly(winRateError)}: it is ${exactPercent(winRate, winRateError)}.`,
    pointsError !== undefined &&
      `Rounding in floating point leaves the exact mean sure only to within ${roughly(pointsError)}: it is ${exactText(meanPoints, pointsError)}.`,
    meanTurns === null &&
      neverEnds === undefined &&
      "Every game ends, but the mean turns are too many for floating point.",
  ].filter((warning) => warning !== false);
}

export function capWarning(tally: Tally, precision: number | undefined): string | undefined {
  if (precision === undefined || isPrecise(tally, precision)) return undefined;
  const needed = roughly(gamesForPrecision(tally, precision));
  return `The cap of ${counted(tally.games, "game")} came before the precision of ±${exactText(100 * precision)}%, which takes about ${needed}.`;
}
