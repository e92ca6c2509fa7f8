// What a report says, in order. Each format for people draws these blocks in its own way.
import type { Tally } from "../tally/tally.ts";
import type { Sweep } from "./sweeps.ts";
import type { Labelled } from "./verdict.ts";

/** A cell's lines. */
export type Cell = string[];

export interface TableBlock {
  readonly kind: "table";
  readonly head: string[];
  /** For each column, whether it holds figures. */
  readonly numeric: boolean[];
  readonly rows: Cell[][];
}

export type Block =
  | { readonly kind: "heading"; readonly text: string; readonly detail: string }
  | { readonly kind: "warning" | "note"; readonly text: string }
  /** An open verdict names no winner, and is not drawn as good news. */
  | { readonly kind: "verdict"; readonly text: string; readonly open?: boolean }
  | TableBlock
  | { readonly kind: "comparison"; readonly rows: Labelled[] }
  | { readonly kind: "distributions"; readonly rows: { readonly label: string; readonly tally: Tally }[] }
  | { readonly kind: "sweep"; readonly sweep: Sweep };

export const note = (text: string): Block => ({ kind: "note", text });

/** A table of plain words, from rows of which the first holds the headings. */
export function wordTable([head, ...rows]: string[][]): TableBlock {
  return {
    kind: "table",
    head,
    numeric: head.map(() => false),
    rows: rows.map((row) => row.map((text) => [text])),
  };
}
