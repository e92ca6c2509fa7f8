import { styleText } from "node:util";
import { printable } from "@oddsmith/engine";

type Style = "bold" | "dim" | "green" | "yellow" | "red" | "cyan";

/** Styles text for stdout, where that is a terminal and NO_COLOR is not set. */
export function paint(style: Style, text: string): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

/** Results. The caller has already made any text from users printable. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Hides the user and password of every URL in a text. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*)\S*@/gi, "$1***@");
}

export const CLEAR_LINE = "\r\u001b[K";

/** A line for stderr, in place of any progress bar. */
export function notice(text: string): void {
  const clear = process.stderr.isTTY && process.env.TERM !== "dumb" ? CLEAR_LINE : "";
  process.stderr.write(`${clear}${printable(withoutPasswords(text))}\n`);
}
