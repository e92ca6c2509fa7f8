// Measuring and wrapping text by the columns that it takes in a terminal.
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export const PAGE_WIDTH = 80;

export const widthOf: (text: string) => number = stringWidth;

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Breaks at spaces. A word that is wider than a line is broken too, unless words are to stay whole. */
export function wrap(text: string, width: number, words?: "whole words"): string[] {
  return wrapAnsi(text, width, { hard: words === undefined }).split("\n");
}
