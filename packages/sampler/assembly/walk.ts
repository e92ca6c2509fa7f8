// Walks 32 games at once through a table of draws, with weights, decks, rewards and measures.
//
// A row is one draw: two words that say how to pick a column, then a cell for each column.
//   UNIFORM, n          one of n columns, by multiplying
//   CARD, deck offset   the kind of one of the cards left in the lane's shoe, which is swapped to the end
//   guide, shift        the guide lists the cell for each value of the word's top bits
// A cell is the next row and an effect, which is all that happens before the next draw. An effect's address has
// ENDS and REFILLS in its low bits. A game that ends leads to the first row, where the next one begins.
//
// Memory, after four generator states of 128 bytes, which give each lane a stream of its own:
//   WORDS, ROWS, EFFECTS   u32 for each lane in each pass: its random bits, its row, and the effect that it met
//   QUOTAS                 u32 a lane: the games that it has still to finish
//   POINTS, TOTALS         a lane's points as an f64, or the address of its points and measures
//   DECKS                  for each deck, u32 a lane for its shoe's address, and then u32 a lane for the cards left
//   FINALS                 f64 a game: the points of those that ended in this round
//   then, where the driver puts them: shoes, totals, tallies of values, rows, guides and effects
//
// It is fast because a round is several short loops, with no call in them and no branch that depends on chance.
// The first only walks, and the lanes hide each other's waits for memory. The others add up the effects.
// Anything rare, such as a cell that is not filled yet or a word too near a boundary, is left to `resolve`.
import { fillRandom } from "../../engine/assembly/random";

/** Returns the cell that these random bits pick in a lane's row, filled. It takes any card from the shoe. */
declare function resolve(lane: i32, row: usize, word: u32): usize;
/** Takes games that a tally of values has no room for. */
declare function spill(quantity: i32, value: f64, games: u32): void;

export const PASSES: i32 = 16;
/** The bytes of one pass, and of a round. */
const PASS: usize = 128;
const ROUND: usize = PASS * PASSES;
const WORDS: usize = 512;
export const ROWS: usize = WORDS + ROUND;
const EFFECTS: usize = ROWS + ROUND + PASS;
export const QUOTAS: usize = EFFECTS + ROUND;
const POINTS: usize = QUOTAS + PASS;
export const TOTALS: usize = POINTS + 2 * PASS;
export const DECKS: usize = TOTALS + PASS;
const FINALS: usize = DECKS + 16 * 2 * PASS;
export const FREE: usize = FINALS + 2 * ROUND + 64;
/** A tally of values has this many slots, each the bits of a value and a count of games. */
export const SLOTS: i32 = 1024;

const ENDS = 1;
const REFILLS = 2;
// The fields of an effect, after four counts of its visits. Like those, they lie past its address with its flags.
const DECKS_REFILLED = 16;
/** An f64, and then 64 bits that are all ones unless the game ends. */
const REWARD = 24;
const PAIRS = 40;

// The kinds of row, and a bit for each kind that a table has. ANY stands for a mix, or for several decks.
const UNIFORM = 0;
const CARD = 1;
const GUIDED = 2;
const ANY = 3;

// What each lane keeps: nothing where a game's last effect gives all its figures, or its points, or measures too.
const POINT_TOTAL = 1;
const ALL_TOTALS = 2;

let kindsOfRow: i32 = 0;
let sharesGuide: bool = false;
let isLarge: bool = false;
let totalsKept: i32 = 0;
let quantities: i32 = 0;
let tallies: usize = 0;
let deckCount: i32 = 0;
let deckSizes: usize = 0;
let noEffect: usize = 0;
let startEffect: usize = 0;
/** Nothing reads it. It keeps the compiler from dropping `fetchRows`. */
export let fetched: i32 = 0;
export let activeLanes: i32 = 0;

export function configure(
  kept: i32,
  quantityCount: i32,
  talliesAt: usize,
  decks: i32,
  sizesAt: usize,
  nothing: usize,
): void {
  totalsKept = kept;
  quantities = quantityCount;
  tallies = talliesAt;
  deckCount = decks;
  deckSizes = sizesAt;
  noEffect = nothing;
}

export function shareGuide(): void {
  sharesGuide = true;
}

export function noteLargeTable(): void {
  isLarge = true;
}

export function noteKindOfRow(kind: i32): void {
  kindsOfRow |= 1 << kind;
}

/** `start` is the effect of all that comes before a game's first draw. */
export function beginBlock(start: usize, active: i32): void {
  startEffect = start;
  activeLanes = active;
  for (let lane: usize = 0; lane < PASS; lane += 4) {
    store<f64>(lane << 1, load<f64>(start, REWARD), POINTS);
    if (totalsKept === ALL_TOTALS) resetTotals(load<usize>(lane, TOTALS));
  }
}

function refillDecks(lane: usize, effect: usize): void {
  const refilled = load<u32>(effect, DECKS_REFILLED);
  for (let deck = 0; deck < deckCount; deck++)
    if (refilled & (1 << deck))
      store<u32>(lane + usize(deck) * 2 * PASS, load<u32>(deckSizes + (usize(deck) << 2)), DECKS + PASS);
}

/** One draw of one lane. A cell's words lie 8 and 12 past `cell`. Returns false, with nothing done, to ask for help. */
function step(kinds: i32, at: usize, fullDeck: u32): bool {
  const row = load<usize>(at, ROWS);
  const word = load<u32>(at, WORDS);
  const kind = kinds === ANY ? min(load<u32>(row), GUIDED) : kinds;
  let cell: usize;
  let effect: usize;
  if (kind === CARD) {
    const deck = (at & (PASS - 1)) + (kinds === ANY ? load<usize>(row, 4) : 0);
    const left = load<u32>(deck, DECKS + PASS);
    const product = u64(word) * u64(left);
    if (u32(product) <= left) return false;
    const shoe = load<usize>(deck, DECKS);
    const place = shoe + usize(product >> 32);
    const card = load<u8>(place);
    cell = row + (usize(card) << 3);
    effect = load<usize>(cell, 12);
    if (effect === 0) return false;
    const last = left - 1;
    store<u8>(place, load<u8>(shoe + last));
    store<u8>(shoe + last, card);
    store<u32>(deck, kinds === ANY ? last : select<u32>(fullDeck, last, effect & REFILLS), DECKS + PASS);
  } else {
    if (kind === UNIFORM) {
      const size = load<u32>(row, 4);
      const product = u64(word) * u64(size);
      if (u32(product) < size) return false;
      cell = row + (usize(product >> 32) << 3);
    } else cell = row + load<u16>(load<usize>(row) + ((word >>> load<u32>(row, 4)) << 1));
    effect = load<usize>(cell, 12);
    if (effect === 0) return false;
  }
  store<usize>(at, load<usize>(cell, 8), ROWS + PASS);
  store<usize>(at, effect, EFFECTS);
  if (kinds === ANY && effect & REFILLS) inline.always(refillDecks(at & (PASS - 1), effect));
  return true;
}

/** Reads every lane's row at its start and at its sixth cell, so that all the waits for memory overlap. */
function fetchRows(pass: usize): void {
  let sum = 0;
  for (let at = pass; at < pass + PASS; at += 8) {
    const one = load<usize>(at, ROWS);
    const other = load<usize>(at, ROWS + 4);
    sum += load<i32>(one) + load<i32>(one, 52) + load<i32>(other) + load<i32>(other, 52);
  }
  fetched = sum;
}

/** Steps on from `from`, and returns where it stopped: at the end of the round, or at a step that needs help. */
function stepsOf(kinds: i32, from: usize, fetches: bool = false): usize {
  const fullDeck = load<u32>(deckSizes);
  let at = from;
  for (; at & 12; at += 4) if (!inline.always(step(kinds, at, fullDeck))) return at;
  for (; at < ROUND; at += 16) {
    if (fetches && (at & (PASS - 1)) === 0) inline.always(fetchRows(at));
    if (!inline.always(step(kinds, at, fullDeck))) return at;
    if (!inline.always(step(kinds, at + 4, fullDeck))) return at + 4;
    if (!inline.always(step(kinds, at + 8, fullDeck))) return at + 8;
    if (!inline.always(step(kinds, at + 12, fullDeck))) return at + 12;
  }
  return at;
}

/** Where all rows share one guide and every cell is filled, 16 bits make a draw and nothing can need help. */
function sharedSteps(): void {
  const guide = load<usize>(load<usize>(ROWS));
  const mask = (u32(-1) >>> load<u32>(load<usize>(ROWS), 4)) << 1;
  for (let at: usize = 0; at < ROUND; at += 16) {
    const words = at >> 1;
    const a = load<u64>(load<usize>(at, ROWS) + load<u16>(guide + (load<u16>(words, WORDS) & mask)), 8);
    const b = load<u64>(
      load<usize>(at, ROWS + 4) + load<u16>(guide + (load<u16>(words, WORDS + 2) & mask)),
      8,
    );
    const c = load<u64>(
      load<usize>(at, ROWS + 8) + load<u16>(guide + (load<u16>(words, WORDS + 4) & mask)),
      8,
    );
    const d = load<u64>(
      load<usize>(at, ROWS + 12) + load<u16>(guide + (load<u16>(words, WORDS + 6) & mask)),
      8,
    );
    const first = i64x2.replace_lane(i64x2.splat(a), 1, b);
    const second = i64x2.replace_lane(i64x2.splat(c), 1, d);
    v128.store(at, v128.shuffle<u32>(first, second, 0, 2, 4, 6), ROWS + PASS);
    v128.store(at, v128.shuffle<u32>(first, second, 1, 3, 5, 7), EFFECTS);
  }
}

/** Each kind of table gets a loop of its own, with no test of the kind inside it. Exported, it is not inlined. */
export function steps(from: usize): usize {
  if (kindsOfRow === 1 << CARD && deckCount === 1) return inline.always(stepsOf(CARD, from));
  if (kindsOfRow === 1 << UNIFORM && isLarge) return inline.always(stepsOf(UNIFORM, from, true));
  if (kindsOfRow === 1 << UNIFORM) return inline.always(stepsOf(UNIFORM, from));
  if (kindsOfRow === 1 << GUIDED) return inline.always(stepsOf(GUIDED, from));
  return inline.always(stepsOf(ANY, from));
}

function allSteps(): void {
  for (let at = steps(0); at < ROUND; at = steps(at + 4)) {
    const lane = at & (PASS - 1);
    const cell = resolve(i32(lane >> 2), load<usize>(at, ROWS), load<u32>(at, WORDS));
    store<usize>(at, load<usize>(cell, 8), ROWS + PASS);
    store<usize>(at, load<usize>(cell, 12), EFFECTS);
    refillDecks(lane, load<usize>(cell, 12));
  }
}

/** A lane that has played its games walks on, and from there its effects are blanked. */
function finishLane(lane: usize): void {
  let quota = load<u32>(lane, QUOTAS);
  if (quota > 0) activeLanes--;
  for (let at = lane; at < ROUND; at += PASS) {
    if (quota === 0) store<usize>(at, noEffect, EFFECTS);
    quota -= load<u32>(at, EFFECTS) & ENDS;
  }
  if (quota > 0) activeLanes++;
  store<u32>(lane, quota, QUOTAS);
}

function spendQuotas(): void {
  for (let lanes: usize = 0; lanes < PASS; lanes += 16) {
    let left = v128.load(lanes, QUOTAS);
    for (let at = lanes; at < ROUND; at += 2 * PASS) {
      left = i32x4.sub(left, v128.and(v128.load(at, EFFECTS), i32x4.splat(ENDS)));
      left = i32x4.sub(left, v128.and(v128.load(at, EFFECTS + PASS), i32x4.splat(ENDS)));
    }
    if (i32x4.all_true(i32x4.gt_s(left, i32x4.splat(0)))) v128.store(lanes, left, QUOTAS);
    else for (let lane = lanes; lane < lanes + 16; lane += 4) finishLane(lane);
  }
}

function visit(count: usize): void {
  store<u32>(count, load<u32>(count) + 1);
}

/** Neighbouring lanes count in different words, so that none waits for another's count. */
function countVisits(): void {
  for (let at: usize = 0; at < ROUND; at += 16) {
    inline.always(visit(load<usize>(at, EFFECTS)));
    inline.always(visit(load<usize>(at, EFFECTS + 4) + 4));
    inline.always(visit(load<usize>(at, EFFECTS + 8) + 8));
    inline.always(visit(load<usize>(at, EFFECTS + 12) + 12));
  }
}

function count(quantity: i32, value: f64): void {
  const bits = reinterpret<u64>(value);
  const hash = (u32(bits >> 32) ^ u32(bits >> 45) ^ u32(bits)) * 0x9e3779b1;
  const slot = tallies + ((usize(quantity) * SLOTS + (hash >>> 22)) << 4);
  if (load<u64>(slot) !== bits) {
    if (load<u32>(slot, 8) !== 0) spill(quantity, load<f64>(slot), load<u32>(slot, 8));
    store<u64>(slot, bits);
    store<u32>(slot, 0, 8);
  }
  store<u32>(slot, load<u32>(slot, 8) + 1, 8);
}

/** The points are always written out, and are kept there only where the game has ended. */
function addRewards(): void {
  const firstPoints = v128.load64_splat(startEffect, REWARD);
  let finals = FINALS;
  for (let lanes: usize = 0; lanes < PASS; lanes += 8) {
    let points = v128.load(lanes << 1, POINTS);
    for (let at = lanes; at < ROUND; at += PASS) {
      const first = load<usize>(at, EFFECTS);
      const second = load<usize>(at, EFFECTS + 4);
      const one = v128.load(first, REWARD);
      const other = v128.load(second, REWARD);
      points = f64x2.add(points, v128.shuffle<f64>(one, other, 0, 2));
      v128.store64_lane(finals, points, 0);
      finals += (first & ENDS) << 3;
      v128.store64_lane(finals, points, 1);
      finals += (second & ENDS) << 3;
      points = v128.bitselect(points, firstPoints, v128.shuffle<f64>(one, other, 1, 3));
    }
    v128.store(lanes << 1, points, POINTS);
  }
  for (let at = FINALS; at < finals; at += 8) inline.always(count(0, load<f64>(at)));
}

/** The totals of a new game are kept after the start's own pairs. */
function resetTotals(totals: usize): void {
  const bytes = usize((quantities + 1) >> 1) << 4;
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(totals + at, v128.load(startEffect + 2 * bytes + at, PAIRS));
}

/** Each pair of quantities has what to add and a floor to rise to, so a sum and a highest value are one case. */
function addToTotals(): void {
  const bytes = usize((quantities + 1) >> 1) << 4;
  for (let at: usize = 0; at < ROUND; at += 4) {
    const effect = load<usize>(at, EFFECTS);
    const totals = load<usize>(at & (PASS - 1), TOTALS);
    for (let pair: usize = 0; pair < bytes; pair += 16) {
      const sum = f64x2.add(v128.load(totals + pair), v128.load(effect + 2 * pair, PAIRS));
      v128.store(totals + pair, f64x2.pmax(sum, v128.load(effect + 2 * pair, PAIRS + 16)));
    }
    if (!(effect & ENDS)) continue;
    for (let quantity = 0; quantity < quantities; quantity++)
      count(quantity, load<f64>(totals + (usize(quantity) << 3)));
    resetTotals(totals);
  }
}

/** Makes PASSES draws in every lane, `rounds` times or until every lane has played its games. */
export function walk(rounds: i32): void {
  for (let round = 0; round < rounds && activeLanes > 0; round++) {
    const wordsEnd = WORDS + (sharesGuide ? ROUND / 2 : ROUND);
    for (let set: usize = 0; set < 4; set++) fillRandom(set << 7, WORDS + (set << 5), wordsEnd, PASS);
    if (sharesGuide) sharedSteps();
    else allSteps();
    for (let at: usize = 0; at < PASS; at += 16) v128.store(at, v128.load(at, ROWS + ROUND), ROWS);
    spendQuotas();
    countVisits();
    if (totalsKept === POINT_TOTAL) addRewards();
    else if (totalsKept === ALL_TOTALS) addToTotals();
  }
}
