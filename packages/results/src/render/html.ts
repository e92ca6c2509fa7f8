import { printable } from "@oddsmith/engine/common";
import type { GridCell, GridPart, Part, TablePart } from "../report/parts.ts";
import { comparisonFigures, distributionFigure, type Figure, sweepFigures } from "./html-charts.ts";

const STYLE = `
:root { color-scheme: light dark; --page: #fff; --ink: #1c2330; --soft: #566072; --line: #d9dee7;
  --accent: #1f66d1; --good: #e7f4ea; --warn: #fdf2d7; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14181f; --ink: #e6e9ef; --soft: #a2abbb; --line: #333b49;
    --accent: #6ea8ff; --good: #183022; --warn: #3a2f12; }
}
body { margin: 0 auto; max-width: 56rem; padding: 1rem; background: var(--page); color: var(--ink);
  font: 16px/1.45 system-ui, sans-serif; }
h1, h2, p, figcaption { overflow-wrap: anywhere; }
h1 { font-size: 1rem; margin: 0; color: var(--soft); }
h2 { margin: 1.5rem 0 0; }
.detail { margin-top: 0; }
.detail, .note, figcaption, td small { color: var(--soft); }
.verdict, .warning { margin: .5rem 0; padding: .5rem .75rem; border-radius: .4rem; background: var(--good); }
.warning { background: var(--warn); }
.verdict.open { background: none; box-shadow: inset 0 0 0 1px var(--line); }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td small { display: block; font-size: .85em; }
.figure { text-align: right; white-space: nowrap; }
.charts { display: grid; gap: 1rem 2rem; margin: 1.25rem 0;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); }
figure { margin: 0; }
figcaption { font-size: .85rem; }
figure svg { width: 100%; height: auto; font-size: 11px; --plot-background: var(--page); }
.grid { width: auto; }
.grid th, .grid td { padding: .15rem .6rem; border: 1px solid var(--page); text-align: center; white-space: nowrap; }
.key span { padding: .15rem .5rem; margin-right: .3rem; white-space: nowrap; }
.grid td, .key span { background: hsl(var(--hue, 215) 75% 52% / var(--strength, 0)); }
@media (max-width: 40rem) {
  .grid th, .grid td { padding: .15rem .3rem; }
  table { font-size: .7rem; }
  th, td { padding: .25rem .15rem; }
  .figure { white-space: normal; }
}
`;

function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

function tableHtml({ head, numeric, rows }: TablePart): string {
  const align = (column: number): string => (numeric[column] ? ' class="figure"' : "");
  const headings = head.map((text, column) => `<th scope="col"${align(column)}>${escaped(text)}</th>`);
  const lines = rows.map((row) => {
    const cells = row.map(
      ([first, ...more], column) =>
        `<td${align(column)}>${escaped(first).replace("± ", "±&nbsp;")}${more.map((line) => `<small>${escaped(line)}</small>`).join("")}</td>`,
    );
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<div class="scroll" tabindex="0"><table><thead><tr>${headings.join("")}</tr></thead><tbody>\n${lines.join("\n")}\n</tbody></table></div>`;
}

const HUES = [5, 48, 135, 205, 285, 175, 325, 85];

function colourOf({ kind, level }: Omit<GridCell, "text">): string {
  if (kind !== undefined) return ` style="--hue: ${HUES[kind]}; --strength: .4"`;
  return level === undefined ? "" : ` style="--strength: ${(0.05 + 0.5 * level).toFixed(2)}"`;
}

function gridHtml({ title, rowAxes, columnAxis, columns, rows, key }: GridPart): string {
  const heading =
    (scope: string, span = "") =>
    (text: string) =>
      `<th scope="${scope}"${span}>${escaped(text)}</th>`;
  const cellHtml = (cell: GridCell): string =>
    `<td${colourOf(cell)}${cell.detail ? ` title="${escaped(cell.detail)}"` : ""}>${escaped(cell.text)}</td>`;
  const lines = rows.map(
    ({ head, cells }) => `<tr>${head.map(heading("row")).join("")}${cells.map(cellHtml).join("")}</tr>`,
  );
  const head = `<tr>${rowAxes.map(heading("col", ' rowspan="2"')).join("")}${heading("colgroup", ` colspan="${columns.length}"`)(columnAxis)}</tr><tr>${columns.map(heading("col")).join("")}</tr>`;
  const keys = key.map((text, kind) => `<span${colourOf({ kind })}>${escaped(text)}</span>`);
  return `${title && `<p>${escaped(title)}</p>`}<div class="scroll" tabindex="0"><table class="grid"><thead>${head}</thead><tbody>\n${lines.join("\n")}\n</tbody></table></div>${keys.length > 0 ? `<p class="key">${keys.join(" ")}</p>` : ""}`;
}

function chartsHtml(figures: readonly Figure[]): string {
  return `<div class="charts">${figures.map(({ caption, svg }) => `<figure><figcaption>${escaped(caption)}</figcaption>${svg}</figure>`).join("\n")}</div>`;
}

function partHtml(part: Part): string {
  switch (part.kind) {
    case "heading":
      return `<h2>${escaped(part.text)}</h2>\n<p class="detail">${escaped(part.detail)}</p>`;
    case "table":
      return tableHtml(part);
    case "grid":
      return gridHtml(part);
    case "comparison":
      return chartsHtml(comparisonFigures(part.rows));
    case "distributions":
      return chartsHtml(part.rows.map(distributionFigure));
    case "sweep":
      return chartsHtml(sweepFigures(part.sweep));
    case "verdict":
      return `<p class="verdict${part.open ? " open" : ""}">${escaped(part.text)}</p>`;
    default:
      return `<p class="${part.kind}">${part.kind === "warning" ? "<b>!</b> " : ""}${escaped(part.text)}</p>`;
  }
}

/** One file that needs no network and no script, and whose policy forbids both. */
export function renderHtml(parts: readonly Part[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Oddsmith report</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Oddsmith report</h1>
${parts.map(partHtml).join("\n")}
</body>
</html>
`;
}
