import { counted, grouped, LIMITS } from "@oddsmith/engine";
import { exactPercent, exactText, roughly } from "../report/digits.ts";
import type { Estimate, Exact } from "../run-file/run.ts";
import type { Tally } from "../tally/tally.ts";
import { halfWidth } from "./intervals.ts";
import { isConstant, tailOf } from "./points.ts";
import { gamesForPrecision, isPrecise } from "./precision.ts";

/** An exact mean this many half-widths away (about 6 standard errors) is no sampling error. */
const FAR = 3;

export function meanWarning(tally: Tally, mean: Estimate, exact: Exact | null): string | undefined {
  const gap = exact ? Math.abs(exact.meanPoints - mean.value) : Infinity;
  const agrees = gap <= 1e-9 * Math.abs(mean.value);
  const { shaky, carriers, side } = tailOf(tally);
  const beyond = side === "either" ? "outside" : side;
  const advice = exact
    ? `The exact mean is ${exactText(exact.meanPoints)}.`
    : `The true mean may lie far ${beyond} its interval; the median is steadier.`;
  if (isConstant(tally)) {
    if (agrees) return undefined;
    const games = tally.games === 1 ? "The one game" : `All ${grouped(tally.games)} games`;
    const unseen = `${games} ended with ${counted(mean.value, "point")}, so the mean rests on none of the rarer outcomes.`;
    return `${unseen} ${exact ? advice : "If there are any, the true mean may be far from this."}`;
  }
  if (shaky)
    return `The mean rests on a few games: about ${grouped(Math.round(carriers))} of ${grouped(tally.games)} carry its spread. ${advice}`;
  if (exact && !agrees && gap > FAR * halfWidth(mean))
    return `The mean misses outcomes too rare to turn up in these games. ${advice}`;
  return undefined;
}

export function cutOffWarning({ cutOff }: Tally): string | undefined {
  if (cutOff === 0) return undefined;
  return `${counted(cutOff, "game")} did not end within ${grouped(LIMITS.stepsPerGame)} steps. Each counts as lost, with 0 points and that many turns.`;
}

export function neverEndsWarning(exact: Exact | null): string | undefined {
  return exact?.neverEnds
    ? `A game never ends with a chance of ${exactPercent(exact.neverEnds)}. Such a game counts as lost, with 0 points.`
    : undefined;
}

export function capWarning(tally: Tally, precision: number | undefined): string | undefined {
  if (precision === undefined || isPrecise(tally, precision)) return undefined;
  const needed = roughly(gamesForPrecision(tally, precision));
  return `The cap of ${counted(tally.games, "game")} came before the precision of ±${exactText(100 * precision)}%, which takes about ${needed}.`;
}
