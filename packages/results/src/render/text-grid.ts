import { printable } from "@oddsmith/engine/common";
import type { GridPart } from "../report/parts.ts";
import { PAGE_WIDTH, padded, widthOf, wrap } from "./columns.ts";
import type { Paint, Style } from "./paint.ts";

const STYLES: Style[] = ["red", "yellow", "green", "cyan", "magenta", "blue"];
const WIDEST_TEXT = 24;

function fitted(text: string): string {
  const [first, more] = wrap(printable(text), WIDEST_TEXT);
  return more === undefined ? first : `${first}…`;
}

/** Columns that do not fit the page go on in a further block. */
export function gridLines(
  { title, rowAxes, columnAxis, columns, rows, key }: GridPart,
  paint: Paint,
): string[] {
  const prose = (text: string): string[] => (text ? wrap(printable(text), PAGE_WIDTH) : []);
  const heads = [rowAxes, ...rows.map(({ head }) => head)].map((head) => head.map(fitted));
  const headWidths = rowAxes.map((_, axis) => Math.max(...heads.map((head) => widthOf(head[axis]))));
  const leads = heads.map(
    (head) => `${head.map((text, axis) => padded(text, headWidths[axis])).join(" ")} │`,
  );
  const texts = [columns, ...rows.map(({ cells }) => cells.map(({ text }) => text))].map((line) =>
    line.map(fitted),
  );
  const width = Math.max(...texts.flat().map(widthOf)) + 2;
  const fit = Math.max(1, Math.floor((PAGE_WIDTH + 1 - widthOf(leads[0])) / width));
  const perBlock = Math.ceil(columns.length / Math.ceil(columns.length / fit));

  const blocks = Array.from({ length: Math.ceil(columns.length / perBlock) }, (_, block) => {
    const from = block * perBlock;
    const [top, ...body] = texts.map((line, row) => {
      const cells = line.slice(from, from + perBlock).map((text, column) => {
        const style = STYLES[rows[row - 1]?.cells[from + column].kind ?? -1];
        return (style ? paint(style, text) : text) + " ".repeat(width - widthOf(text));
      });
      return `${leads[row]} ${cells.join("")}`.trimEnd();
    });
    const indent = widthOf(leads[0]) - 1;
    return [
      ...(block > 0 ? [""] : []),
      paint("bold", `${" ".repeat(indent)}│ ${fitted(columnAxis)}`),
      paint("bold", top),
      paint(
        "dim",
        `${"─".repeat(indent)}┼${"─".repeat(Math.min(perBlock, columns.length - from) * width - 1)}`,
      ),
      ...body,
    ];
  });
  return [...prose(title), ...blocks.flat(), ...prose(key.join(", "))];
}
