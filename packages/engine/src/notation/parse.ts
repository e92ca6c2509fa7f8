// Reads dice notation, in any case and spacing.
//
//   "4d6kh3 - dF + 2"   the constant 4, plus 4 dice of 6 sides of which the highest 3 count, minus 1 die of 3 sides
//
// A Fudge die is a die of three sides, less 2.
import { OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { grouped, show } from "../text.ts";

export interface DiceTerm {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  /** Whether a die that shows its highest face is rolled again, as often as that happens. */
  readonly explodes: boolean;
  /** Whether those rolls add to the die that exploded, as with "!!". Otherwise each is a die of its own. */
  readonly compounds: boolean;
  /** How many of the first `count` dice count, and whether they are the highest or the lowest. */
  readonly kept: number;
  readonly keepsHighest: boolean;
  /** Whether it keeps just `kept` dice, and does not drop the others. The two differ where explosions add dice. */
  readonly isKeep: boolean;
}

export interface Notation {
  /** In lower case but for "dF", without spaces. */
  readonly text: string;
  readonly terms: readonly DiceTerm[];
  readonly constant: number;
}

/** Whether a game's name is meant as notation, even if it has a mistake. */
export function looksLikeNotation(text: string): boolean {
  return /^[\s\d+\-\u2212(]*d\s*(\d|%|f(?![a-z])|f[kd][hl])|^[\s+\-\u2212(]*\d[\s\d+\-\u2212]*d/i.test(
    text.slice(0, 300),
  );
}

class Reader {
  /** Where the next word begins. */
  at = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.take(/^/);
  }

  get isDone(): boolean {
    return this.at === this.text.length;
  }

  /** Takes the next word, in lower case, if it fits the pattern, and the spaces after it. */
  take(pattern: RegExp): string | undefined {
    const word = pattern.exec(this.text.slice(this.at))?.[0];
    if (word === undefined) return undefined;
    this.at = this.text.length - this.text.slice(this.at + word.length).trimStart().length;
    return word.toLowerCase().replace(/\s/g, "");
  }

  /** A number, if one comes next. `what` ends the sentence "Give ...". */
  number(min: number, max: number, what: string): number | undefined {
    const { at } = this;
    const digits = this.take(/^\d+/);
    if (digits === undefined) return undefined;
    if (+digits < min || +digits > max) throw this.mistake(`Give ${what}`, at, digits.length);
    return +digits;
  }

  /** The text is shown with brackets around the place. */
  mistake(fix: string, at = this.at, length = 1): OddsmithError {
    const { text } = this;
    const marked = [...text.slice(at)].slice(0, length).join("");
    const shown = `${text.slice(Math.max(0, at - 40), at)}[${marked}]${text.substr(at + marked.length, 20)}`;
    return new OddsmithError(
      `The dice notation has a mistake at ${marked ? `character ${at + 1}` : "its end"}: ${show(shown)}. ${fix}.`,
    );
  }
}

/** All that follows a "d". Returns the term, and what it adds to the constant. */
function readDice(reader: Reader, sign: 1 | -1, count: number): [DiceTerm, number] {
  const special = reader.take(/^[%f]/i);
  const isFudge = special === "f";
  const sidesWanted = `from 1 to ${grouped(LIMITS.notation.sides)} sides, % or F`;
  const sides = special ? (isFudge ? 3 : 100) : reader.number(1, LIMITS.notation.sides, sidesWanted);
  if (sides === undefined) throw reader.mistake(`Give ${sidesWanted} after "d"`);

  const readExplosion = (): string | undefined => {
    const { at } = reader;
    const marks = reader.take(/^!\s*!?/);
    if (marks && (isFudge || sides === 1))
      throw reader.mistake("Only a numbered die of two sides or more can explode", at);
    return marks;
  };
  const marksBefore = readExplosion();
  const choice = reader.take(/^(k\s*[hl]?|d\s*[hl])/i);
  const drops = choice?.[0] === "d";
  const { at } = reader;
  const wanted = drops ? `fewer than the ${count} dice to drop` : `from 1 to ${count} dice to keep`;
  const chosen = choice ? (reader.number(+!drops, count - +drops, wanted) ?? 1) : count;
  const kept = drops ? count - chosen : chosen;
  if (kept === 0) throw reader.mistake(`Give ${wanted}`, at);
  const keepsHighest = choice !== "kl" && choice !== "dh";
  const marks = marksBefore ?? readExplosion();
  const isKeep = choice !== undefined && !drops;
  return [
    {
      sign,
      count,
      sides,
      explodes: marks !== undefined,
      compounds: marks === "!!",
      kept,
      keepsHighest,
      isKeep,
    },
    isFudge ? -2 * kept * sign : 0,
  ];
}

export function parseNotation(text: string): Notation {
  const { length, dice: mostDice, constant: mostAdded } = LIMITS.notation;
  if (typeof text !== "string")
    throw new OddsmithError(`${show(text)} is no dice notation. Give a text, such as "4d6kh3+1".`);
  if (text.length > length)
    throw new OddsmithError(`The dice notation is over the limit of ${length} characters. Shorten it.`);
  const reader = new Reader(text);
  const terms: DiceTerm[] = [];
  let [constant, dice] = [0, 0];
  do {
    const isFirst = text.slice(0, reader.at).trim() === "";
    const operator = reader.take(/^[-+\u2212]/);
    if (operator === undefined && !isFirst)
      throw reader.mistake(
        'Join terms with + or -. Dice may be followed by "!" or "!!", and by one of kh, kl, dh and dl',
      );
    const sign = operator === undefined || operator === "+" ? 1 : -1;
    const { at } = reader;
    const digits = reader.take(/^\d+/);
    if (reader.take(/^d/i) !== undefined) {
      const count = Number(digits ?? 1);
      dice += count;
      if (count === 0 || dice > mostDice)
        throw reader.mistake(`Give from 1 to ${grouped(mostDice)} dice in all`, at, digits?.length);
      const [term, shift] = readDice(reader, sign, count);
      terms.push(term);
      constant += shift;
    } else if (digits === undefined) throw reader.mistake("Give dice, such as 2d6, or a whole number");
    else if (+digits > mostAdded)
      throw reader.mistake(`Give a number up to ${grouped(mostAdded)}`, at, digits.length);
    else constant += sign * +digits;
  } while (!reader.isDone);
  const tidy = text.toLowerCase().replace(/\s/g, "").replaceAll("−", "-").replaceAll("df", "dF");
  return { text: tidy, terms, constant };
}
