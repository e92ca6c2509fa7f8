import { counted, grouped } from "@oddsmith/engine/common";
import type { Exact, SimulatedRow } from "../run-file/run.ts";
import { winShareOf } from "../statistics/intervals.ts";
import { meanInterval } from "../statistics/sample.ts";
import { areTurnsUnsure, turnsInterval } from "../statistics/turns.ts";
import { plainMeanWarning } from "../statistics/warnings.ts";
import { pointsOf } from "../tally/tally.ts";
import { estimateText } from "./digits.ts";
import { exactFigure, isUnsure, MARK, soundestFigure, turnsText } from "./figures.ts";
import type { Cell, TablePart } from "./parts.ts";

import { areNeverWon, areUnscored, type Entry, isSimulated, winTitle } from "./standing.ts";

export interface TableLine {
  /** What stands before the strategy: its rank, or the rules. */
  readonly lead: string;
  readonly label: string;
  readonly entry: Entry;
}

const FEW_WINS = 30;

/** One line of a row. */
type Figures = Record<"wins" | "mean" | "turns" | "from", string> & {
  /** Without its interval, for a table that has no room. */
  readonly briefTurns?: string;
};

/** A table that is wider breaks its figures across lines in a terminal. */
const MOST_WIDTH = 80;

const widthOf = ({ head, rows }: TablePart): number =>
  head.reduce((sum, text, column) => {
    const widths = rows.flatMap((row) => row[column].map(({ length }) => length));
    return sum + 2 + Math.max(text.length, ...widths);
  }, -2);

function exactFigures(exact: Exact): Figures {
  return {
    wins: exactFigure(exact, "win-rate"),
    mean: exactFigure(exact, "points"),
    turns: exactFigure(exact, "turns"),
    from: "exact",
  };
}

/** Undefined where no figure is weighted. Those that are not are the plain ones. */
function weightedFigures(row: SimulatedRow): Figures | undefined {
  const { winRate, winShare = winRate, meanPoints, meanTurns } = row.rareEvents ?? {};
  const weighted = Object.entries({ wins: winShare, mean: meanPoints, turns: meanTurns }).filter(
    ([, own]) => own,
  );
  if (weighted.length === 0) return undefined;
  const turnsMark = isUnsure(row, "turns") ? MARK : "";
  return {
    wins: soundestFigure(row, "win-rate"),
    mean: soundestFigure(row, "points"),
    turns: turnsText(meanTurns ?? row.turns, row) + turnsMark,
    briefTurns: meanTurns ? undefined : turnsText(undefined, row) + turnsMark,
    from: weighted.length === 1 ? `weighted ${weighted[0][0]}` : "weighted",
  };
}

/** Beneath a sounder line, a handful of wins says more than their long interval does. */
function plainFigures(row: SimulatedRow, isBeneath: boolean): Figures {
  const { tally, pointsRange, games, wins } = row;
  const turnsMark = tally.cutOff > 0 || areTurnsUnsure(row) ? MARK : "";
  return {
    wins:
      isBeneath && wins < FEW_WINS && wins < games / 1000
        ? counted(wins, "win")
        : estimateText(winShareOf(tally), "%"),
    mean: estimateText(meanInterval(pointsOf(tally), pointsRange)) + (plainMeanWarning(row) ? MARK : ""),
    turns: turnsText(turnsInterval(tally), row) + turnsMark,
    briefTurns: turnsText(undefined, row) + turnsMark,
    from: "simulated",
  };
}

/** The soundest first. */
function figuresOf(entry: Entry): Figures[] {
  const exact = entry.exact ? [exactFigures(entry.exact)] : [];
  if (!isSimulated(entry))
    return entry.exact ? exact : [{ wins: "not solved", mean: "", turns: "", from: "" }];
  const sounder = [
    ...exact,
    ...(entry.exact && !entry.weighted ? [] : [weightedFigures(entry) ?? []].flat()),
  ];
  return [...sounder, plainFigures(entry, sounder.length > 0)];
}

/** The number of games, where every entry has the same. */
export function commonGames(entries: readonly Entry[]): number | undefined {
  const counts = new Set(entries.map((entry) => (isSimulated(entry) ? entry.games : undefined)));
  return counts.size === 1 ? [...counts][0] : undefined;
}

/** Leaves out the figure that the game never gives. `wins` is the column for winning, and that for points is the next. */
export function withoutUnused(table: TablePart, wins: number, entries: readonly Entry[]): TablePart {
  const column = areNeverWon(entries) ? wins : areUnscored(entries) ? wins + 1 : undefined;
  if (column === undefined) return table;
  const { head, numeric, rows } = table;
  return {
    ...table,
    head: head.toSpliced(column, 1),
    numeric: numeric.toSpliced(column, 1),
    rows: rows.map((row) => row.toSpliced(column, 1)),
  };
}

export function resultsTable(leadHead: string, lines: readonly TableLine[], showGames: boolean): TablePart {
  const entries = lines.map(({ entry }) => entry);
  const hasGames = entries.some(isSimulated);
  const head = [
    leadHead,
    "strategy",
    winTitle(entries),
    "mean points",
    "turns",
    ...(hasGames ? ["from"] : []),
  ];
  const cellsOf = ({ lead, label, entry }: TableLine, isBrief: boolean): Cell[] => {
    const lacksShares = isSimulated(entry) && entry.seating && !entry.tally.sharedWins;
    const figures = figuresOf(entry).map((line) =>
      head[2] === "win share" &&
      (line.from === "exact" ? entry.exact?.winShare === undefined && entry.seating : lacksShares)
        ? { ...line, wins: "unknown" }
        : line,
    );
    const games = showGames && isSimulated(entry) ? [`n=${grouped(entry.games)}`] : [];
    const columns = (["wins", "mean", "turns", "from"] as const).map((name) =>
      figures.map((line) => (isBrief && name === "turns" && line.briefTurns) || line[name]),
    );
    return [[lead], [label, ...games], ...columns].slice(0, head.length);
  };
  const numeric = head.map((_, column) => column > 1 && column < 5);
  const [full, brief] = [false, true].map((isBrief) =>
    withoutUnused(
      { kind: "table", head, numeric, rows: lines.map((line) => cellsOf(line, isBrief)) },
      2,
      entries,
    ),
  );
  return widthOf(full) > MOST_WIDTH ? brief : full;
}
