import { counted, listed } from "@oddsmith/engine/common";
import { roughly } from "./digits.ts";
import { type Entry, isSimulated } from "./standing.ts";

/** Which of a row's figures are weighted, and how many plain games each is worth. */
export function weightingNotes(entry: Entry): string[] {
  if (!isSimulated(entry) || entry.rareEvents === undefined) return [];
  const { games, winRate, drawRate, meanPoints, measures = {} } = entry.rareEvents;
  const worths = [
    ...Object.entries({ "mean points": meanPoints, "win rate": winRate, "draw rate": drawRate }),
    ...Object.entries(measures).map(([name, estimate]) => [`mean of ${name}`, estimate] as const),
  ].flatMap(([name, estimate]) =>
    estimate ? [`${roughly(estimate.worth)} plain games for the ${name}`] : [],
  );
  if (worths.length === 0)
    return entry.weighted
      ? ["Weighting has not helped: a pilot found no rare games to gain from, so these figures are plain."]
      : [];
  const steered = `${counted(games, "game")} steered toward rare events, worth about ${listed(worths)}`;
  return [
    entry.weighted
      ? `Weighted from ${steered}. Its other figures are plain.`
      : `The weighted mean is from ${steered}.`,
  ];
}
