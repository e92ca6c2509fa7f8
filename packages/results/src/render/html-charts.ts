import * as Plot from "@observablehq/plot";
import type { Objective } from "@oddsmith/engine";
import { evenlySpaced, printable } from "@oddsmith/engine/common";
import { withDigits } from "../report/digits.ts";
import { type Bar, bodyOf, countsOf, distributionOf } from "../report/distribution.ts";
import { titleOf } from "../report/figures.ts";
import type { PointsRow } from "../report/parts.ts";
import {
  bestEstimate,
  bestKnown,
  type Entry,
  exactValue,
  isSimulated,
  type Labelled,
  varyingObjectives,
} from "../report/standing.ts";
import type { Sweep } from "../report/sweeps.ts";
import type { Estimate } from "../run-file/run.ts";
import { ACCENT, type Figure, logAxis, PERCENT_AXIS, plot, shortNumber } from "./plot.ts";

const MOST_POINTS = 300;

type Mark = Partial<Estimate> & { readonly exact: number | undefined };

function markOf(entry: Entry, objective: Objective): Mark {
  return {
    ...(isSimulated(entry) && bestEstimate(entry, objective)),
    exact: entry.exact ? exactValue(entry.exact, objective) : undefined,
  };
}

/** The axis of an objective, on a log scale where the means differ a hundredfold. */
function valueAxis(
  marks: readonly Mark[],
  objective: Objective,
  rows: readonly { entry: Entry }[],
): { axis: Plot.ScaleOptions; title: string } {
  const title = titleOf(
    rows.map(({ entry }) => entry),
    objective,
  );
  if (objective === "win-rate") return { title, axis: { ...PERCENT_AXIS, nice: true } };
  const values = marks
    .flatMap(({ value, exact }) => [value ?? exact ?? 0, exact ?? value ?? 0])
    .sort((a, b) => a - b);
  const max = values[values.length - 1];
  const log = values[0] >= 0 && max > 1000 && max > 100 * values[Math.floor(values.length / 4)];
  const axis = { label: null, grid: true, ticks: 5, tickFormat: shortNumber };
  if (!log) return { title, axis };
  const top = Math.max(max, ...marks.map(({ high }) => high ?? 0));
  return { title: `${title}, log scale`, axis: { ...axis, ...logAxis(top), domain: [0, top], clamp: true } };
}

function key(marks: readonly Mark[]): string {
  return [
    marks.some(({ value }) => value !== undefined) && "● simulated, 95% interval",
    marks.some((mark) => mark.exact !== undefined) && "◇\u00a0exact",
  ]
    .filter(Boolean)
    .join("; ");
}

export function comparisonFigures(rows: readonly Labelled[]): Figure[] {
  const known = rows.filter(({ entry }) => bestKnown(entry, "points") !== undefined);
  // One exact value has nothing to be compared with.
  if (known.length <= 1 && !known.some(({ entry }) => isSimulated(entry))) return [];
  const labels = known.map(({ label }) => printable(label));
  const short = labels.map((name) => (name.length > 20 ? `…${name.slice(-19)}` : name));
  const names = new Set(short).size < short.length ? labels : short;
  return varyingObjectives(known.map(({ entry }) => entry)).map((objective) => {
    const marks = known.map(({ entry }, row) => ({ ...markOf(entry, objective), row }));
    const { axis, title } = valueAxis(marks, objective, known);
    const svg = plot({
      height: 44 + 24 * marks.length,
      marginLeft: 16 + 6.4 * Math.max(...names.map((name) => name.length)),
      x: { ...axis, ...(axis.ticks === 5 && { ticks: 3 }), inset: 8 },
      y: {
        label: null,
        type: "point",
        domain: marks.map(({ row }) => row),
        tickFormat: (row: number) => names[row],
        tickSize: 0,
      },
      marks: [
        Plot.ruleY(marks, { y: "row", x1: "low", x2: "high", stroke: ACCENT, strokeWidth: 2 }),
        Plot.dot(marks, { y: "row", x: "value", fill: ACCENT, r: 3 }),
        Plot.dot(marks, { y: "row", x: "exact", symbol: "diamond2", r: 6, strokeWidth: 1 }),
      ],
    });
    return { caption: `${title}: ${key(marks)}`, svg };
  });
}

export function sweepFigures({ title: sweepTitle, axis: swept, points, target }: Sweep): Figure[] {
  return varyingObjectives(points.map(({ entry }) => entry)).map((objective) => {
    const known = ({ entry }: Sweep["points"][number]): number => bestKnown(entry, objective) ?? 0;
    const peak = points.reduce((a, b) => (known(b) > known(a) ? b : a));
    const shown = [...new Set([...evenlySpaced(points, MOST_POINTS), peak])].sort((a, b) => a.at - b.at);
    const marks = shown.map(({ at, entry }) => ({ ...markOf(entry, objective), at }));
    const { axis, title } = valueAxis(marks, objective, points);
    const [isDense, aimed] = [
      marks.length > 40,
      objective === "win-rate" && target !== undefined ? [target] : [],
    ];
    const svg = plot({
      height: 220,
      marginLeft: 52,
      x: { label: printable(swept), labelArrow: "none", ticks: 5, tickFormat: shortNumber, inset: 6 },
      y: { ...axis, inset: 6 },
      marks: [
        Plot.ruleY(aimed, { strokeDasharray: "4 3" }),
        Plot.line(marks, {
          x: "at",
          y: ({ value, exact }: Mark) => exact ?? value,
          strokeWidth: 1,
          strokeOpacity: 0.3,
        }),
        Plot.ruleX(marks, { x: "at", y1: "low", y2: "high", stroke: ACCENT, strokeWidth: isDense ? 1 : 2 }),
        Plot.dot(marks, { x: "at", y: "value", fill: ACCENT, r: isDense ? 1.5 : 3 }),
        Plot.dot(marks, { x: "at", y: "exact", symbol: "diamond2", r: isDense ? 2 : 5, strokeWidth: 1 }),
      ],
    });
    return {
      caption: `${title} of ${sweepTitle}: ${key(marks)}${aimed.length > 0 ? "; the target dashed" : ""}`,
      svg,
    };
  });
}

export function distributionFigure({ label, tally, exact }: PointsRow): Figure {
  const { log, max, bars } = tally
    ? distributionOf(tally, 50, exact)
    : distributionOf(countsOf(bodyOf(exact ?? [])), 50);
  const overlay = bars.filter((bar) => bar.exact);
  const svg = plot({
    height: 150,
    marginLeft: 44,
    x: {
      label: null,
      ticks: 6,
      tickFormat: shortNumber,
      ...(log && logAxis(max)),
      ...(bars.length === 1 && { domain: [max - 10, max + 10], ticks: [max] }),
    },
    y: { label: null, grid: true, ticks: 3, tickFormat: (share: number) => `${withDigits(100 * share, 3)}%` },
    marks: [
      // The outline keeps a rare outcome in sight.
      Plot.rectY(
        bars.filter(({ share }) => share > 0),
        {
          x1: "from",
          x2: "to",
          y: "share",
          fill: ACCENT,
          stroke: ACCENT,
          strokeWidth: 0.5,
          insetLeft: 0.6,
          insetRight: 0.6,
        },
      ),
      Plot.dot(overlay, {
        x: ({ from, to }: Bar) => (log ? Math.sqrt((1 + from) * (1 + to)) - 1 : (from + to) / 2),
        y: "exact",
        symbol: "diamond2",
        r: 3,
        fill: "var(--page)",
        stroke: "currentColor",
        strokeWidth: 1,
      }),
    ],
  });
  const key = tally ? `share of games${exact ? "; ◇\u00a0exact" : ""}` : "exact chances";
  return { caption: `Final points of ${label}${log ? ", log scale" : ""}: ${key}`, svg };
}
