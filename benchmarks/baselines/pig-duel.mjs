// A solver for Pig for two and nothing else: the baseline for best play on both sides. It takes the pairs of banks
// from the highest sum down, and iterates each pair until it settles. It prints the first player's chance to win.
const TARGET = 100;
/** The chance to win at the start of a turn, by the bank of the player to move and that of the other. */
const wins = new Float64Array(TARGET * TARGET);
const byTotal = new Float64Array(TARGET + 6);

/** Works one turn back from its highest total, and returns how much that changed its worth. */
function improve(mine, theirs) {
  const lost = 1 - wins[TARGET * theirs + mine];
  byTotal.fill(1, TARGET - mine);
  for (let total = TARGET - mine - 1; total >= 0; total--) {
    let rolled = lost;
    for (let face = 2; face <= 6; face++) rolled += byTotal[total + face];
    const held = total > 0 ? 1 - wins[TARGET * theirs + mine + total] : 0;
    byTotal[total] = Math.max(rolled / 6, held);
  }
  const change = Math.abs(byTotal[0] - wins[TARGET * mine + theirs]);
  wins[TARGET * mine + theirs] = byTotal[0];
  return change;
}

for (let sum = 2 * TARGET - 2; sum >= 0; sum--)
  for (let low = Math.max(0, sum - TARGET + 1); 2 * low <= sum; low++)
    while (improve(low, sum - low) + improve(sum - low, low) > 1e-14);
console.log(wins[0]);
