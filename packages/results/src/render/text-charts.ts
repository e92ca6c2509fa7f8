import type { Objective } from "@oddsmith/engine";
import { evenlySpaced, printable } from "@oddsmith/engine/common";
import { estimateText, exactPercent, exactText, withDigits } from "../report/digits.ts";
import { distributionOf } from "../report/distribution.ts";
import type { Part } from "../report/parts.ts";
import { bestKnown, type Entry, isSimulated } from "../report/standing.ts";
import type { Sweep } from "../report/sweeps.ts";
import { PAGE_WIDTH, padded, widthOf, wrap } from "./columns.ts";

const HEIGHTS = "▁▂▃▄▅▆▇█";
const WIDTHS = ["", ..."▏▎▍▌▋▊▉"];
const MOST_BARS = 25;

const widest = (texts: readonly string[]): number => Math.max(...texts.map(widthOf));
const brief = (value: number): string =>
  Math.abs(value) < 1e7 ? withDigits(value, 7) : value.toExponential(1).replace("+", "");

/** A bar whose length is from 0 to 1. One that is above 0 always shows. */
export function barText(length: number, room: number): string {
  const eighths = Math.max(+(length > 0), Math.round(8 * room * length));
  return "█".repeat(eighths >> 3) + WIDTHS[eighths % 8];
}

/** Exact chances alone have their chart beside their table. */
export function distributionLines(part: Part & { kind: "distributions" }): string[] {
  const rows = part.rows.flatMap(({ tally, ...rest }) => (tally ? [{ tally, ...rest }] : []));
  if (rows.length === 0) return [];
  const labels = rows.map(({ label, exact }) => [
    ...wrap(printable(label), 24),
    ...(exact ? ["  exact"] : []),
  ]);
  const lows = rows.map(({ tally }) => brief(tally.minPoints));
  const labelWidth = widest(labels.flat());
  const lines = rows.flatMap(({ tally, exact }, row) => {
    const { log, bars, max } = distributionOf(tally, 25, exact);
    const tallest = Math.max(...bars.flatMap((bar) => [bar.share, bar.exact ?? 0]));
    const shape = (shares: number[]): string =>
      shares
        .map((share) => (share === 0 ? " " : HEIGHTS[Math.ceil((share / tallest) * HEIGHTS.length) - 1]))
        .join("");
    const lead = (label: string, low: string): string =>
      `  ${padded(label, labelWidth)}  ${low.padStart(widest(lows))} `;
    const [first, ...rest] = exact ? labels[row].slice(0, -1) : labels[row];
    return [
      `${lead(first, lows[row])}${shape(bars.map(({ share }) => share))} ${brief(max)}${log ? " (log)" : ""}`,
      ...rest.map((line) => `  ${line}`),
      ...(exact ? [lead("  exact", "") + shape(bars.map((bar) => bar.exact ?? 0))] : []),
    ];
  });
  return ["Final points from lowest to highest, each on its own scale", ...lines];
}

/** The exact value, or else the estimate without its interval. */
function figure(entry: Entry, objective: Objective): string {
  const unit = objective === "points" ? "" : "%";
  const { exact } = entry;
  if (exact)
    return unit
      ? exactPercent(exact.winRate, exact.winRateError)
      : exactText(exact.meanPoints, exact.pointsError);
  return isSimulated(entry) ? estimateText(unit ? entry.winRate : entry.meanPoints, unit).split(" ")[0] : "";
}

export function sweepLines({ title, points }: Sweep): string[] {
  const objectives: Objective[] = ["win-rate", "points"];
  const known = (entry: Entry, objective: Objective): number => bestKnown(entry, objective) ?? 0;
  const peaks = objectives.map((objective) =>
    points.reduce((a, b) => (known(b.entry, objective) > known(a.entry, objective) ? b : a)),
  );
  const shown = [...new Set([...evenlySpaced(points, MOST_BARS), ...peaks])].sort((a, b) => a.at - b.at);
  const labels = shown.map(({ at }) => withDigits(at, 13));
  const figures = objectives.map((objective) => shown.map(({ entry }) => figure(entry, objective)));
  const room = Math.max(
    1,
    Math.floor((PAGE_WIDTH - 8 - widest(labels) - widest(figures[0]) - widest(figures[1])) / 2),
  );
  const columns = objectives.map((objective, column) => {
    const values = shown.map(({ entry }) => known(entry, objective));
    // Bars grow from 0, so that their lengths compare truly. Those of negative values are drawn lighter.
    const longest = Math.max(...values.map(Math.abs)) || 1;
    const bars = values.map((value) =>
      (value < 0 ? "░" : "█").repeat(Math.round((room * Math.abs(value)) / longest)).padEnd(room),
    );
    return bars.map((bar, row) => `${figures[column][row].padStart(widest(figures[column]))} ${bar}`);
  });
  const sample =
    shown.length < points.length
      ? ` (${shown.length} of ${points.length} values, the highest among them)`
      : "";
  return [
    ...wrap(printable(title) + sample, PAGE_WIDTH),
    `  ${" ".repeat(widest(labels))}  ${"win rate".padEnd(columns[0][0].length)}  mean points`,
    ...labels.map((label, row) =>
      `  ${label.padStart(widest(labels))}  ${columns[0][row]}  ${columns[1][row]}`.trimEnd(),
    ),
  ];
}
