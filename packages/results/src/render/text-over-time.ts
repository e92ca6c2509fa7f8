// How games unfold, in small pictures.

import { counted, evenlySpaced, grouped, printable } from "@oddsmith/engine/common";
import { estimateText, withDigits } from "../report/digits.ts";
import { ruinOf, scoreRange, settlingObjective } from "../report/over-time-parts.ts";
import type { TimeRow } from "../report/parts.ts";
import { bestKnown } from "../report/standing.ts";
import type { Band, OverTime } from "../run-file/run.ts";
import { PAGE_WIDTH, wrap } from "./columns.ts";
import { brief, intervalLine, labelledLines, sparkline, widest } from "./sparkline.ts";

const MOST = { turns: 6, columns: 40, ruinColumns: 25, estimates: 4 };

/** The places of some turns, evenly spread from the first to the last. */
function spread(turns: readonly Band[], count: number): number[] {
  const [first, last] = [turns[0].turn, turns[turns.length - 1].turn];
  return Array.from({ length: count }, (_, step) =>
    turns.findLastIndex(({ turn }) => turn <= first + ((last - first) * step) / (count - 1)),
  );
}

/** Lines of cells that are set to the right, each followed by a picture in the room that is left. */
function withPictures(cells: readonly string[][], picture: (line: number, room: number) => string): string[] {
  const widths = cells[0].map((_, column) => widest(cells.map((line) => line[column])));
  return cells.map((line, place) => {
    const text = `  ${line.map((cell, column) => cell.padStart(widths[column])).join("  ")}  `;
    const room = PAGE_WIDTH - text.length;
    return (room >= 8 ? text + picture(place, room) : text).trimEnd();
  });
}

const percent = (share: number): string => `${withDigits(100 * share, 3)}%`;
const score = (value: number): string => brief(Number(value.toPrecision(3)));

function fanLines(overTime: OverTime): string[] {
  const bands = [...new Set(spread(overTime.turns, MOST.turns))].map((place) => overTime.turns[place]);
  const { low, high, log } = scoreRange({ ...overTime, samples: [] });
  const scale = log ? Math.log1p : Number;
  const share = (value: number): number =>
    high > low ? (scale(value) - scale(low)) / (scale(high) - scale(low)) : 0;
  const cells = bands.map(({ turn, going, lost, p5, median, p95 }) => [
    grouped(turn),
    ...[going, lost].map(percent),
    ...[p5, median, p95].map(score),
  ]);
  return withPictures([["turn", "going", "lost", "5%", "median", "95%"], ...cells], (line, room) => {
    if (line === 0) return log ? "log scale" : "";
    const { p5, p25, median, p75, p95 } = bands[line - 1];
    const [from, to] = [p25, p75].map((end) => Math.round(share(end) * (room - 1)));
    return intervalLine(share(p5), share(median), share(p95), room).replaceAll("─", (dash, place) =>
      place >= from && place <= to ? "━" : dash,
    );
  });
}

/** It ends with the run's best figure, since a few thousand games may settle on a wrong one. */
function settlingLines({ overTime, entry }: TimeRow): string[] {
  const isPoints = settlingObjective(overTime) === "points";
  const shown = evenlySpaced(overTime.settling, MOST.estimates);
  const best = bestKnown(entry, settlingObjective(overTime)) as number;
  const estimates = [
    ...shown.map(({ winRate, meanPoints }) => (isPoints ? meanPoints : winRate)),
    { value: best, low: best, high: best },
  ];
  const [least, most] = [
    Math.min(...estimates.map(({ low }) => low)),
    Math.max(...estimates.map(({ high }) => high)),
  ];
  const share = (value: number): number => (most > least ? (value - least) / (most - least) : 0);
  const cells = shown.map(({ games }, place) => [
    grouped(games),
    estimateText(estimates[place], isPoints ? "" : "%"),
  ]);
  cells.push(["best figure", isPoints ? brief(Number(best.toPrecision(4))) : percent(best)]);
  return withPictures([["games", isPoints ? "mean points" : "win rate"], ...cells], (line, room) => {
    if (line === 0) return "";
    const { low, value, high } = estimates[line - 1];
    return intervalLine(share(low), share(value), share(high), Math.min(room, MOST.columns));
  });
}

/** The first sample game, from the lowest score that is drawn to the highest. */
function sampleLine(overTime: OverTime): string {
  const [scores] = overTime.samples;
  const shown = evenlySpaced(scores, MOST.columns);
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const picture = sparkline(
    shown.map((value) => Math.max(0.01, high > low ? (value - low) / (high - low) : 0)),
  );
  return `  one game: ${brief(scores[0])} ${picture} ${brief(scores[scores.length - 1])}`;
}

function ruinLines(all: readonly TimeRow[]): string[] {
  const rows = ruinOf(all);
  if (rows.length === 0) return [];
  const longest = rows
    .map(({ overTime }) => overTime.turns)
    .reduce((a, b) => (b[b.length - 1].turn > a[a.length - 1].turn ? b : a));
  const shown = spread(longest, Math.min(MOST.ruinColumns, Math.max(2, longest.length))).map(
    (place) => longest[place].turn,
  );
  return [
    `Ruin by turn: the share of games with nothing left, from turn ${shown[0]} to ${grouped(shown[shown.length - 1])}`,
    ...labelledLines(
      rows.map(({ label, figure, overTime: { turns } }) => {
        const ruined = shown.map((at) => turns.findLast(({ turn }) => turn <= at)?.ruined ?? 0);
        return [label, `${sparkline(ruined)} ${figure}`];
      }),
    ),
  ];
}

export function overTimeLines(rows: readonly TimeRow[]): string[] {
  const sections = [
    ...rows.map(({ label, overTime, entry }) => [
      ...wrap(
        `${printable(label)}: the score by turn in ${counted(overTime.games, "game")}, and the estimate as they are added`,
        PAGE_WIDTH,
      ),
      ...fanLines(overTime),
      sampleLine(overTime),
      ...settlingLines({ label, overTime, entry }),
    ]),
    ruinLines(rows),
  ];
  return sections.flatMap((lines, place) => (place > 0 && lines.length > 0 ? ["", ...lines] : lines));
}
