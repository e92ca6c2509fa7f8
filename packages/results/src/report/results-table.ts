import { grouped } from "@oddsmith/engine/common";
import { meanWarning } from "../statistics/warnings.ts";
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

function cellsOf({ lead, label, entry }: TableLine, showGames: boolean): Cell[] {
  const exact = exactFigures(entry);
  if (!isSimulated(entry)) return [lead, label, ...(exact ?? ["not solved", "", ""])].map((text) => [text]);
  const warned = meanWarning(entry) !== undefined;
  const mean = estimateText(entry.meanPoints);
  const lines = [
    [
      lead,
      label,
      estimateText(entry.winRate, "%"),
      warned ? `${mean}\u00a0!` : mean,
      medianText(entry.medianPoints, entry.medianError),
      sampledText(entry.meanTurns, entry.games),
    ],
    ...(exact ? [["", "\u00a0\u00a0exact", exact[0], exact[1], "", exact[2]]] : []),
  ];
  const cells = lines[0].map((_, column) => lines.map((line) => line[column]));
  if (showGames) cells[1].push(`\u00a0\u00a0n=${grouped(entry.games)}`);
  return cells;
}

export function resultsTable(leadHead: string, lines: readonly TableLine[], showGames: boolean): TablePart {
  const head = [
    leadHead,
    "strategy",
    "win rate",
    "mean points",
    ...(isSimulated(lines[0].entry) ? ["median"] : []),
    "turns",
  ];
  return {
    kind: "table",
    head,
    numeric: head.map((_, column) => column > 1),
    rows: lines.map((line) => cellsOf(line, showGames)),
  };
}
