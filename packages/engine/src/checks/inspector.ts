// The checks that cost too much for every call, and so get a sample of calls. They find a function that is not pure:
//
//   play(state, "roll") is called, and the state is hashed before and after: it must not have changed.
//   The call is kept with a hash of its answer.
//   Later the kept calls are made again, in another order: each must give the same answer.
import { isDraw, shapeOf } from "../chance.ts";
import { OddsmithError } from "../errors.ts";
import { hashData } from "../plain-data.ts";
import { type Callee, mistake } from "./mistake.ts";

interface Call {
  readonly callee: Callee;
  readonly state: unknown;
  readonly repeat: () => unknown;
  readonly answer: unknown;
  /** Of the answer, when it was given. */
  readonly hash: number;
}

export const MUTATED =
  "It changed (mutated) the state, view or memory that it was given. Return a changed copy instead: { ...state, score: 1 }.";
const BATCH = 2048;

function hashOf(answer: unknown): number {
  return hashData(isDraw(answer) ? shapeOf(answer) : answer);
}

export class Inspector {
  /** How many more calls to inspect. */
  allowance = 0;
  private calls: Call[] = [];
  private earliest: Call[] | undefined;

  /** Makes a call. `given` is the data that it must leave as it is, and `state` is for messages. `check` goes first, for its better message. */
  inspect<Answer>(
    callee: Callee,
    state: unknown,
    given: unknown,
    call: () => Answer,
    check: (answer: Answer) => void,
  ): Answer {
    this.allowance--;
    const before = hashData(given);
    const answer = call();
    if (hashData(given) !== before) throw new OddsmithError(MUTATED);
    check(answer);
    this.calls.push({ callee, state, repeat: call, answer, hash: hashOf(answer) });
    return answer;
  }

  get isFull(): boolean {
    return this.calls.length >= BATCH;
  }

  /** The calls to make again: those since the last time, and if `withEarliest`, the very first ones. */
  takeRepeats(withEarliest: boolean): Call[] {
    const { calls } = this;
    this.calls = [];
    // The solver holds one outcome while it asks for the next, so an object that is refilled would mislead it.
    const refilled = calls.find(({ answer, hash }) => hashOf(answer) !== hash);
    if (refilled) {
      throw mistake(
        refilled.callee,
        refilled.state,
        "What it returned was changed (mutated) afterwards. Return a new object each time, instead of filling in the same one.",
      );
    }
    if (calls.length > 0) this.earliest ??= calls.slice(0, 256);
    // First in reverse, then in a scattered order: a counter or a "last seen" variable survives neither.
    return [
      ...calls.toReversed(),
      ...calls.filter((_, index) => index % 3 === 0).map((_, index) => calls[(index * 7919) % calls.length]),
      ...(withEarliest ? (this.earliest ?? []) : []),
    ];
  }
}

export function checkRepeat({ repeat, hash }: Call): void {
  if (hashOf(repeat()) === hash) return;
  throw new OddsmithError(
    "It answered the same question in two ways, so it keeps hidden state or chance. Keep what changes in the game's state or in a strategy's `memory` and `remember`, and use draw() for chance.",
  );
}
