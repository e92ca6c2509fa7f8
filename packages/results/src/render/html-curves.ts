// Charts of how games unfold, and of several rows side by side.

import * as Plot from "@observablehq/plot";
import type { Objective } from "@oddsmith/engine";
import { counted } from "@oddsmith/engine/common";
import { atLeastCurves } from "../report/at-least.ts";
import { ruinOf, scoreRange, settlingObjective } from "../report/over-time-parts.ts";
import type { PointsRow, TimeRow } from "../report/parts.ts";
import { bestKnown } from "../report/standing.ts";
import { ACCENT, type Figure, lineStyle, logAxis, PERCENT_AXIS, plot, shortNumber, TITLES } from "./plot.ts";

const FRAME = { height: 200, marginLeft: 48, marginRight: 16 };
const NUMBER_AXIS = { label: null, grid: true, ticks: 5, tickFormat: shortNumber };

function bottomAxis(label: string): Plot.ScaleOptions & { labelArrow: "none" } {
  return { label, labelArrow: "none", ticks: 5, tickFormat: shortNumber };
}

function turnAxis(turns: readonly { turn: number }[]): Plot.ScaleOptions {
  const all = turns.map(({ turn }) => turn);
  const [first, last] = [Math.min(...all), Math.max(...all)];
  return { ...bottomAxis("turn"), ...(last - first < 6 && { ticks: [...new Set(all)] }) };
}

export function atLeastFigure(rows: readonly PointsRow[]): Figure {
  const { log, points, curves } = atLeastCurves(rows, 300);
  const svg = plot({
    ...FRAME,
    x: { ...bottomAxis("final points"), ...(log && logAxis(points[points.length - 1])) },
    y: { ...PERCENT_AXIS, domain: [0, 1] },
    marks: curves.map(({ chances }, line) =>
      Plot.line(chances, { x: points, y: chances, curve: "step-before", ...lineStyle(line) }),
    ),
  });
  return {
    caption: `The chance of at least so many final points${log ? ", log scale" : ""}`,
    svg,
    legend: curves.map(({ label }) => label),
  };
}

function fanFigure({ label, overTime }: TimeRow): Figure {
  const { turns, samples, games } = overTime;
  const { low, high, log } = scoreRange(overTime);
  const band = (y1: string, y2: string): Plot.Area =>
    Plot.areaY(turns, { x: "turn", y1, y2, fill: ACCENT, fillOpacity: 0.2 });
  const svg = plot({
    ...FRAME,
    x: turnAxis(turns),
    y: { ...NUMBER_AXIS, ...(log && (low > 0 ? { type: "log", ticks: 3 } : logAxis(high))) },
    marks: [
      band("p5", "p95"),
      band("p25", "p75"),
      ...samples.map((scores) =>
        Plot.line(scores, {
          x: (_, place) => turns[place].turn,
          y: scores,
          strokeWidth: 0.7,
          strokeOpacity: 0.55,
        }),
      ),
      Plot.line(turns, {
        x: "turn",
        y: "median",
        stroke: ACCENT,
        strokeWidth: 2.5,
        marker: turns.length < 6 && "dot",
      }),
    ],
  });
  return {
    caption: `Score of ${label}${log ? ", log scale" : ""}: the median, the middle 50% and 90% of ${counted(games, "game")}, and ${samples.length} of them`,
    svg,
  };
}

function shareFigure(rows: readonly TimeRow[], share: "ruined" | "going", caption: string): Figure {
  const all = rows.flatMap(({ overTime }) => overTime.turns);
  const last = Math.max(...all.map(({ turn }) => turn));
  const svg = plot({
    ...FRAME,
    x: turnAxis(all),
    y: {
      ...PERCENT_AXIS,
      domain: [0, Math.max(...all.map((band) => band[share] ?? 0)) || 1],
      nice: true,
      inset: 2,
    },
    marks: rows.map(({ overTime: { turns } }, line) =>
      Plot.line([...turns, { ...turns[turns.length - 1], turn: last }], {
        x: "turn",
        y: share,
        curve: "step-after",
        ...lineStyle(line),
      }),
    ),
  });
  return { caption, svg, legend: rows.map(({ label }) => label) };
}

function settlingFigure({ label, entry, overTime }: TimeRow, objective: Objective): Figure {
  const estimates = overTime.settling.map(({ games, winRate, meanPoints }) => ({
    games,
    ...(objective === "points" ? meanPoints : winRate),
  }));
  const svg = plot({
    ...FRAME,
    height: 170,
    x: {
      ...bottomAxis("games, log scale"),
      type: "log",
      ticks: [10, 100, 1000, 10_000].filter((games) => games <= overTime.games),
    },
    y: { ...(objective === "points" ? NUMBER_AXIS : PERCENT_AXIS), ticks: 4, nice: true },
    marks: [
      Plot.areaY(estimates, { x: "games", y1: "low", y2: "high", fill: ACCENT, fillOpacity: 0.2 }),
      Plot.ruleY([bestKnown(entry, objective)], { strokeDasharray: "4 3" }),
      Plot.line(estimates, {
        x: "games",
        y: "value",
        stroke: ACCENT,
        marker: estimates.length === 1 && "dot",
      }),
    ],
  });
  return {
    caption: `${TITLES[objective]} of ${label} as games are added, with its 95% interval; dashed: ${entry.exact ? "exact" : "the run's best figure"}`,
    svg,
  };
}

/** In sets that belong together. */
export function overTimeFigures(rows: readonly TimeRow[]): Figure[][] {
  const ruin = ruinOf(rows).map((row) => ({ ...row, label: `${row.label}: ${row.figure}` }));
  return [
    rows.map(fanFigure),
    [
      ...(ruin.length > 0
        ? [shareFigure(ruin, "ruined", "Ruin by turn: the share of games with nothing left")]
        : []),
      shareFigure(rows, "going", "The share of games still going"),
    ],
    rows.map((row) => settlingFigure(row, settlingObjective(row.overTime))),
  ];
}
