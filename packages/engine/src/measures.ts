import { isRecord } from "./actions.ts";
import { OddsmithError } from "./errors.ts";
import type { Measures } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { isSeatMeasure, seatMeasure, WINNERS } from "./seats.ts";
import { show } from "./text.ts";

/** The measures that a game has named so far, numbered as they were met, and what has been noted since `clear`. */
export class MeasureSheet {
  readonly names: string[] = [];
  /** Whether a measure keeps its highest value, rather than adding up. */
  readonly isHighest: boolean[] = [];
  /** A highest value that has not been given is -Infinity. */
  readonly values = new Float64Array(LIMITS.measures + LIMITS.seats);
  /** Whether anything has been noted. */
  isMarked = false;
  private readonly numbers = new Map<string, number>();

  /** How many measures come before the game's own: see seats.ts. */
  readonly reserved: number;

  constructor(seats = 1) {
    this.reserved = seats > 1 ? seats : 0;
    for (let measure = 0; measure < this.reserved; measure++) {
      this.names.push(seatMeasure(measure));
      this.isHighest.push(false);
    }
  }

  /** Takes a number for each seat. Seat 0's is not a measure. */
  noteSeats(points: readonly number[], winners = 0): void {
    this.isMarked = true;
    this.values[WINNERS] += winners;
    for (let seat = 1; seat < points.length; seat++) this.values[seat] += points[seat];
  }

  /** What a measure is before anything is noted. */
  blank(measure: number): number {
    return this.isHighest[measure] ? -Infinity : 0;
  }

  /** Checks the `measures` or the `highest` of a step or a result, and numbers its names. */
  check(given: Measures | undefined, isHighest: boolean): void {
    if (given === undefined) return;
    const field = isHighest ? "highest" : "measures";
    if (!isRecord(given))
      throw new OddsmithError(`Its ${field} is ${show(given)}. Give numbers by name, such as { busts: 1 }.`);
    for (const name in given) {
      const value: unknown = given[name];
      if (
        !(typeof value === "number"
          ? Math.abs(value) <= Number.MAX_SAFE_INTEGER
          : typeof value === "boolean" || value === undefined)
      )
        throw new OddsmithError(
          `Its measure ${show(name)} is ${show(value)}. Give a finite number within ±2^53, or true or false.`,
        );
      if (this.isHighest[this.numbers.get(name) ?? this.add(name, isHighest)] !== isHighest)
        throw new OddsmithError(`It gives ${show(name)} under both measures and highest. Use two names.`);
    }
  }

  /** Takes what has been checked. */
  note(given: Measures): void {
    this.isMarked = true;
    for (const name in given) {
      const value = given[name];
      if (value !== undefined) this.merge(this.values, this.numbers.get(name) as number, +value);
    }
  }

  /** Adds a value to a total, or keeps the higher, as the measure asks. */
  merge(totals: Float64Array, measure: number, value: number): void {
    totals[measure] = this.isHighest[measure] ? Math.max(totals[measure], value) : totals[measure] + value;
  }

  clear(): void {
    if (!this.isMarked) return;
    this.isMarked = false;
    for (let measure = 0; measure < this.names.length; measure++) this.values[measure] = this.blank(measure);
  }

  private add(name: string, isHighest: boolean): number {
    const measure = this.names.length;
    if (measure === LIMITS.measures + this.reserved)
      throw new OddsmithError(
        `With ${show(name)}, it names more than ${LIMITS.measures} measures. Keep what varies out of the names, and give it as the value.`,
      );
    if (name === "" || name === "__proto__" || isSeatMeasure(name) || name.length > LIMITS.measureName)
      throw new OddsmithError(
        `${show(name)} is no name for a measure. Give a word of up to ${LIMITS.measureName} characters.`,
      );
    this.names.push(name);
    this.isHighest.push(isHighest);
    this.numbers.set(name, measure);
    this.values[measure] = this.blank(measure);
    return measure;
  }
}
