// Hand-written JavaScript for the dice games: each plays one game, and allocates nothing.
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

/** games/scorecard.ts, with its greedy strategy. */
export function scorecard(table: Table): void {
  let total = 0;
  for (let open = 0xfff; open !== 0; ) {
    clearCounts();
    rollInto(table, 5);
    for (let roll = 1; roll < 3; roll++) {
      let keep = 1;
      for (let face = 2; face <= 6; face++) if (counts[face] >= counts[keep]) keep = face;
      const kept = counts[keep];
      clearCounts();
      counts[keep] = kept;
      rollInto(table, 5 - kept);
    }
    let sum = 0;
    let sizes = 0;
    let four = 0;
    for (let face = 1; face <= 6; face++) {
      sum += face * counts[face];
      sizes |= 1 << counts[face];
      if (counts[face] >= 4) four = 4 * face;
    }
    let best = -1;
    let most = -1;
    for (let box = 0; box < 12; box++) {
      if (!(open & (1 << box))) continue;
      let points = 0;
      if (box < 6) points = (box + 1) * counts[box + 1];
      else if (box === 6) points = (sizes & 12) === 12 ? sum : 0;
      else if (box === 7) points = four;
      else if (box < 10) points = sizes < 4 && counts[box === 8 ? 6 : 1] === 0 ? 30 : 0;
      else points = box === 10 ? sum : sizes & 32 ? 50 : 0;
      if (points <= most) continue;
      most = points;
      best = box;
    }
    total += most;
    open &= ~(1 << best);
  }
  table.record(total >= 120, total, 12);
}
