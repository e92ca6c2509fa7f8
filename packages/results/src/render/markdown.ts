import { printable } from "@oddsmith/engine";
import type { Block } from "../report/blocks.ts";
import { distributionLines, sweepLines } from "./text-charts.ts";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~#$]|^[-+=]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replace(/[<>&]/g, (char) => ENTITIES[char]);
}

/** An indented block has no fence that a name could close. Its angle brackets are look-alikes, for lax readers. */
function code(lines: string[]): string {
  return lines.map((line) => `    ${line.replaceAll("<", "‹").replaceAll(">", "›")}`).join("\n");
}

function blockText(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `## ${escaped(block.text)}\n\n${escaped(block.detail)}`.trimEnd();
    case "table": {
      const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
      const rows = block.rows.flatMap((row) =>
        Array.from({ length: Math.max(...row.map((cell) => cell.length)) }, (_, at) =>
          line(row.map((cell) => escaped(cell[at] ?? ""))),
        ),
      );
      return [
        line(block.head.map(escaped)),
        line(block.numeric.map((numeric) => (numeric ? "---:" : "---"))),
        ...rows,
      ].join("\n");
    }
    case "verdict":
      return `**${escaped(block.text)}**`;
    case "warning":
      return `> Warning: ${escaped(block.text)}`;
    case "note":
      return escaped(block.text);
    case "distributions":
      return code(distributionLines(block));
    case "sweep":
      return code(sweepLines(block.sweep));
    case "comparison":
      return "";
  }
}

export function renderMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(blockText).filter(Boolean).join("\n\n")}\n`;
}
