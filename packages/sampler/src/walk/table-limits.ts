// What a table that fills as it goes may take. Past these, the general loop plays the very same games, so
// they bear on speed and memory alone.
import { grouped } from "@oddsmith/engine/common";

export const TABLE_LIMITS = {
  rows: 250_000,
  effects: 200_000,
  /** The kernel's memory, and an estimate of what the rows' draws hold on to. */
  bytes: 120e6,
  bytesPerRow: 300,
  bytesPerWeight: 100,
  stepsWithoutDraw: 1000,
  positions: { states: Infinity, words: 4_000_000 },
} as const;

/** Thrown where a table cannot hold a game. The message ends the sentence "It runs on the general loop, since". */
export class NoTable extends Error {
  constructor(cause: string, fix: string) {
    super(`${cause}. ${fix}`);
  }
}

export class TableFull extends NoTable {
  constructor() {
    super(
      "it has more states than a table holds",
      "Keep running totals in reward and measures, not in the state, and give each roll or deal a step of its own.",
    );
  }
}

export function checkTable(rows: number, effects: number, bytes: number): void {
  if (rows > TABLE_LIMITS.rows || bytes > TABLE_LIMITS.bytes) throw new TableFull();
  if (effects > TABLE_LIMITS.effects)
    throw new NoTable(
      `its steps have more than ${grouped(TABLE_LIMITS.effects)} different rewards and measures`,
      "Round them.",
    );
}
