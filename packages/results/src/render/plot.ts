// What all charts for a page share.
import * as Plot from "@observablehq/plot";
import type { Objective } from "@oddsmith/engine";
import { parseHTML } from "linkedom";
import { withDigits } from "../report/digits.ts";

export interface Figure {
  readonly caption: string;
  readonly svg: string;
  /** The names of its lines, in the order of `lineStyle`. */
  readonly legend?: readonly string[];
}

/** A phone's width, so that text keeps its size there. A wider page sets charts side by side. */
const WIDTH = 360;
export const ACCENT = "var(--accent)";
export const TITLES: Record<Objective, string> = { "win-rate": "Win rate", points: "Mean points" };

export const PERCENT_AXIS: Plot.ScaleOptions = {
  label: null,
  grid: true,
  ticks: 5,
  tickFormat: (share: number) => `${withDigits(100 * share, 6)}%`,
};

const DASHES = ["none", "6 3", "2 2", "8 2 2 2"];

/** Lines differ in their dashes too, so that one shows through another, and none rests on colour alone. */
export function lineStyle(line: number): { stroke: string; strokeDasharray: string } {
  return { stroke: `var(--line-${line})`, strokeDasharray: DASHES[line % DASHES.length] };
}

export function plot(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = Plot.plot({ document, width: WIDTH, marginBottom: 34, ...options });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("role", "img");
  // A reader of the screen is told the caption, and not each kind of mark.
  for (const group of svg.children) group.setAttribute("aria-hidden", "true");
  return svg.outerHTML;
}

export function shortNumber(value: number): string {
  const thousands = Math.min(4, Math.floor(Math.log10(Math.abs(value) || 1) / 3));
  return Math.abs(value) < 1e4
    ? withDigits(value, 6)
    : withDigits(value / 1000 ** thousands, 6) + "kMBT"[thousands - 1];
}

/** Ticks at 0 and at powers of ten, for a symlog scale. */
export function logAxis(max: number): Plot.ScaleOptions {
  const decades = Math.ceil(Math.log10(max));
  const stride = Math.ceil(decades / 5);
  const powers = Array.from(
    { length: Math.floor(decades / stride) },
    (_, place) => 10 ** ((place + 1) * stride),
  );
  return { type: "symlog", ticks: [0, ...powers.filter((power) => power <= max)] };
}
