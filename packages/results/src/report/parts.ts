// What a report says, in order. Each format for people draws these parts in its own way.
import type { Tally } from "../tally/tally.ts";
import type { Sweep } from "./sweeps.ts";
import type { Labelled } from "./verdict.ts";

/** A cell's lines. */
export type Cell = string[];

export interface TablePart {
  readonly kind: "table";
  readonly head: string[];
  /** For each column, whether it holds figures. */
  readonly numeric: boolean[];
  readonly rows: Cell[][];
}

export type Part =
  | { readonly kind: "heading"; readonly text: string; readonly detail: string }
  | { readonly kind: "warning" | "note"; readonly text: string }
  /** An open verdict names no winner, and is not drawn as good news. */
  | { readonly kind: "verdict"; readonly text: string; readonly open?: boolean }
  | TablePart
  | { readonly kind: "comparison"; readonly rows: Labelled[] }
  | { readonly kind: "distributions"; readonly rows: { readonly label: string; readonly tally: Tally }[] }
  | { readonly kind: "sweep"; readonly sweep: Sweep };

export const note = (text: string): Part => ({ kind: "note", text });

/** A table of plain words, from rows of which the first holds the headings. */
export function wordTable([head, ...rows]: string[][]): TablePart {
  return {
    kind: "table",
    head,
    numeric: head.map(() => false),
    rows: rows.map((row) => row.map((text) => [text])),
  };
}

/** A row of cells as lines of text across it. A cell that has run out is empty. */
export function linesOf(row: readonly Cell[]): string[][] {
  return Array.from({ length: Math.max(...row.map((cell) => cell.length)) }, (_, line) =>
    row.map((cell) => cell[line] ?? ""),
  );
}
