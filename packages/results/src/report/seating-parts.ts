// What a report says of a game for several.
import type { Objective } from "@oddsmith/engine";
import { evenlySpacedPlaces, grouped } from "@oddsmith/engine/common";
import type { Estimate } from "../run-file/run.ts";
import { TAIL_95 } from "../statistics/intervals.ts";
import { estimateText, exactPercent, exactText } from "./digits.ts";
import { type GridPart, note, type Part, type TablePart, THE_REST } from "./parts.ts";
import type { Seatings, Tournament } from "./seatings.ts";
import { knownValue, type Labelled, type Standing, standingOf } from "./standing.ts";

const MOST = { rows: 32, strategies: 12 };

/** With its 95% interval, which has no width where all its rows are exact. */
export function estimateOf(
  row: Labelled,
  objective: Objective,
): Estimate & Pick<Standing, "exact" | "untrusted"> {
  const { value, below, above, exact, untrusted } = standingOf(row, objective, TAIL_95) as Standing;
  return { value, low: value - below, high: value + above, exact, untrusted };
}

function figureOf(row: Labelled, objective: Objective): string {
  const estimate = estimateOf(row, objective);
  const { value, high, exact, untrusted } = estimate;
  if (exact) return (objective === "points" ? exactText : exactPercent)(value, high - value);
  return estimateText(estimate, objective === "points" ? "" : "%") + (untrusted ? "\u00a0!" : "");
}

export function meansTable(
  head: string[],
  rows: readonly (Labelled & { readonly lead: string[] })[],
): TablePart {
  return {
    kind: "table",
    head: [...head, "win rate", "mean points"],
    numeric: [...head.map(() => false), true, true],
    rows: rows.map((row) =>
      [...row.lead, figureOf(row, "win-rate"), figureOf(row, "points")].map((text) => [text]),
    ),
  };
}

/** `order` is the strategies, the best first. */
export function matrixParts({ matrix, seats }: Tournament, order: readonly string[]): Part[] {
  const names = matrix[0].map(({ label }) => label);
  const places = evenlySpacedPlaces(order.length, MOST.strategies).map((place) =>
    names.indexOf(order[place]),
  );
  const others = seats.length > 2 ? "in all the other seats" : "in the other seat";
  const grid: GridPart = {
    kind: "grid",
    title: `Who beats whom: the win rate of each row, averaged over its seats, with the column ${others}`,
    rowAxes: ["strategy"],
    columnAxis: "against",
    columns: places.map((place) => names[place]),
    rows: places.map((own) => ({
      head: [names[own]],
      cells: places.map((other) => ({
        text: figureOf(matrix[own][other], "win-rate"),
        level: knownValue(matrix[own][other], "win-rate"),
      })),
    })),
    key: [],
  };
  return places.length < names.length
    ? [grid, note(`That is ${places.length} of ${names.length} strategies. ${THE_REST}`)]
    : [grid];
}

/** The rows of as many whole seatings as a page holds, each named so that it can stand alone. */
export function shownSeatings({ all }: Seatings): {
  shown: (Labelled & { lead: string; strategy: string })[];
  more: Part[];
} {
  const count = Math.floor(MOST.rows / all[0].length);
  const shown = all.slice(0, count).flatMap((seats, number) =>
    seats.map(({ label, entry }, seat) => ({
      entry,
      label: all.length > 1 ? `seating ${number + 1}, seat ${seat}` : `seat ${seat}`,
      lead: all.length > 1 ? (seat === 0 ? `${number + 1}` : "") : `${seat}`,
      strategy: all.length > 1 ? `${seat}: ${label}` : label,
    })),
  );
  return {
    shown,
    more:
      count < all.length ? [note(`That is ${count} of ${grouped(all.length)} seatings. ${THE_REST}`)] : [],
  };
}
