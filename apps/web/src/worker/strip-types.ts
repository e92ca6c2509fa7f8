// Turns TypeScript into the body of a CommonJS module, line for line.
import { transform } from "sucrase";

export class BadSyntax extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/**
 * Sucrase backtracks out of an arrow function or f<T>(...) that has a slip in it, and then blames their first line. The
 * slip is where it got furthest, so each error that it makes on the way is noted.
 */
export function stripTypes(text: string): string {
  const { SyntaxError: Usual } = globalThis;
  const errors: (Error & { pos?: number })[] = [];
  globalThis.SyntaxError = new Proxy(Usual, {
    construct: (_, [message]) => errors[errors.push(new Usual(message)) - 1],
  });
  try {
    return transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    if (!(error instanceof Usual)) throw error;
    const [{ message, pos }] = errors.sort((one, other) => (other.pos ?? 0) - (one.pos ?? 0));
    throw new BadSyntax(message.replace(/ \(\d+:\d+\)$/, ""), text.slice(0, pos).split("\n").length);
  } finally {
    globalThis.SyntaxError = Usual;
  }
}
