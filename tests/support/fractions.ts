// Exact values of small games, in whole-number fractions, with none of Oddsmith's code.

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const size = (whole) => (whole < 0n ? -whole : whole);

export function fraction(top, bottom = 1n) {
  const common = gcd(size(top), size(bottom)) * (bottom < 0n ? -1n : 1n);
  return [top / common, bottom / common];
}

/** The very number that a double holds. */
export function exactly(value) {
  let [scaled, bottom] = [value, 1n];
  for (; !Number.isInteger(scaled); scaled *= 2) bottom *= 2n;
  return fraction(BigInt(scaled), bottom);
}

export const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
export const minus = (x, [c, d]) => plus(x, [-c, d]);
export const times = ([a, b], [c, d]) => fraction(a * c, b * d);
export const over = (x, [c, d]) => times(x, [d, c]);
export const absolute = ([a, b]) => [size(a), b];
export const isAbove = ([a, b], [c, d]) => a * d > c * b;

/**
 * `moves[state]` lists [weight, next state, reward]. States past the list are ends, worth `final(state)`.
 * Returns what state 0 is worth, by Gaussian elimination, or undefined if a state can never end.
 */
export function worthOf(moves, final, withRewards) {
  const count = moves.length;
  const rows = moves.map((outcomes, state) => {
    const row = Array.from({ length: count + 1 }, () => fraction(0n));
    for (const [given, to, reward] of outcomes) {
      const weight = exactly(given);
      const gain = plus(exactly(withRewards ? reward : 0), exactly(to < count ? 0 : final(to)));
      row[state] = plus(row[state], weight);
      if (to < count) row[to] = minus(row[to], weight);
      row[count] = plus(row[count], times(weight, gain));
    }
    return row;
  });
  for (let pivot = count - 1; pivot >= 0; pivot--) {
    if (rows[pivot][pivot][0] === 0n) return undefined;
    for (let above = 0; above < pivot; above++) {
      const factor = over(rows[above][pivot], rows[pivot][pivot]);
      rows[above] = rows[above].map((cell, column) => minus(cell, times(factor, rows[pivot][column])));
    }
  }
  return over(rows[0][count], rows[0][0]);
}
