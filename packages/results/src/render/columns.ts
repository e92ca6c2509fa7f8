// Measuring and wrapping text by the columns that it takes in a terminal.
import stringWidth from "string-width";

export const PAGE_WIDTH = 80;

/** The first test spares ordinary text the loading of stringWidth's patterns. */
export function widthOf(text: string): number {
  return /^[\u0020-\u02ff]*$/.test(text) ? text.length : stringWidth(text);
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/**
 * Breaks at spaces. A word that is wider than a line is broken too, unless words are to stay whole.
 * wrap-ansi does this job, but would add a tenth to the time of a short run.
 */
export function wrap(text: string, width: number, words?: "whole words"): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    const joined = lines[last] === "" ? word : `${lines[last]} ${word}`;
    if (widthOf(joined) <= width) {
      lines[last] = joined;
      continue;
    }
    if (lines[last] !== "") lines.push("");
    for (const char of word) {
      if (!words && widthOf(lines[lines.length - 1] + char) > width) lines.push("");
      lines[lines.length - 1] += char;
    }
  }
  return lines;
}
