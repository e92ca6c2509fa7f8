// Reads what follows dice or a group, such as "!kh3" or ">=8f1", in any order.

import { LIMITS } from "../limits.ts";
import { show } from "../text.ts";
import type { Counting, Modifiers, Test } from "./expression.ts";
import type { Reader } from "./reader.ts";

type Draft = { -readonly [Field in keyof Modifiers]: Modifiers[Field] };

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  "=": (value, bound) => value === bound,
  "<>": (value, bound) => value !== bound,
  "<=": (value, bound) => value <= bound,
  ">=": (value, bound) => value >= bound,
};
const SIGNS = /^(<>|[<>]\s*=|[<>=≤≥])/;
const SPELLINGS: Record<string, string> = { "≤": "<=", "≥": ">=" };

/** A comparison, or where `mayBeBare`, a number alone. Undefined if neither comes next. */
function readTest(reader: Reader, mayBeBare: boolean): Test | undefined {
  const { at, text } = reader;
  const sign = reader.take(SIGNS);
  const digits = (sign || mayBeBare) && reader.take(sign ? /^-?\d+/ : /^\d+/);
  if (sign && !digits) throw reader.mistake(`Give a whole number after "${sign}"`);
  if (!digits) return undefined;
  const bound = Number(digits);
  if (sign === "<" || sign === ">") {
    const spelt = (end: number): string => show(`${text.slice(0, at)}${sign}=${end}${text.slice(reader.at)}`);
    throw reader.mistake(
      `Roll20 takes "${sign}${bound}" to include ${bound}, and rpg-dice-roller does not. Write ${spelt(bound)} to include it, or ${spelt(sign === "<" ? bound - 1 : bound + 1)}`,
      at,
    );
  }
  const compare = COMPARISONS[SPELLINGS[sign ?? ""] ?? sign ?? "="];
  return (value) => compare(value, bound);
}

/** `size` is how many there are to choose among, where that is a plain number. */
function readSelection(reader: Reader, draft: Draft, size: number | undefined, noun: string): boolean {
  const { at } = reader;
  // "2d6 d8" lacks a plus, and drops nothing.
  const word = reader.take(reader.followsSpace ? /^(k\s*[hl]?|d\s*[hl])/i : /^(k\s*[hl]?|d\s*[hl]|d(?=\d))/i);
  if (word === undefined) return false;
  const drops = word[0] === "d";
  const end = word === "dh" ? "dropsHighest" : "dropsLowest";
  if (draft.keep || (drops ? draft[end] : (draft.dropsLowest ?? draft.dropsHighest)) !== undefined)
    throw reader.mistake('Keep once, or drop once from each end, as in "5d6dl1dh1"', at, word.length);
  const left = (size ?? LIMITS.notation.dice) - (draft.dropsLowest ?? draft.dropsHighest ?? 0);
  const wanted = drops
    ? `at most ${left - 1} to drop, so that one of the ${noun} is left`
    : `from 1 to ${left} ${noun} to keep`;
  const count = reader.number(+!drops, left - +drops, wanted) ?? 1;
  if (count > left - +drops) throw reader.mistake(`Give ${wanted}`);
  if (drops) draft[end] = count;
  else draft.keep = { count, isHighest: word !== "kl" };
  return true;
}

function readSuccess(reader: Reader, draft: Draft): boolean {
  const { at } = reader;
  if (reader.take(/^f(?![a-z])/i)) {
    if (!draft.success || draft.failure)
      throw reader.mistake('Count failures once, after the successes, as in "10d10>=8f1"', at);
    draft.failure = readTest(reader, true);
    if (!draft.failure) throw reader.mistake('Give what fails, as in "f1" or "f<=2"');
    return true;
  }
  const test = readTest(reader, false);
  if (test && draft.success) throw reader.mistake("Give one comparison for the successes", at);
  draft.success ??= test;
  return test !== undefined;
}

/** Marks for critical rolls, sorting and labels change no total. */
function skipMark(reader: Reader): boolean {
  return Boolean(reader.take(/^(c[sf](\s*[<>=≤≥]*\s*\d+)?|s(a|d(?![\dhl]))?|\[[^[\]]*\])/i));
}

/** Reads what changes a single die: a reroll, an explosion, or a least or greatest value. */
function readChange(reader: Reader, draft: Draft): boolean {
  const { at } = reader;
  const word = reader.take(/^(!\s*!?p?|ro?|min|max)/i);
  if (word === undefined) return false;
  const { reroll, explode, min, max } = draft;
  const isClamp = word[0] === "m";
  if (isClamp ? draft[word as "min"] !== undefined : word[0] === "!" && explode)
    throw reader.mistake(`Give "${word}" once`, at, word.length);
  if ((reroll && word[0] !== "r") || explode || ((min ?? max) !== undefined && !isClamp))
    throw reader.mistake(
      "Rollers differ in how rerolls, explosions, min and max bear on each other. Give one of them, or write the roll as a game",
      at,
      word.length,
    );
  if (isClamp) {
    const bound = reader.take(/^-?\d{1,9}/);
    if (bound === undefined) throw reader.mistake(`Give a whole number after "${word}"`);
    draft[word as "min" | "max"] = Number(bound);
    return true;
  }
  const on = readTest(reader, true);
  const isOnce = word === "ro";
  if (word[0] === "!")
    draft.explode = { on, compounds: word.startsWith("!!"), penetrates: word.endsWith("p") };
  else if (reroll === undefined) draft.reroll = { on, isOnce };
  else if (reroll.on && on && !isOnce && !reroll.isOnce) {
    const before = reroll.on;
    draft.reroll = { on: (face) => before(face) || on(face), isOnce };
  } else throw reader.mistake('Give one comparison for the faces to reroll, as in "ro<=2"', at, word.length);
  return true;
}

export function readModifiers(reader: Reader, count: number | undefined): Modifiers {
  const draft: Draft = {};
  while (
    readChange(reader, draft) ||
    skipMark(reader) ||
    readSelection(reader, draft, count, "dice") ||
    readSuccess(reader, draft)
  );
  return draft;
}

export function readCounting(reader: Reader, size: number | undefined): Counting {
  const draft: Draft = {};
  while (skipMark(reader) || readSelection(reader, draft, size, "rolls") || readSuccess(reader, draft));
  return draft;
}
