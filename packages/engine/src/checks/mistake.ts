import { messageOf, OddsmithError } from "../errors.ts";
import { Keyed, type Whereabouts } from "../keyed.ts";
import { grouped, show } from "../text.ts";

/** One of a game's or a strategy's functions, as a message names it. */
export interface Callee {
  readonly source: string;
  readonly name: string;
}

/** An error in a user's code, which already names its file and state. */
class Mistake extends OddsmithError {}

const MOVES_SHOWN = 12;

function movesText(moves: readonly unknown[]): string {
  if (moves.length === 0) return "before any move";
  const latest = moves.slice(-MOVES_SHOWN).map(show).join(", ");
  return moves.length > MOVES_SHOWN
    ? `after ${grouped(moves.length)} moves, the last of them ${latest}`
    : `after the ${moves.length === 1 ? "move" : "moves"} ${latest}`;
}

/** In a game that is one function, it gives the line and the moves, where a state machine has its state. */
export function mistakeAt(
  { source, name }: Callee,
  { place, moves }: Whereabouts,
  problem: string,
): OddsmithError {
  const at = place ? ` at ${place.file}:${place.line}` : "";
  return new Mistake(`${source}: ${name}${at}, ${movesText(moves)}: ${problem}`);
}

export function mistake(callee: Callee, state: unknown, problem: string, thrown?: unknown): OddsmithError {
  if (state instanceof Keyed) return mistakeAt(callee, state.whereabouts(thrown), problem);
  return new Mistake(
    `${callee.source}: ${callee.name}${state === undefined ? "" : `, in the state ${show(state)}`}: ${problem}`,
  );
}

export function isMistake(error: unknown): error is OddsmithError {
  return error instanceof Mistake;
}

/** Whatever a function threw, as a mistake in that function. Its `cause` keeps the line that threw. */
export function blame(error: unknown, callee: Callee, state: unknown): OddsmithError {
  if (error instanceof Mistake) return error;
  return Object.assign(mistake(callee, state, problemOf(error), error), { cause: error });
}

/** What was thrown, and how to mend it. */
export function problemOf(error: unknown): string {
  if (error instanceof OddsmithError) return error.message;
  // This is how compiled code calls an import.
  const missing = /^\(0 , _oddsmith\.(\w+)\) is not a function/.exec(messageOf(error));
  if (missing)
    return `It calls ${missing[1]}(), which a game cannot import from Oddsmith. In run(), chance comes from its first argument, as in game.draw(1, 6). In a state machine, it comes from draw, dice, pool, roll, weighted, deal and dealHand, and the rest are fields of a step.`;
  if (error instanceof TypeError && /read.only|not extensible/.test(error.message))
    return `It threw "${error.message}". A deck's cards and the rules are shared by all games, so change a copy, as in { ...card }.`;
  if (error instanceof RangeError && /call stack/.test(error.message))
    return "It calls itself too many times in a row. Write that as a loop.";
  return `It threw "${messageOf(error)}". Make it return a value there.`;
}
