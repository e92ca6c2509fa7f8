// Says where a file's syntax is wrong, and how.

/** Lines and columns count from 1. */
export class BadSyntax extends Error {
  readonly file: string;
  readonly line: number;

  constructor(cause: string, file: string, line: number, column: number) {
    super(`syntax error at ${file}:${line}:${column}: ${cause}`);
    this.file = file;
    this.line = line;
  }
}

export interface ParseError extends Error {
  readonly loc: { readonly line: number; readonly column: number };
}

export function isParseError(error: unknown): error is ParseError {
  return error instanceof Error && "loc" in error && error.loc !== undefined;
}

/** Causes that lack their fix, or that Babel words for those who configure it. `$&` is its own wording. */
const REWORDED: readonly [slip: RegExp, cause: string][] = [
  [/^Unexpected character '[\u2018-\u201e]'.*/, "$&. Use straight quotes"],
  [/^Unsyntactic (break|continue).*/, "$&. It belongs within a loop"],
  [/^Invalid left-hand side.*/, "$&. To compare, write ==="],
  [
    /^Namespaces exporting non-const.*/,
    "A namespace can export only constants. Write const, or use an object",
  ],
  [/.*experimental syntax.*decorators.*/, "A game cannot use decorators. Call the function instead"],
];

/** Babel's message is the file's name, the cause, the place, and then an excerpt. */
export function badSyntax({ message, loc }: ParseError, file: string): BadSyntax {
  const cause = message
    .split("\n")[0]
    .replace(/^unknown( file)?: /, "")
    .replace(/\.? \(\d+:\d+\):?$/, "");
  const reworded = REWORDED.reduce((text, [slip, own]) => text.replace(slip, own), cause);
  return new BadSyntax(reworded, file, loc.line, loc.column + 1);
}

/**
 * Puts spaces in place of the type arguments of each call. Where `f<T>(...)` has a slip between its brackets, the parser goes
 * back, reads `f < T`, and blames that line. Without the type arguments it blames the slip.
 */
export function withoutTypeArguments(text: string): string {
  let blanked = text;
  for (const { index } of text.matchAll(/(?<=[\w$])<(?![<=])/g)) {
    let [end, depth] = [index, 0];
    do {
      if (text[end] === "<") depth++;
      else if (text[end] === ">" && text[end - 1] !== "=") depth--;
      end++;
    } while (depth > 0 && end < text.length);
    if (text[end] === "(")
      blanked = blanked.slice(0, index) + text.slice(index, end).replace(/./g, " ") + blanked.slice(end);
  }
  return blanked;
}

export function furthest(errors: readonly ParseError[]): ParseError {
  return errors.reduce((a, b) => ((b.loc.line - a.loc.line || b.loc.column - a.loc.column) > 0 ? b : a));
}
