import { messageOf, OddsmithError } from "../errors.ts";
import { show } from "../text.ts";

/** One of a game's or a strategy's functions, as a message names it. */
export interface Callee {
  readonly source: string;
  readonly name: string;
}

/** An error in a user's code, which already names its file and state. */
class Mistake extends OddsmithError {}

export function mistake({ source, name }: Callee, state: unknown, problem: string): OddsmithError {
  return new Mistake(
    `${source}: ${name}${state === undefined ? "" : `, in the state ${show(state)}`}: ${problem}`,
  );
}

/** Whatever a function threw, as a mistake in that function. Its `cause` keeps the line that threw. */
export function blame(error: unknown, callee: Callee, state: unknown): OddsmithError {
  return error instanceof Mistake ? error : Object.assign(mistakeFor(error, callee, state), { cause: error });
}

function mistakeFor(error: unknown, callee: Callee, state: unknown): OddsmithError {
  if (error instanceof OddsmithError) return mistake(callee, state, error.message);
  // This is how compiled code calls an import.
  const missing = /^\(0 , _oddsmith\.(\w+)\) is not a function/.exec(messageOf(error));
  if (missing)
    return mistake(
      callee,
      state,
      `It calls ${missing[1]}(), which a game cannot import from Oddsmith. Chance comes from draw, dice, pool, roll, weighted, deal and dealHand, and the rest are fields of a step.`,
    );
  return mistake(callee, state, `It threw "${messageOf(error)}". Make it return a value there.`);
}
