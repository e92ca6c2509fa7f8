import { printable } from "@oddsmith/engine/common";
import { linesOf, type Part, type TablePart } from "../report/parts.ts";
import { PAGE_WIDTH, padded, widthOf, wrap } from "./columns.ts";
import { barText, chartLines } from "./text-charts.ts";
import { gridLines } from "./text-grid.ts";

export type Style = "bold" | "dim" | "green" | "yellow" | "red" | "cyan" | "magenta" | "blue";

/** Styles text for the terminal, or leaves it as it is. */
export type Paint = (style: Style, text: string) => string;

const GAP = 2;

function tableLines({ head, numeric, rows, bars }: TablePart, paint: Paint): string[] {
  const cells = [head.map((text) => [text]), ...rows].map((row) => row.map((cell) => cell.map(printable)));
  const widths = head.map((_, column) => Math.max(1, ...cells.flatMap((row) => row[column].map(widthOf))));
  while (widths.reduce((sum, width) => sum + width + GAP, -GAP) > PAGE_WIDTH && Math.max(...widths) > 2)
    widths[widths.indexOf(Math.max(...widths))]--;

  // Each line of a row wraps by itself, so that exact values stay beside the word "exact".
  const wrapped = cells.map((row) =>
    linesOf(row).flatMap((line) => linesOf(line.map((text, column) => wrap(text, widths[column])))),
  );
  const used = widths.map((_, column) =>
    wrapped.flat().reduce((most, line) => Math.max(most, widthOf(line[column])), 1),
  );
  const aligned = (text: string, column: number): string =>
    numeric[column] ? " ".repeat(used[column] - widthOf(text)) + text : padded(text, used[column]);
  const [headLines, ...bodies] = wrapped.map((row) =>
    row.map((line) => line.map(aligned).join(" ".repeat(GAP)).replaceAll("\u00a0", " ").trimEnd()),
  );
  const width = used.reduce((sum, own) => sum + own + GAP, -GAP);
  const room = PAGE_WIDTH - width - GAP;
  return [
    ...headLines.map((line) => paint("bold", line)),
    paint("dim", "─".repeat(width)),
    ...bodies.flatMap(([first, ...rest], row) => [
      bars && room > 0 ? padded(first, width + GAP) + barText(bars[row], room) : first,
      ...rest,
    ]),
  ];
}

function partLines(part: Part, paint: Paint): string[] {
  const prose = (text: string, indent = 0): string[] => wrap(printable(text), PAGE_WIDTH - indent);
  switch (part.kind) {
    case "heading":
      return [
        ...prose(part.text).map((line) => paint("bold", line)),
        ...(part.detail ? prose(part.detail) : []),
      ];
    case "table":
      return tableLines(part, paint);
    case "grid":
      return gridLines(part, paint);
    case "verdict":
      return prose(part.text).map((line) => paint(part.open ? "bold" : "green", line));
    case "warning":
      return prose(part.text, 2).map((line, place) => paint("yellow", `${place === 0 ? "!" : " "} ${line}`));
    case "note":
      return prose(part.text);
    default:
      return chartLines(part);
  }
}

export function renderTable(parts: readonly Part[], paint: Paint): string {
  const lines = parts.flatMap((part, place) => {
    const own = partLines(part, paint);
    const follows =
      place === 0 ||
      own.length === 0 ||
      (part.kind === parts[place - 1].kind && (part.kind === "verdict" || part.kind === "warning"));
    return follows ? own : ["", ...own];
  });
  return `${lines.join("\n")}\n`;
}
