import { printable } from "@oddsmith/engine/common";
import { linesOf, type Part } from "../report/parts.ts";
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

function partText(part: Part): string {
  switch (part.kind) {
    case "heading":
      return `## ${escaped(part.text)}\n\n${escaped(part.detail)}`.trimEnd();
    case "table": {
      const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
      const rows = part.rows.flatMap(linesOf).map((cells) => line(cells.map(escaped)));
      return [
        line(part.head.map(escaped)),
        line(part.numeric.map((numeric) => (numeric ? "---:" : "---"))),
        ...rows,
      ].join("\n");
    }
    case "verdict":
      return `**${escaped(part.text)}**`;
    case "warning":
      return `> Warning: ${escaped(part.text)}`;
    case "note":
      return escaped(part.text);
    case "distributions":
      return code(distributionLines(part));
    case "sweep":
      return code(sweepLines(part.sweep));
    case "comparison":
      return "";
  }
}

export function renderMarkdown(parts: readonly Part[]): string {
  return `${parts.map(partText).filter(Boolean).join("\n\n")}\n`;
}
