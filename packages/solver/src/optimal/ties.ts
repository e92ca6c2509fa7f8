// The one rule for ties. Choices are tied where rounding cannot tell their worths from the best. Among those, the other
// objective decides in the same way, and then the order of the game's actions. Where both sides play best, there is no
// other objective. An action that changes nothing is listed last, and so loses every tie.

/** `error` is how far rounding may have moved the two apart. */
export function isTied(worth: number, most: number, error: number): boolean {
  return worth >= most - error;
}

/** Hears the tied choices in their order, each with its worth for the other objective and the error of that. */
export class TieBreak {
  best = 0;
  private toBeat = -Infinity;

  /** `best` stands if no choice is taken. */
  begin(best: number): void {
    this.best = best;
    this.toBeat = -Infinity;
  }

  isBetter(worth: number, error: number): boolean {
    return worth - error > this.toBeat;
  }

  take(choice: number, worth: number, error: number): void {
    this.best = choice;
    this.toBeat = worth + error;
  }
}
