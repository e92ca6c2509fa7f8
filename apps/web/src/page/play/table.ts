import type { JSX } from "preact";
import type { TableState } from "../../protocol.ts";

export interface TableProps {
  readonly state: TableState;
  /** Makes a move, written as a person would type it. */
  move(action: string): void;
}

/** What stands on the felt, above the end of the game. */
export type Table = (props: TableProps) => JSX.Element;
