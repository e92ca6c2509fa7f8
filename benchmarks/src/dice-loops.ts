// Hand-written JavaScript for Farkle: it plays one game, and allocates nothing.
// `draw` gives a number from 1 to its argument, and `record` takes the finished game.

export interface Table {
  readonly draw: (sides: number) => number;
  readonly record: (won: boolean, points: number, turns: number) => void;
}

const counts = new Int32Array(7);

function rollInto(table: Table, dice: number): void {
  for (let die = 0; die < dice; die++) counts[table.draw(6)]++;
}

function clearCounts(): void {
  for (let face = 1; face <= 6; face++) counts[face] = 0;
}

/** The totals of Farkle's measures, which must be kept although the benchmark does not read them. */
export const farkleMeasures = { busts: new Float64Array(1024), biggestTurn: new Float64Array(1024) };

/** examples/farkle.ts, with bank-at:300. */
export function farkle(table: Table): void {
  let banked = 0;
  let turns = 0;
  let busts = 0;
  let biggest = 0;
  while (banked < 10_000) {
    let total = 0;
    turns++;
    for (let dice = 6; total < 300 && banked + total < 10_000; ) {
      clearCounts();
      rollInto(table, dice);
      let points = 0;
      let used = 0;
      let singles = 0;
      let pairs = 0;
      for (let face = 1; face <= 6; face++) {
        const count = counts[face];
        singles += +(count === 1);
        pairs += +(count === 2);
        if (count >= 3) points += (face === 1 ? 1000 : 100 * face) << (count - 3);
        else if (face === 1 || face === 5) points += (face === 1 ? 100 : 50) * count;
        else continue;
        used += count;
      }
      if (singles === 6 || pairs === 3) {
        points = 1500;
        used = 6;
      }
      if (points === 0) {
        total = 0;
        busts++;
        break;
      }
      total += points;
      dice = dice - used || 6;
    }
    banked += total;
    biggest = Math.max(biggest, total);
  }
  farkleMeasures.busts[busts]++;
  farkleMeasures.biggestTurn[biggest / 50]++;
  table.record(true, -turns, turns);
}
