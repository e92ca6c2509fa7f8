// The exact values of dice notation. One roll has no strategy to name or to rank.
import { looksLikeNotation } from "@oddsmith/engine";
import type { Exact } from "../run-file/run.ts";
import { chancesParts } from "./chances.ts";
import { exactPercent, exactText } from "./digits.ts";
import type { Part } from "./parts.ts";
import type { Group } from "./report.ts";
import { isSimulated } from "./standing.ts";

/** Undefined unless the group is one solved roll. */
export function exactRollOf({ game, ranked }: Group): Exact | undefined {
  const [{ entry }] = ranked;
  const isRoll = entry.gameHash === undefined && looksLikeNotation(game);
  return isRoll && ranked.length === 1 && !isSimulated(entry) ? (entry.exact ?? undefined) : undefined;
}

export function rollParts({ game, rules: { target } }: Group, exact: Exact): Part[] {
  const { meanPoints, pointsError, standardDeviation, winRate, winRateError, distribution } = exact;
  const spread =
    standardDeviation === undefined ? "" : `, with a standard deviation of ${exactText(standardDeviation)}`;
  const sentences = [
    ...(typeof target === "number"
      ? [`The chance of ${exactText(target)} or more is ${exactPercent(winRate, winRateError)}.`]
      : []),
    `The mean total is ${exactText(meanPoints, pointsError)}${spread}.`,
  ];
  const rows = distribution && [{ label: game, exact: distribution }];
  return [
    ...sentences.map((text): Part => ({ kind: "verdict", text })),
    ...(rows ? [{ kind: "distributions", rows } as const] : []),
    ...chancesParts(game, exact),
  ];
}
