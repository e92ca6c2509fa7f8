/**
 * - `input`: a bad request, or a mistake in a user's game or strategy.
 * - `too-large`: the problem is over the solver's budget.
 * - `failed`: something went wrong while running.
 */
export type ErrorCode = "input" | "too-large" | "failed";

/** An error whose message names the cause and the fix, and can be shown to a user as it is. */
export class OddsmithError extends Error {
  override readonly name: string = "OddsmithError";
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = "input") {
    super(message);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isTooLarge(error: unknown): error is OddsmithError {
  return error instanceof OddsmithError && error.code === "too-large";
}
