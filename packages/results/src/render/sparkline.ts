// What the small pictures in a terminal share.
import { printable } from "@oddsmith/engine/common";
import { withDigits } from "../report/digits.ts";
import { padded, widthOf, wrap } from "./columns.ts";

const HEIGHTS = " ▁▂▃▄▅▆▇█";
export const LABEL_WIDTH = 24;

export const widest = (texts: readonly string[]): number => Math.max(...texts.map(widthOf));

export const brief = (value: number): string =>
  Math.abs(value) < 1e7 ? withDigits(value, 7) : value.toExponential(1).replace("+", "");

/** A character for each height from 0 to 1. One that is above 0 always shows. */
export function sparkline(heights: readonly number[]): string {
  return heights.map((height) => HEIGHTS[Math.ceil(Math.min(1, height) * (HEIGHTS.length - 1))]).join("");
}

export function labelledLines(lines: readonly (readonly [label: string, picture: string])[]): string[] {
  const labels = lines.map(([label]) => wrap(printable(label), LABEL_WIDTH));
  const width = widest(labels.flat());
  return labels.flatMap(([first, ...rest], line) => [
    `  ${padded(first, width)}  ${lines[line][1]}`.trimEnd(),
    ...rest.map((text) => `  ${text}`),
  ]);
}

/** An interval on an axis of `room` characters, as "  ├──●──┤ ". Its ends are from 0 to 1. */
export function intervalLine(low: number, value: number, high: number, room: number, mark = "●"): string {
  const [from, at, to] = [low, value, high].map((share) =>
    Math.round(Math.max(0, Math.min(1, share)) * (room - 1)),
  );
  return Array.from({ length: room }, (_, place) => {
    if (place === at) return mark;
    if (place < from || place > to) return " ";
    return place === from ? "├" : place === to ? "┤" : "─";
  }).join("");
}
