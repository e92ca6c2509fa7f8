import Table from "cli-table3";
import { max, median, min } from "simple-statistics";

export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
}

/** One line of the results: a measurement of Oddsmith, and what it is compared with. */
export interface Figure {
  readonly section: string;
  readonly name: string;
  readonly unit: string;
  readonly ours: Spread;
  readonly against?: string;
  readonly theirs?: Spread;
  /** Ours over theirs, taken within each round. */
  readonly ratio?: Spread;
  readonly target?: { readonly atLeast?: number; readonly atMost?: number };
  /** The benchmark fails where the ratio is below this. */
  readonly floor?: number;
}

export interface Plan {
  readonly rounds: number;
  readonly short: boolean;
}

export function spreadOf(values: number[]): Spread {
  return { median: median(values), min: min(values), max: max(values) };
}

/** Takes the measurements in turn, round after round, so that a change in the machine's speed touches all alike. */
export function interleave(rounds: number, measurements: (() => number)[]): number[][] {
  const taken = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, place) => taken.map((round) => round[place]));
}

export function compare(
  ours: number[],
  against: string,
  theirs: number[],
): Pick<Figure, "ours" | "against" | "theirs" | "ratio"> {
  return {
    ours: spreadOf(ours),
    against,
    theirs: spreadOf(theirs),
    ratio: spreadOf(ours.map((value, round) => value / theirs[round])),
  };
}

export function isRegression({ ratio, floor }: Figure): boolean {
  return ratio !== undefined && floor !== undefined && ratio.median < floor;
}

const digits = (value: number): string => `${Number(value.toPrecision(3))}`;

function targetText(figure: Figure): string {
  if (figure.target === undefined) return "";
  const { atLeast = -Infinity, atMost = Infinity } = figure.target;
  const value = (figure.ratio ?? figure.ours).median;
  const outcome = isRegression(figure)
    ? "REGRESSION"
    : value >= atLeast && value <= atMost
      ? "met"
      : "missed";
  return `${atMost === Infinity ? `≥ ${atLeast}` : `≤ ${atMost}`} ${outcome}`;
}

export function figureTable(figures: readonly Figure[]): string {
  const table = new Table({
    head: [figures[0].section, "Oddsmith", "unit", "against", "theirs", "ratio", "target"],
    style: { head: [], border: [], compact: true },
  });
  const withRange = (spread: Spread | undefined): string =>
    spread === undefined
      ? ""
      : digits(spread.median) +
        (spread.min < spread.max ? ` (${digits(spread.min)}–${digits(spread.max)})` : "");
  for (const figure of figures) {
    const { name, ours, unit, against = "", theirs, ratio } = figure;
    table.push([
      name,
      withRange(ours),
      unit,
      against,
      theirs ? digits(theirs.median) : "",
      withRange(ratio),
      targetText(figure),
    ]);
  }
  return table.toString();
}
