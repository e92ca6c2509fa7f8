import { exactMeasure, type SimulatedRow } from "../run-file/run.ts";
import { meanWarning, plainMeanWarning } from "../statistics/warnings.ts";
import { weightedDeviation, weightingOf } from "../statistics/weighted.ts";
import { estimateText, exactPercent, exactText, medianText, roughly, sampledText } from "./digits.ts";
import { endlessMark, MARK } from "./figures.ts";
import type { Cell, Part } from "./parts.ts";
import { note } from "./parts.ts";
import {
  areNeverWon,
  areUnscored,
  type Entry,
  isSimulated,
  isWeighted,
  type Labelled,
  winTitle,
} from "./standing.ts";

/** Figures beside each other. More go in a further table. */
const MOST_COLUMNS = 4;
const MOST_DEVIATIONS = 10;

/** The simulated or weighted figure, and the exact one. Either may be missing. */
type Figures = [estimate: string | undefined, exact: string | undefined];

interface Column {
  readonly head: string;
  readonly of: (entry: Entry) => Figures;
  readonly isWeighted?: (row: SimulatedRow) => unknown;
}

const textOf = (
  value: number | undefined,
  asText: (value: number) => string = exactText,
): string | undefined => (value === undefined ? undefined : asText(value));

/** The spread of a mean that is not to be trusted is no surer. */
function estimatedDeviation(row: SimulatedRow): string {
  const weighted = weightedDeviation(row);
  const isTrusted = weighted ? weighted.isTrusted : plainMeanWarning(row) === undefined;
  const text = weighted ? roughly(weighted.value) : sampledText(row.standardDeviation, row.games);
  return text + (isTrusted ? "" : MARK);
}

function measureOf(entry: Entry, name: string): Figures {
  const exact = exactMeasure(entry.exact, name);
  const marked = (value: number): string => exactText(value) + endlessMark(entry.exact);
  if (!isSimulated(entry))
    return [undefined, textOf(exact ?? (entry.exact && !entry.exact.measuresNote ? 0 : undefined), marked)];
  if (!(entry.measures && Object.hasOwn(entry.measures, name))) return ["0", textOf(exact, marked)];
  return [estimateText(entry.measures[name]) + (meanWarning(entry, name) ? MARK : ""), textOf(exact, marked)];
}

function chanceColumn(head: string, field: "winRate" | "drawRate"): Column {
  return {
    head,
    of: (entry) => [
      isSimulated(entry) && entry[field] ? estimateText(entry[field], "%") : undefined,
      textOf(entry.exact?.[field], exactPercent),
    ],
  };
}

const DEVIATION: Column = {
  head: "std dev of points",
  isWeighted: weightedDeviation,
  of: (entry) => [
    isSimulated(entry) ? estimatedDeviation(entry) : undefined,
    textOf(entry.exact?.standardDeviation),
  ],
};

const MEDIAN: Column = {
  head: "median points",
  of: (entry) => [
    isSimulated(entry) ? medianText(entry.medianPoints, entry.medianError) : undefined,
    undefined,
  ],
};

/** A measure may share its name with a figure that every game has. */
function headOf(measure: string): string {
  return `mean ${measure}${measure === "points" || measure === "turns" ? " (measure)" : ""}`;
}

const isWeightedIn = (entry: Entry, columns: readonly Column[]): boolean =>
  isSimulated(entry) && columns.some(({ isWeighted }) => isWeighted?.(entry));

/** An exact figure stands above the simulated one. */
function lineOf({ label, entry }: Labelled, columns: readonly Column[], hasGames: boolean): Cell[] {
  const figures = columns.map(({ of }) => of(entry));
  const lines = [
    [...figures.map(([, exact]) => exact), "exact"],
    [...figures.map(([estimate]) => estimate), isWeightedIn(entry, columns) ? "weighted" : "simulated"],
  ].filter((line) => line.slice(0, -1).some(Boolean));
  const cells = Array.from({ length: columns.length + +hasGames }, (_, column) =>
    lines.map((line) => line[column] ?? ""),
  );
  return [[label], ...cells];
}

function deviationsNote(rows: readonly Labelled[]): Part {
  const figures = rows.flatMap(({ label, entry }) => {
    const [estimate, exact] = DEVIATION.of(entry);
    const figure = exact ?? (estimate && `about ${estimate}`);
    return figure ? [`${figure} for ${label}`.replaceAll("\u00a0", " ")] : [];
  });
  const rest = figures.length > MOST_DEVIATIONS ? " The formats csv and json have the rest." : "";
  return note(
    `Standard deviation of the points: ${figures.slice(0, rest ? 3 : undefined).join("; ")}.${rest}`,
  );
}

/** The mean of each measure. The details are the draws, and the standard deviation and the median of the points. */
export function furtherFigures(rows: readonly Labelled[], details: boolean): Part[] {
  const known = rows.filter(({ entry }) => isSimulated(entry) || entry.exact);
  const entries = known.map(({ entry }) => entry);
  const names = new Set(
    entries.flatMap((entry) =>
      Object.keys((isSimulated(entry) ? entry.measures : entry.exact?.measures) ?? {}),
    ),
  );
  const hasGames = entries.some(isSimulated);
  const hasDraws = entries.some(
    (entry) => entry.exact?.drawRate || (isSimulated(entry) && entry.tally.draws),
  );
  const hasPoints = !areUnscored(entries);
  const columns = [
    details && winTitle(entries) === "win share" && chanceColumn("win rate", "winRate"),
    details && hasDraws && !areNeverWon(entries) && chanceColumn("draws", "drawRate"),
    hasPoints && (details || entries.some(isWeighted)) && DEVIATION,
    hasPoints && details && hasGames && MEDIAN,
    ...[...names].sort().map(
      (name): Column => ({
        head: headOf(name),
        of: (entry) => measureOf(entry, name),
        isWeighted: (row) => weightingOf(row, { measure: name }),
      }),
    ),
  ].filter((column): column is Column => column && entries.some((entry) => column.of(entry).some(Boolean)));
  if (columns.length === 1 && columns[0] === DEVIATION) return [deviationsNote(known)];
  const tables = Math.ceil(columns.length / (MOST_COLUMNS - +hasGames));
  const perTable = Math.ceil(columns.length / tables);
  return Array.from({ length: tables }, (_, table) => {
    const own = columns.slice(table * perTable, (table + 1) * perTable);
    return {
      kind: "table",
      head: [
        entries[0].seating ? "seat" : "strategy",
        ...own.map(({ head }) => head),
        ...(hasGames ? ["from"] : []),
      ],
      numeric: [false, ...own.map(() => true), ...(hasGames ? [false] : [])],
      rows: known.map((row) => lineOf(row, own, hasGames)),
    };
  });
}
