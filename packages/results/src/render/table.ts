import { printable } from "@oddsmith/engine";
import Table from "cli-table3";
import type { Block, TableBlock } from "../report/blocks.ts";
import { PAGE_WIDTH, widthOf, wrap } from "./columns.ts";
import { distributionLines, sweepLines } from "./text-charts.ts";

/** Styles a line for the terminal, or leaves it as it is. */
export type Paint = (style: "bold" | "dim" | "green" | "yellow", text: string) => string;

const BORDERS = [
  "top",
  "top-mid",
  "top-left",
  "top-right",
  "bottom",
  "bottom-mid",
  "bottom-left",
  "bottom-right",
  "left",
  "left-mid",
  "mid",
  "mid-mid",
  "right",
  "right-mid",
];
const GAP = 2;

function tableLines({ head, numeric, rows }: TableBlock, paint: Paint): string[] {
  const cells = [head.map((text) => [text]), ...rows].map((row) => row.map((cell) => cell.map(printable)));
  const widths = head.map((_, column) => Math.max(1, ...cells.flatMap((row) => row[column].map(widthOf))));
  while (widths.reduce((sum, width) => sum + width + GAP, -GAP) > PAGE_WIDTH && Math.max(...widths) > 2)
    widths[widths.indexOf(Math.max(...widths))]--;

  const table = new Table({
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ""])), middle: " ".repeat(GAP) },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: numeric.map((isNumeric) => (isNumeric ? "right" : "left")),
  });
  // Each line of a row wraps by itself, so that exact values stay beside the word "exact".
  const [headLines, ...bodies] = cells.map((row) =>
    Array.from({ length: Math.max(...row.map((cell) => cell.length)) }, (_, line) =>
      row.map((cell, column) => wrap(cell[line] ?? "", widths[column])),
    ),
  );
  table.push(...[...headLines, ...bodies.flat()].map((line) => line.map((cell) => cell.join("\n"))));
  const lines = table.toString().replaceAll("\u00a0", " ").split("\n");
  const headHeight = Math.max(...headLines[0].map((cell) => cell.length));
  const trimmed = lines.map((line) => line.trimEnd());
  return [
    ...trimmed.slice(0, headHeight).map((line) => paint("bold", line)),
    paint("dim", "─".repeat(widthOf(lines[0]))),
    ...trimmed.slice(headHeight),
  ];
}

function blockLines(block: Block, paint: Paint): string[] {
  const prose = (text: string, indent = 0): string[] => wrap(printable(text), PAGE_WIDTH - indent);
  switch (block.kind) {
    case "heading":
      return [
        ...prose(block.text).map((line) => paint("bold", line)),
        ...(block.detail ? prose(block.detail) : []),
      ];
    case "table":
      return tableLines(block, paint);
    case "verdict":
      return prose(block.text).map((line) => paint(block.open ? "bold" : "green", line));
    case "warning":
      return prose(block.text, 2).map((line, place) => paint("yellow", `${place === 0 ? "!" : " "} ${line}`));
    case "note":
      return prose(block.text);
    case "distributions":
      return distributionLines(block);
    case "sweep":
      return sweepLines(block.sweep);
    case "comparison":
      return [];
  }
}

export function renderTable(blocks: readonly Block[], paint: Paint): string {
  const lines = blocks.flatMap((block, place) => {
    const own = blockLines(block, paint);
    const follows =
      place === 0 ||
      own.length === 0 ||
      (block.kind === blocks[place - 1].kind && (block.kind === "verdict" || block.kind === "warning"));
    return follows ? own : ["", ...own];
  });
  return `${lines.join("\n")}\n`;
}
