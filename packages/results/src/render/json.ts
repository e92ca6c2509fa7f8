import { printable } from "@oddsmith/engine/common";
import type { Report } from "../report/report.ts";
import { estimateOf } from "../report/seating-parts.ts";
import type { Tournament } from "../report/seatings.ts";
import type { Labelled } from "../report/standing.ts";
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

function tournamentJson(strategies: readonly Labelled[], { matrix, seats }: Tournament): object {
  const figuresOf = (row: Labelled): object => {
    const [winRate, meanPoints] = (["win-rate", "points"] as const).map((objective) => {
      const { value, low, high } = estimateOf(row, objective);
      return { value, low, high };
    });
    return { winRate, meanPoints };
  };
  return {
    strategies: strategies.map((row) => ({ strategy: row.label, ...figuresOf(row) })),
    matrix: matrix.map((cells) => cells.map(figuresOf)),
    seats: seats.map(figuresOf),
    bestSeat: { winRate: findBest(seats, "win-rate") ?? null, points: findBest(seats, "points") ?? null },
  };
}

export function renderJson({ document, seeds, complete, notices, groups, results }: Report): string {
  if (document) return jsonOf(document);
  const verdicts = groups.map(({ game, rules, ranked, winRate, points, seatings }) => ({
    game,
    rules,
    ranking: ranked.map(({ label, rank }) => ({ strategy: label, rank })),
    winRate: winRate ?? null,
    points: points ?? null,
    tournament: seatings?.tournament && tournamentJson(seatings.rivals, seatings.tournament),
  }));
  return jsonOf({ format: "oddsmith-report", version: 1, seeds, complete, notices, verdicts, results });
}
