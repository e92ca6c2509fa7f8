// A solver for solitaire Yahtzee and nothing else, on one thread: the baseline for the general solver.
// It keeps a value for each scorecard (open boxes, upper total, whether the Yahtzee box holds 50), solves the
// fullest cards first, and within a turn shares the 462 sets of kept dice. Usage: node yahtzee.mjs [forced|free|off]
const joker = process.argv[2] ?? "forced";
const [YAHTZEE, LOWER_BOXES] = [11, 0b1111111000000];

// Sets of up to five dice, as counts by face, the smallest first. The last 252 are the rolls.
const sets = [[0, 0, 0, 0, 0, 0]];
const numberOf = new Map([[sets[0].join(), 0]]);
const [withDie, withoutDie] = [
  new Int32Array(6 * 462),
  Int32Array.from({ length: 6 * 462 }, (_, at) => Math.floor(at / 6)),
];
const FIRST_ROLL = 210;
for (let set = 0; set < FIRST_ROLL; set++) {
  for (let face = 0; face < 6; face++) {
    const larger = sets[set].with(face, sets[set][face] + 1);
    if (!numberOf.has(larger.join())) numberOf.set(larger.join(), sets.push(larger) - 1);
    withDie[6 * set + face] = numberOf.get(larger.join());
    withoutDie[6 * withDie[6 * set + face] + face] = set;
  }
}

function pointsIn(box, counts) {
  const sum = counts.reduce((total, count, face) => total + count * (face + 1), 0);
  const [most, shown] = [Math.max(...counts), counts.map(Math.sign).join("")];
  if (box < 6) return (box + 1) * counts[box];
  return [
    most >= 3 ? sum : 0,
    most >= 4 ? sum : 0,
    most === 3 && counts.includes(2) ? 25 : 0,
    shown.includes("1111") ? 30 : 0,
    shown.includes("11111") ? 40 : 0,
    most === 5 ? 50 : 0,
    sum,
  ][box - 6];
}
const points = Int32Array.from({ length: 13 * 462 }, (_, at) => pointsIn(at % 13, sets[Math.floor(at / 13)]));
const alike = Int32Array.from(sets, (counts) => counts.indexOf(5));
const AS_JOKER = [0, 0, 0, 0, 0, 0, 0, 0, 25, 30, 40, 0, 0];

// Which upper totals each set of filled upper boxes can have.
const reachable = Array.from({ length: 64 }, () => new Uint8Array(64));
reachable[0][0] = 1;
for (let filled = 1; filled < 64; filled++) {
  const box = 31 - Math.clz32(filled);
  for (let upper = 0; upper < 64; upper++)
    for (let count = 0; count <= 5 && reachable[filled ^ (1 << box)][upper]; count++)
      reachable[filled][Math.min(63, upper + count * (box + 1))] = 1;
}

const values = new Float64Array(8192 * 128);
const worth = new Float64Array(462);

function bestBox(roll, open, upper, fifty) {
  const face = alike[roll];
  const isExtra = face >= 0 && joker !== "off" && !(open & (1 << YAHTZEE));
  const isJoker = isExtra && !(open & (1 << face));
  const allowed = isExtra && joker === "forced" ? open & (1 << face) || open & LOWER_BOXES || open : open;
  let best = 0;
  for (let left = allowed; left > 0; left &= left - 1) {
    const box = 31 - Math.clz32(left & -left);
    const scored = (isJoker && AS_JOKER[box]) || points[13 * roll + box];
    const nextUpper = box < 6 ? Math.min(63, upper + scored) : upper;
    const nextFifty = box === YAHTZEE && scored > 0 && joker !== "off" ? 1 : fifty;
    const bonus = nextUpper === 63 && upper < 63 ? 35 : 0;
    const value = scored + bonus + values[128 * (open ^ (1 << box)) + 2 * nextUpper + nextFifty];
    if (value > best) best = value;
  }
  return best + (isExtra ? 100 * fifty : 0);
}

/** From the worth of each roll to that of each set of kept dice. */
function average() {
  for (let set = FIRST_ROLL - 1; set >= 0; set--) {
    let sum = 0;
    for (let at = 6 * set; at < 6 * set + 6; at++) sum += worth[withDie[at]];
    worth[set] = sum / 6;
  }
}

/** From the worth of each set of kept dice to that of each roll, which is that of its best part. */
function choose() {
  for (let set = 1; set < 462; set++) {
    let best = worth[set];
    for (let at = 6 * set; at < 6 * set + 6; at++) best = Math.max(best, worth[withoutDie[at]]);
    worth[set] = best;
  }
}

for (let open = 1; open < 8192; open++) {
  for (let card = 0; card < 128; card++) {
    const [upper, fifty] = [card >> 1, card & 1];
    if (!reachable[~open & 63][upper] || (fifty && (open & (1 << YAHTZEE) || joker === "off"))) continue;
    for (let roll = FIRST_ROLL; roll < 462; roll++) worth[roll] = bestBox(roll, open, upper, fifty);
    average();
    choose();
    average();
    choose();
    average();
    values[128 * open + card] = worth[0];
  }
}
console.log(values[128 * 8191]);
