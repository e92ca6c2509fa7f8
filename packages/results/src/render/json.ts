import { printable } from "@oddsmith/engine/common";
import type { Report } from "../report/report.ts";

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

export function renderJson({ document, seeds, complete, notices, groups, results }: Report): string {
  if (document) return jsonOf(document);
  const verdicts = groups.map(({ game, rules, ranked, winRate, points }) => ({
    game,
    rules,
    ranking: ranked.map(({ label, rank }) => ({ strategy: label, rank })),
    winRate: winRate ?? null,
    points: points ?? null,
  }));
  return jsonOf({ format: "oddsmith-report", version: 1, seeds, complete, notices, verdicts, results });
}
