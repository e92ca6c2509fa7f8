import { exactMeasure, type SimulatedRow } from "../run-file/run.ts";
import { meanWarning, plainMeanWarning } from "../statistics/warnings.ts";
import { estimateText, exactPercent, exactText, sampledText } from "./digits.ts";
import { type Cell, note, type Part } from "./parts.ts";
import { type Entry, isSimulated, type Labelled } from "./standing.ts";

/** Figures beside each other. More go in a further table. */
const MOST_COLUMNS = 3;
const MOST_DEVIATIONS = 10;

/** The simulated figure and the exact one. Either may be missing. */
type Figures = [simulated: string | undefined, exact: number | undefined, asText?: (exact: number) => string];

/** The spread of a mean that is not to be trusted is no surer, and nor is one that steered games show to be far wider. */
function isDeviationShaky(entry: SimulatedRow): boolean {
  const steered = entry.tally.weighted?.points;
  const variance = steered ? Number(steered.plainSquareSum) / steered.games : 0;
  return variance > 2 * entry.standardDeviation ** 2 || plainMeanWarning(entry) !== undefined;
}

function deviationOf(entry: Entry): Figures {
  const simulated =
    isSimulated(entry) &&
    sampledText(entry.standardDeviation, entry.games) + (isDeviationShaky(entry) ? "\u00a0!" : "");
  return [simulated || undefined, entry.exact?.standardDeviation];
}

function measureOf(entry: Entry, name: string): Figures {
  const exact = exactMeasure(entry.exact, name);
  if (!isSimulated(entry))
    return [undefined, exact ?? (entry.exact && !entry.exact.measuresNote ? 0 : undefined)];
  if (!(entry.measures && Object.hasOwn(entry.measures, name))) return ["0", exact];
  return [estimateText(entry.measures[name]) + (meanWarning(entry, name) ? "\u00a0!" : ""), exact];
}

function drawsOf(entry: Entry): Figures {
  return [
    isSimulated(entry) && entry.drawRate ? estimateText(entry.drawRate, "%") : undefined,
    entry.exact?.drawRate,
    exactPercent,
  ];
}

function lineOf({ label, entry }: Labelled, figures: Figures[]): Cell[] {
  const exact = figures.map(([, value, asText = exactText]) => (value === undefined ? "" : asText(value)));
  if (!isSimulated(entry)) return [label, ...exact].map((text) => [text]);
  const simulated = [label, ...figures.map(([text]) => text ?? "")];
  return simulated.map((text, column) =>
    exact.some(Boolean) ? [text, ["\u00a0\u00a0exact", ...exact][column]] : [text],
  );
}

function deviationsNote(rows: readonly Labelled[]): Part[] {
  const figures = rows.flatMap(({ label, entry }) => {
    const [simulated, exact] = deviationOf(entry);
    const figure = exact === undefined ? simulated && `about ${simulated}` : exactText(exact);
    return figure ? [`${figure} for ${label}`.replaceAll("\u00a0", " ")] : [];
  });
  const rest = figures.length > MOST_DEVIATIONS ? " The formats csv and json have the rest." : "";
  const shown = figures.slice(0, rest ? 3 : undefined).join("; ");
  return shown ? [note(`Standard deviation of the points: ${shown}.${rest}`)] : [];
}

/** A measure may share its name with a figure that every game has. */
function headOf(measure: string): string {
  return `mean ${measure}${measure === "points" || measure === "turns" ? " (measure)" : ""}`;
}

/** The draws, the standard deviation of the points, and the mean of each measure. */
export function spreadAndMeasures(rows: readonly Labelled[]): Part[] {
  const known = rows.filter(({ entry }) => isSimulated(entry) || entry.exact);
  const names = new Set(
    known.flatMap(({ entry }) =>
      Object.keys((isSimulated(entry) ? entry.measures : entry.exact?.measures) ?? {}),
    ),
  );
  const hasDraws = known.some(
    ({ entry }) => entry.exact?.drawRate || (isSimulated(entry) && entry.tally.draws),
  );
  if (names.size === 0 && !hasDraws) return deviationsNote(known);
  const columns = [
    ...(hasDraws ? [{ head: "draws", of: drawsOf }] : []),
    { head: "std dev of points", of: deviationOf },
    ...[...names]
      .sort()
      .map((name) => ({ head: headOf(name), of: (entry: Entry) => measureOf(entry, name) })),
  ];
  const perTable = columns.length === MOST_COLUMNS + 1 ? columns.length : MOST_COLUMNS;
  return Array.from({ length: Math.ceil(columns.length / perTable) }, (_, table) => {
    const own = columns.slice(table * perTable, (table + 1) * perTable);
    return {
      kind: "table",
      head: [known[0].entry.seating ? "seat" : "strategy", ...own.map(({ head }) => head)],
      numeric: [false, ...own.map(() => true)],
      rows: known.map((row) =>
        lineOf(
          row,
          own.map(({ of }) => of(row.entry)),
        ),
      ),
    };
  });
}
