import { type Die, MAX_BITS } from "./die.ts";

/** A row's columns are addressed by 16-bit byte offsets, and a cell has 8 bytes. */
export const MAX_COLUMNS = 2 ** 13 - 2;

/** How random bits select a column. One column stands for `rolls` rolls of the die, the first roll highest. */
export interface Columns {
  /** The last one is for rejected bits: a step that stays in place. */
  readonly count: number;
  readonly bits: number;
  /** For every value of the bits. Each sequence of sides owns equally many values. */
  readonly columnOf: Uint16Array;
}

/** The most rolls that one draw can hold while the columns still fit. At least 1. */
export function mostRolls(
  { sides, classStarts }: Die,
  fits: (columns: number, rolls: number) => boolean,
): number {
  const classes = classStarts.length;
  let rolls = 1;
  const room = (more: number): boolean =>
    sides ** more <= 2 ** MAX_BITS && classes ** more < MAX_COLUMNS && fits(classes ** more, more);
  while (sides > 1 && room(rolls + 1)) rolls++;
  return rolls;
}

export function columnsFor({ sides, classStarts }: Die, rolls: number): Columns {
  const classes = classStarts.length;
  const sequences = sides ** rolls;
  // More bits reject less, but a longer list falls out of the cache.
  let bits = Math.ceil(Math.log2(sequences));
  while (bits < MAX_BITS && 2 ** bits % sequences > 2 ** bits / 24) bits++;

  const classOf = new Uint16Array(sides);
  for (const [place, start] of classStarts.entries()) classOf.fill(place, start, classStarts[place + 1]);
  const columnOf = new Uint16Array(2 ** bits).fill(classes ** rolls);
  for (let sequence = 0; sequence < sequences; sequence++) {
    let column = 0;
    for (
      let place = 1, left = sequence, roll = 0;
      roll < rolls;
      roll++, place *= classes, left = (left / sides) | 0
    )
      column += classOf[left % sides] * place;
    columnOf[sequence] = column;
  }
  for (let copy = sequences; copy + sequences <= columnOf.length; copy += sequences)
    columnOf.copyWithin(copy, 0, sequences);
  return { count: classes ** rolls + 1, bits, columnOf };
}
