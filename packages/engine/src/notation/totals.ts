// The chance of each total of some dice, worked out on totals and never roll by roll.
//
//   0                    1
//   add a d2             1: 1/2   2: 1/2
//   add another          2: 1/4   3: 1/2   4: 1/4      each is the mean of a window of the line before
//
// Nothing is ever subtracted, so the smallest chances keep their digits. Only +, × and / are used, which give
// the same bits on every machine.
import { OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { grouped, show } from "../text.ts";
import type { DiceTerm, Notation } from "./parse.ts";

export interface Totals {
  readonly low: number;
  /** Of `low` and each total after it. */
  readonly chances: Float64Array;
}

/** Dice that explode have no highest total. The ends are cut where this little chance is left. */
const CUT = { exploding: 1e-30, onTheWay: 1e-45, ofDoubles: 1e-300 };

function mirrored({ low, chances }: Totals): Totals {
  return { low: 1 - low - chances.length, chances: chances.slice().reverse() };
}

/** Leaves out at most `cut` of chance at each end. */
function trimmed({ low, chances }: Totals, cut: number): Totals {
  let [from, to] = [0, chances.length];
  for (let left = chances[0]; left <= cut; left += chances[from]) from++;
  for (let left = chances[to - 1]; left <= cut; left += chances[to - 1]) to--;
  return { low: low + from, chances: chances.subarray(from, to) };
}

/** How often a die must explode for the chance of that to fall below the cut. */
function mostExplosions(sides: number): number {
  let explosions = 0;
  for (let chance = 1; chance > CUT.onTheWay; chance /= sides) explosions++;
  return explosions;
}

/** Adds one die. A window is the end of one block of its own width and the start of the next. */
function withDie({ low, chances }: Totals, { sides, explodes }: DiceTerm): Totals {
  const width = explodes ? sides - 1 : sides;
  const { length } = chances;
  const sums = new Float64Array(length + width - 1 + (explodes ? sides * mostExplosions(sides) : 0));
  for (let block = 0; block < length; block += width) {
    for (let at = block, start = 0; at < block + width; at++) {
      if (at < length) start += chances[at];
      sums[at] += start / sides;
    }
    for (let at = Math.min(block + width, length) - 1, end = 0; at > block; at--) {
      end += chances[at];
      sums[at + width - 1] += end / sides;
    }
  }
  for (let at = sides; explodes && at < sums.length; at++) sums[at] += sums[at - sides] / sides;
  return { low: low + 1, chances: sums };
}

/** Adds `by` times each of `terms` to `sums`, from the place `from` on. */
function addScaled(sums: Float64Array, from: number, by: number, terms: Float64Array, count: number): void {
  if (by > 0) for (let at = 0; at < count; at++) sums[from + at] += by * terms[at];
}

function sumOf(a: Totals, b: Totals): Totals {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (const [at, chance] of a.chances.entries()) addScaled(chances, at, chance, b.chances, b.chances.length);
  return { low: a.low + b.low, chances };
}

/**
 * The sum of the lowest `kept` of `count` dice. It goes up through the faces. `sums[placed]` holds the totals of
 * the rolls in which that many dice showed a lower face, and of the others a binomial number shows this one.
 */
function lowestOf({ low, chances: faces }: Totals, count: number, kept: number): Totals {
  const fromHere = new Float64Array(faces.length + 1);
  for (let face = faces.length - 1; face >= 0; face--) fromHere[face] = faces[face] + fromHere[face + 1];
  const sums = Array.from(
    { length: kept + 1 },
    (_, placed) => new Float64Array(placed * (faces.length - 1) + 1),
  );
  sums[0][0] = 1;
  for (let face = 0; face < faces.length; face++) {
    const [here, higher] = [faces[face] / fromHere[face], fromHere[face + 1] / fromHere[face]];
    // The chance that each number of `dice` dice shows this face. The last place stands for `kept` or more.
    const showing = new Float64Array(kept + 1);
    showing[0] = 1;
    for (let dice = 1; dice <= count && here > 0; dice++) {
      showing[kept] += here * showing[kept - 1];
      for (let shown = kept - 1; shown > 0; shown--)
        showing[shown] = higher * showing[shown] + here * showing[shown - 1];
      showing[0] *= higher;
      const placed = count - dice;
      if (placed >= kept) continue;
      const [own, wanted] = [sums[placed], kept - placed];
      const used = placed * Math.max(0, face - 1) + 1;
      for (let shown = 1; shown < wanted; shown++)
        addScaled(sums[placed + shown], shown * face, showing[shown], own, used);
      const enough = showing.subarray(wanted).reduce((sum, chance) => sum + chance);
      addScaled(sums[kept], wanted * face, enough, own, used);
      for (let at = 0; at < used; at++) own[at] *= showing[0];
    }
  }
  return { low: kept * low, chances: sums[kept] };
}

const NOTHING: Totals = { low: 0, chances: Float64Array.of(1) };

function keptOf(die: Totals, count: number, kept: number, keepsHighest: boolean): Totals {
  if (kept === 0) return NOTHING;
  return keepsHighest ? mirrored(lowestOf(mirrored(die), count, kept)) : lowestOf(die, count, kept);
}

function picksAmongAdded({ explodes, compounds, isKeep, kept, count }: DiceTerm): boolean {
  return explodes && !compounds && (isKeep || kept < count);
}

/** The chance of each number of explosions among some dice, which is a negative binomial one. */
function explosionsOf({ count, sides }: DiceTerm): Float64Array {
  const chances = new Float64Array(mostExplosions(sides) + Math.ceil((4 * count) / (sides - 1)) + count).fill(
    1,
    0,
    1,
  );
  for (let die = 0; die < count; die++)
    for (let at = 0; at < chances.length; at++)
      chances[at] = (chances[at] * (sides - 1) + (at > 0 ? chances[at - 1] : 0)) / sides;
  return chances;
}

/**
 * Keeps or drops where each explosion is a die of its own. Every die that exploded shows the highest face, and exactly
 * `count` dice show a lower one, however many exploded. So the total is some highest faces and some of those others.
 */
function keptAmongAdded(term: DiceTerm): Totals {
  const { count, sides, kept, keepsHighest, isKeep } = term;
  const lowerFace = { low: 1, chances: new Float64Array(sides - 1).fill(1 / (sides - 1)) };
  const explosions = explosionsOf(term);
  const chances = new Float64Array((explosions.length + count) * sides + 1);
  const sums = new Map<number, Totals>();
  for (const [exploded, chance] of explosions.entries()) {
    const all = isKeep ? kept : kept + exploded;
    const others = keepsHighest ? Math.max(0, all - exploded) : Math.min(count, all);
    const sum = sums.get(others) ?? keptOf(lowerFace, count, others, keepsHighest);
    sums.set(others, sum);
    addScaled(chances, (all - others) * sides + sum.low, chance, sum.chances, sum.chances.length);
  }
  return trimmed({ low: 0, chances }, 0);
}

function withTerm(totals: Totals, term: DiceTerm, cut: number): Totals {
  const { count, kept, keepsHighest } = term;
  if (picksAmongAdded(term)) return trimmed(sumOf(totals, keptAmongAdded(term)), cut);
  if (kept < count)
    return trimmed(sumOf(totals, keptOf(withDie(NOTHING, term), count, kept, keepsHighest)), cut);
  let sum = totals;
  for (let die = 0; die < count; die++) sum = trimmed(withDie(sum, term), cut);
  return sum;
}

/** Returns how many totals the dice can have, where none explodes. It is worked out before any of the work is done. */
function checkSize({ text, terms }: Notation): number {
  let [totals, work] = [1, 0];
  const workToKeep = (faces: number, count: number, kept: number): number =>
    faces * kept * (count + (faces * (kept + 1) * (kept + 2)) / 12);
  for (const term of terms) {
    const { count, sides, explodes, kept, isKeep, keepsHighest } = term;
    const tail = explodes ? sides * mostExplosions(sides) : 0;
    const ofAll = count * (sides - 1) + tail + (explodes ? 2 * count * sides : 0);
    let own = ofAll;
    if (picksAmongAdded(term)) {
      // Keeping the highest, or dropping them, needs a sum for each number of the others.
      const [from, to] = isKeep ? [keepsHighest ? 1 : kept, kept] : [kept, keepsHighest ? kept : count];
      for (let others = from; others <= to; others++) work += workToKeep(sides, count, others);
      own = isKeep ? kept * (sides - 1) : ofAll;
      work += totals * own;
    } else if (kept < count) {
      own = kept * (sides + tail - 1);
      work += workToKeep(sides + tail, count, kept) + totals * own;
    } else work += 4 * count * (totals + own);
    totals += own;
  }
  if (totals <= LIMITS.notation.totals && work <= LIMITS.notation.work) return totals;
  const excess =
    totals > LIMITS.notation.totals
      ? `has more than ${grouped(LIMITS.notation.totals)} totals`
      : `takes more than ${grouped(LIMITS.notation.work)} steps to work out`;
  throw new OddsmithError(
    `The dice notation ${show(text)} ${excess}. Use fewer dice or sides, or keep fewer.`,
  );
}

/** `leftOut` is a bound on the chance of the totals at the ends that are not listed. */
export function totalsOf(notation: Notation): Totals & { readonly leftOut: number } {
  const most = checkSize(notation);
  // Keeping some of the dice that explosions add leaves a highest total.
  const explodes = notation.terms.some((term) => term.explodes && !(term.isKeep && !term.compounds));
  const cut = explodes ? CUT.onTheWay : CUT.ofDoubles;
  let totals: Totals = { ...NOTHING, low: notation.constant };
  for (const term of notation.terms)
    totals = term.sign > 0 ? withTerm(totals, term, cut) : mirrored(withTerm(mirrored(totals), term, cut));
  if (explodes) return { ...trimmed(totals, CUT.exploding / 4), leftOut: CUT.exploding };
  return { ...totals, leftOut: totals.chances.length < most ? 4 * LIMITS.notation.dice * cut : 0 };
}
