import type { Objective } from "@oddsmith/engine";
import { printable } from "@oddsmith/engine/common";
import type { Report } from "../report/report.ts";
import { estimateOf } from "../report/seating-parts.ts";
import type { Tournament } from "../report/seatings.ts";
import type { Entry, Labelled } from "../report/standing.ts";
import type { Finding } from "../report/verdict.ts";
import { findBest } from "../report/verdict.ts";

/** How many levels of lists and records get lines of their own. Deeper ones stand on one line. */
const OPEN_LEVELS = 3;
/** These hold the long lists, which get a line for each item. */
const ALWAYS_OPEN = new Set(["policy", "entries"]);

function spell(value: unknown, level: number, open: boolean): string {
  const inner =
    typeof value === "object" && value !== null && open
      ? Object.entries(value).filter(([, item]) => item !== undefined)
      : [];
  if (inner.length === 0) return printable(JSON.stringify(value));
  const isList = Array.isArray(value);
  const indent = "  ".repeat(level);
  const lines = inner.map(([key, item]) => {
    const text = spell(item, level + 1, level + 1 < OPEN_LEVELS || ALWAYS_OPEN.has(key));
    return `${indent}  ${isList ? "" : `${spell(key, 0, false)}: `}${text}`;
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** JSON that is safe to print in a terminal, and short enough to read. */
export function jsonOf(value: unknown): string {
  return `${spell(value, 0, true)}\n`;
}

/** The row as if a shared win counted in full for each winner. */
function withWholeWins(entry: Entry): Entry {
  return { ...entry, winShare: undefined, exact: entry.exact && { ...entry.exact, winShare: undefined } };
}

function tournamentJson(
  strategies: readonly Labelled[],
  { matrix, seats }: Tournament,
  isPartial: boolean,
): object {
  const figuresOf = (row: Labelled): object => {
    const parts = row.parts?.map(withWholeWins);
    const [winRate, winShare, meanPoints] = [
      estimateOf({ ...row, parts }, "win-rate"),
      estimateOf(row, "win-rate"),
      estimateOf(row, "points"),
    ];
    return { winRate, winShare, meanPoints };
  };
  const bestSeat = (objective: Objective): Finding | null =>
    isPartial ? null : (findBest(seats, objective) ?? null);
  return {
    strategies: strategies.map((row) => ({ strategy: row.label, ...figuresOf(row) })),
    matrix: matrix.map((cells) => cells.map(figuresOf)),
    seats: seats.map(figuresOf),
    bestSeat: { winRate: bestSeat("win-rate"), points: bestSeat("points") },
  };
}

export function renderJson(report: Report): string {
  const { document, seeds, complete, missing, notices, groups, results } = report;
  if (document) return jsonOf(document);
  const verdicts = groups.map(({ game, rules, ranked, winRate, points, isPartial, seatings }) => ({
    game,
    rules,
    ranking: ranked.map(({ label, rank }) => ({ strategy: label, rank })),
    winRate: winRate ?? null,
    points: points ?? null,
    tournament: seatings?.tournament && tournamentJson(seatings.rivals, seatings.tournament, isPartial),
  }));
  return jsonOf({
    format: "oddsmith-report",
    version: 1,
    seeds,
    complete,
    missing,
    notices,
    verdicts,
    results,
  });
}
