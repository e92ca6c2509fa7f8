// A sweep as points with their intervals, on an axis that runs only from the lowest of them to the highest.

import type { Objective } from "@oddsmith/engine";
import { evenlySpaced, printable } from "@oddsmith/engine/common";
import { estimateText, withDigits } from "../report/digits.ts";
import { exactFigure, isUnsure } from "../report/figures.ts";
import {
  bestEstimate,
  bestKnown,
  type Entry,
  isSimulated,
  varyingObjectives,
  winTitle,
} from "../report/standing.ts";
import type { Sweep } from "../report/sweeps.ts";
import type { Estimate } from "../run-file/run.ts";
import { PAGE_WIDTH, wrap } from "./columns.ts";
import { intervalLine, widest } from "./sparkline.ts";

const MOST_POINTS = 25;

/** The exact value, or else the estimate without its interval. */
function figure(entry: Entry, objective: Objective): string {
  if (entry.exact) return exactFigure(entry.exact, objective);
  if (!isSimulated(entry)) return "";
  const [value] = estimateText(bestEstimate(entry, objective), objective === "points" ? "" : "%").split(" ");
  return value + (isUnsure(entry, objective) ? " !" : "");
}

function estimateOf(entry: Entry, objective: Objective): Estimate {
  const value = bestKnown(entry, objective) ?? 0;
  return entry.exact || !isSimulated(entry)
    ? { value, low: value, high: value }
    : bestEstimate(entry, objective);
}

/** The heading, the points, and the ends of the axis. */
function columnOf(entries: readonly Entry[], objective: Objective, width: number): string[] {
  const figures = entries.map((entry) => figure(entry, objective));
  const estimates = entries.map((entry) => estimateOf(entry, objective));
  const [least, most] = [
    Math.min(...estimates.map(({ low }) => low)),
    Math.max(...estimates.map(({ high }) => high)),
  ];
  const share = (value: number): number => (most > least ? (value - least) / (most - least) : 0.5);
  const room = Math.max(3, width - widest(figures) - 1);
  const [from, to] = [least, most].map((end) =>
    objective === "points" ? withDigits(end, 4) : `${withDigits(100 * end, 4)}%`,
  );
  const axis = most > least && from.length + to.length < room ? from + to.padStart(room - from.length) : "";
  return [
    objective === "points" ? "mean points" : winTitle(entries),
    ...estimates.map(({ low, value, high }, row) => {
      const line = intervalLine(share(low), share(value), share(high), room, entries[row].exact ? "◇" : "●");
      return `${figures[row].padStart(widest(figures))} ${line}`;
    }),
    " ".repeat(widest(figures) + 1) + axis,
  ].map((line) => line.padEnd(width));
}

export function sweepLines({ title, points }: Sweep): string[] {
  const objectives = varyingObjectives(points.map(({ entry }) => entry));
  const known = (entry: Entry, objective: Objective): number => bestKnown(entry, objective) ?? 0;
  const peaks = objectives.map((objective) =>
    points.reduce((a, b) => (known(b.entry, objective) > known(a.entry, objective) ? b : a)),
  );
  const shown = [...new Set([...evenlySpaced(points, MOST_POINTS), ...peaks])].sort((a, b) => a.at - b.at);
  const entries = shown.map(({ entry }) => entry);
  const labels = ["", ...shown.map(({ at }) => withDigits(at, 13)), ""];
  const width = Math.floor((PAGE_WIDTH - 2 - widest(labels)) / objectives.length) - 2;
  const columns = objectives.map((objective) => columnOf(entries, objective, width));
  const sample =
    shown.length < points.length
      ? ` (${shown.length} of ${points.length} values, the highest among them)`
      : "";
  const key = [
    ...(entries.some(({ exact }) => !exact) ? ["├─●─┤ simulated, with its interval"] : []),
    ...(entries.some(({ exact }) => exact) ? ["◇ exact"] : []),
  ];
  return [
    ...wrap(`${printable(title)}${sample}: ${key.join("; ")}`, PAGE_WIDTH),
    ...labels.map((label, row) =>
      `  ${[label.padStart(widest(labels)), ...columns.map((column) => column[row])].join("  ")}`.trimEnd(),
    ),
  ];
}
