import { Console } from "node:console";
import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";
import { OddsmithError } from "@oddsmith/engine";
import { causeOf, printable } from "@oddsmith/engine/common";
import type { Style } from "@oddsmith/results";
import { PAGE_WIDTH, wrap } from "@oddsmith/results/columns";

/** Where results go. Once `divertStdout` has run, nothing else can write there. */
export const stdout = process.stdout;

/** Sends whatever a user's file prints to stderr. */
export function divertStdout(): void {
  Object.defineProperty(process, "stdout", { value: process.stderr });
  globalThis.console = new Console(process.stderr);
}

/** Styles text for stdout, where that is a terminal and NO_COLOR is not set. */
export function paint(style: Style, text: string): string {
  const wanted = stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

/** Thrown by `print` once stdout's reader has gone, as with `| head`. That is no failure. */
export class ReaderGone extends Error {}

let stdoutIsFile: boolean | undefined;
let readerGone = false;

export function cannotPrint(error: unknown): OddsmithError {
  return new OddsmithError(
    `Could not write the results: ${causeOf(error)}. What was written is incomplete. Make room, and run the command again.`,
    "failed",
  );
}

/** Hears of a write to stdout that failed after `print` had returned. Returns whether that is a failure. */
export function isPrintFailure({ code }: NodeJS.ErrnoException): boolean {
  readerGone ||= code === "EPIPE";
  return !readerGone;
}

/** Results. The caller has already made any text from users printable. */
export function print(text: string): void {
  if (readerGone) throw new ReaderGone();
  stdoutIsFile ??= fstatSync(stdout.fd).isFile();
  try {
    // To a file, Node's stream makes one system call, and drops whatever that did not take.
    if (stdoutIsFile) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    throw cannotPrint(error);
  }
}

/** Hides the user and password of every URL in a text. A password may hold any character. */
function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*).*@/gis, "$1***@");
}

export const CLEAR_LINE = "\r\u001b[K";

/** A message that fits stderr. Later lines are indented, and a long word, such as a path, is never broken. */
export function fitted(text: string): string {
  const width = Math.max(20, process.stderr.columns || PAGE_WIDTH);
  return wrap(printable(withoutPasswords(text)), width - 2, "whole words").join("\n  ");
}

/** A message for stderr, in place of any progress bar. `command` gets a line of its own, to be copied. */
export function notice(text: string, command?: string): void {
  const clear = process.stderr.isTTY && process.env.TERM !== "dumb" ? CLEAR_LINE : "";
  process.stderr.write(
    `${clear}${fitted(text)}\n${command === undefined ? "" : `  ${printable(command)}\n`}`,
  );
}
