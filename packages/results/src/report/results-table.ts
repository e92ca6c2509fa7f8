import { grouped } from "@oddsmith/engine/common";
import { meanWarning } from "../statistics/warnings.ts";
import { weightingOf } from "../statistics/weighted.ts";
import { estimateText, exactPercent, exactText, medianText, sampledText } from "./digits.ts";
import type { Cell, TablePart } from "./parts.ts";
import { type Entry, isSimulated } from "./standing.ts";

export interface TableLine {
  /** What stands before the strategy: its rank, or the rules. */
  readonly lead: string;
  readonly label: string;
  readonly entry: Entry;
}

function exactFigures({ exact }: Entry): string[] | undefined {
  return exact
    ? [
        exactPercent(exact.winRate, exact.winRateError),
        exactText(exact.meanPoints, exact.pointsError),
        exact.meanTurns !== null
          ? exactText(exact.meanTurns)
          : exact.neverEnds === undefined
            ? "too many"
            : "endless",
      ]
    : undefined;
}

/** The number of games, where every entry has the same. */
export function commonGames(entries: readonly Entry[]): number | undefined {
  const counts = new Set(entries.map((entry) => (isSimulated(entry) ? entry.games : undefined)));
  return counts.size === 1 ? [...counts][0] : undefined;
}

function cellsOf({ lead, label, entry }: TableLine, showGames: boolean, hasMedian: boolean): Cell[] {
  const exact = exactFigures(entry);
  if (!isSimulated(entry)) {
    const [winRate, mean, turns] = exact ?? ["not solved", "", ""];
    return [lead, label, winRate, mean, ...(hasMedian ? [""] : []), turns].map((text) => [text]);
  }
  const warned = meanWarning(entry) !== undefined;
  const mean = estimateText(entry.meanPoints);
  const beside = entry.weighted ? undefined : entry.rareEvents?.meanPoints;
  const lines = [
    [
      lead,
      label,
      estimateText(entry.winRate, "%") + (weightingOf(entry, "wins")?.isTrusted === false ? "\u00a0!" : ""),
      warned ? `${mean}\u00a0!` : mean,
      medianText(entry.medianPoints, entry.medianError),
      sampledText(entry.meanTurns, entry.games),
    ],
    ...(beside ? [["", "\u00a0\u00a0weighted", "", estimateText(beside), "", ""]] : []),
    ...(exact ? [["", "\u00a0\u00a0exact", exact[0], exact[1], "", exact[2]]] : []),
  ];
  const cells = lines[0].map((_, column) => lines.map((line) => line[column]));
  if (showGames) cells[1].push(`\u00a0\u00a0n=${grouped(entry.games)}`);
  return cells;
}

export function resultsTable(leadHead: string, lines: readonly TableLine[], showGames: boolean): TablePart {
  const hasMedian = lines.some(({ entry }) => isSimulated(entry));
  const head = [leadHead, "strategy", "win rate", "mean points", ...(hasMedian ? ["median"] : []), "turns"];
  return {
    kind: "table",
    head,
    numeric: head.map((_, column) => column > 1),
    rows: lines.map((line) => cellsOf(line, showGames, hasMedian)),
  };
}
