import { type Chance, type Draw, isDraw } from "../chance.ts";
import { messageOf, OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { hashData } from "../plain-data.ts";
import { grouped, show } from "../text.ts";

/** One of a user's functions, as a message names it. */
export interface Suspect {
  readonly source: string;
  readonly name: string;
}

/** A mistake that already names its file and state. */
class Mistake extends OddsmithError {}

export function mistake({ source, name }: Suspect, state: unknown, problem: string): Mistake {
  return new Mistake(
    `${source}: ${name}${state === undefined ? "" : `, in the state ${show(state)}`}: ${problem}`,
  );
}

interface Question {
  readonly suspect: Suspect;
  readonly state: unknown;
  readonly call: () => unknown;
  readonly answer: unknown;
  /** Of the answer, when it was given. */
  readonly print: number;
}

const BATCH = 2048;

function fingerprint(answer: unknown): number {
  return hashData(isDraw(answer) ? [answer.low, answer.high, answer.weights] : answer);
}

/**
 * Calls a user's functions, and turns whatever they throw into a message with the file and the state.
 * While it has an allowance, it also checks that they change nothing, and asks each question again later
 * and in another order, which finds state hidden in a variable.
 */
export class Inspector {
  /** How many more calls get the thorough checks. */
  allowance = 0;
  /** The latest call, which is the one to blame for a hang. */
  suspect: Suspect | undefined;
  state: unknown;
  private questions: Question[] = [];
  private earliest: Question[] | undefined;

  /** `given` is the data that the call must leave as it is. `check` throws if the answer is wrong. */
  ask<T>(suspect: Suspect, state: unknown, given: unknown, call: () => T, check: (answer: T) => void): T {
    this.suspect = suspect;
    this.state = state;
    try {
      if (this.allowance > 0) return this.askThoroughly(suspect, state, given, call, check);
      const answer = call();
      check(answer);
      return answer;
    } catch (error) {
      throw blame(error, suspect, state);
    }
  }

  /** As `ask`, for a call that may return a draw. Each continuation is asked in the same way. */
  askChance<T>(
    suspect: Suspect,
    state: unknown,
    given: unknown,
    call: () => Chance<T>,
    check: (answer: T) => void,
    depth = 0,
  ): Chance<T> {
    if (depth > LIMITS.stepsPerGame) {
      throw mistake(
        suspect,
        state,
        `It made over ${grouped(LIMITS.stepsPerGame)} draws in a row. Let every draw lead to an outcome in the end.`,
      );
    }
    const chance = this.ask(suspect, state, given, call, (answer) => {
      if (!isDraw(answer)) check(answer);
    });
    if (!isDraw(chance)) return chance;
    const { kind, low, high, weights } = chance;
    const next: Draw<T>["next"] = (drawn) =>
      this.askChance(suspect, state, given, () => chance.next(drawn), check, depth + 1);
    return { kind, low, high, weights, next };
  }

  /** Asks again what was asked since the last time, and the very first questions. */
  crossExamine(): void {
    this.repeatLatest();
    repeat(this.earliest ?? []);
  }

  private askThoroughly<T>(
    suspect: Suspect,
    state: unknown,
    given: unknown,
    call: () => T,
    check: (answer: T) => void,
  ): T {
    this.allowance--;
    const before = hashData(given);
    const answer = call();
    if (hashData(given) !== before) {
      throw new OddsmithError(
        "It changed (mutated) the state, view or memory that it was given. Return a changed copy instead: { ...state, score: 1 }.",
      );
    }
    check(answer);
    this.questions.push({ suspect, state, call, answer, print: fingerprint(answer) });
    if (this.questions.length >= BATCH) this.repeatLatest();
    return answer;
  }

  private repeatLatest(): void {
    const questions = this.questions;
    this.questions = [];
    // The solver holds one outcome while it asks for the next, so an object that is refilled would mislead it.
    const refilled = questions.find(({ answer, print }) => fingerprint(answer) !== print);
    if (refilled) {
      throw mistake(
        refilled.suspect,
        refilled.state,
        "What it returned was changed (mutated) afterwards. Return a new object each time, instead of filling in the same one.",
      );
    }
    // First in reverse, then in a scattered order: a counter or a "last seen" variable survives neither.
    repeat(questions.toReversed());
    repeat(
      questions
        .filter((_, index) => index % 3 === 0)
        .map((_, index) => questions[(index * 7919) % questions.length]),
    );
    if (questions.length > 0) this.earliest ??= questions.slice(0, 256);
  }
}

function repeat(questions: readonly Question[]): void {
  for (const { suspect, state, call, print } of questions) {
    try {
      if (fingerprint(call()) === print) continue;
    } catch (error) {
      throw blame(error, suspect, state);
    }
    throw mistake(
      suspect,
      state,
      "It answered the same question in two ways, so it keeps hidden state or chance. Keep what changes in the game's state or in a strategy's `memory` and `remember`, and use draw() for chance.",
    );
  }
}

export function blame(error: unknown, suspect: Suspect, state: unknown): Mistake {
  if (error instanceof Mistake) return error;
  if (error instanceof OddsmithError) return mistake(suspect, state, error.message);
  return mistake(suspect, state, `It threw "${messageOf(error)}". Make it return a value there.`);
}
