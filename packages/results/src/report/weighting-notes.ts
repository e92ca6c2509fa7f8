import { counted, listed } from "@oddsmith/engine/common";
import { weightedEstimate, weightingOf } from "../statistics/weighted.ts";
import type { Figure } from "../tally/weighted.ts";
import { roughly } from "./digits.ts";
import { type Entry, isSimulated } from "./standing.ts";

/** Which of a row's figures are weighted, and how many plain games each is worth, where that can be trusted. */
export function weightingNotes(entry: Entry): string[] {
  if (!isSimulated(entry) || entry.rareEvents === undefined) return [];
  const { games, measures = {} } = entry.rareEvents;
  const figures: [string, Figure][] = [
    ["mean points", "points"],
    ["win rate", "wins"],
    ["draw rate", "draws"],
    ["win share", "share"],
    ["mean turns", "turns"],
    ...Object.keys(measures).map((measure): [string, Figure] => [`mean of ${measure}`, { measure }]),
  ];
  const worths = figures.flatMap(([name, figure]) => {
    const weighting = weightingOf(entry, figure);
    if (weighting === undefined) return [];
    return weighting.isTrusted
      ? [`about ${roughly(weightedEstimate(weighting.sample, figure).worth)} plain games for the ${name}`]
      : [`an unknown number of plain games for the ${name}`];
  });
  if (worths.length === 0)
    return entry.weighted
      ? [
          "Weighting has not helped: a pilot found no way to gain from it, so these figures are plain. In a large game it can miss rare outcomes.",
        ]
      : [];
  const steered = `${counted(games, "game")} steered toward rare events, worth ${listed(worths)}`;
  return [
    entry.weighted
      ? `Weighted from ${steered}, if no rarer prize was missed. The standard deviation goes with the mean points, and the other figures are plain.`
      : `The weighted mean is from ${steered}.`,
  ];
}
