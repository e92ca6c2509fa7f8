import { isRecord, rowKey } from "@oddsmith/engine";
import { groupBy, printable, sortedByName } from "@oddsmith/engine/common";
import { hasShares, scoresOf } from "../report/chances.ts";
import type { Report } from "../report/report.ts";
import { type Entry, isSimulated } from "../report/standing.ts";
import { EXACT_BITS } from "../tally/histogram.ts";
import type { Tuning } from "../tuning/tuning.ts";

type Line = Record<string, unknown>;

/** Text that a spreadsheet would take for a formula gets a leading apostrophe. Numbers never do. */
function field(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const text = printable(typeof value === "string" ? value : JSON.stringify(value)).replace(
    /^\s*[=+\-@]/,
    "'$&",
  );
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The columns are every field of every line, in the order in which they first appear. */
export function csvOf(lines: readonly Line[]): string {
  const columns = new Set<string>();
  for (const line of lines) for (const name in line) columns.add(name);
  const names = [...columns];
  return `${[names, ...lines.map((line) => names.map((name) => line[name]))].map((values) => values.map(field).join(",")).join("\n")}\n`;
}

function prefixed(prefix: string, value: unknown): Line {
  if (!isRecord(value)) return { [prefix]: value };
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [`${prefix}_${name}`, inner]));
}

function figures(entry: Entry, { seeds, complete }: Pick<Report, "seeds" | "complete">): Line {
  const { exact } = entry;
  return {
    ...(isSimulated(entry) && {
      games: entry.games,
      wins: entry.wins,
      win_rate: entry.winRate.value,
      win_rate_low: entry.winRate.low,
      win_rate_high: entry.winRate.high,
      mean_points: entry.meanPoints.value,
      mean_points_low: entry.meanPoints.low,
      mean_points_high: entry.meanPoints.high,
      median_points: entry.medianPoints,
      median_error: entry.medianError,
      mean_turns: entry.meanTurns,
      seed: seeds.join(" "),
      complete,
    }),
    exact_win_rate: exact?.winRate,
    exact_mean_points: exact?.meanPoints,
    exact_mean_turns: exact?.meanTurns,
    exact_never_ends: exact && (exact.neverEnds ?? 0),
    warnings: entry.warnings.join(" "),
  };
}

/** These follow the rules, so that every earlier column keeps its place. */
function spreadAndMeasures(entry: Entry): Line {
  const estimates = Object.entries((isSimulated(entry) && entry.measures) || {}).flatMap(
    ([name, { value, low, high }]) => [
      [`measure_${name}`, value],
      [`measure_${name}_low`, low],
      [`measure_${name}_high`, high],
    ],
  );
  return {
    ...(isSimulated(entry) && { standard_deviation: entry.standardDeviation }),
    exact_standard_deviation: entry.exact?.standardDeviation,
    ...(isSimulated(entry) &&
      entry.drawRate && {
        draw_rate: entry.drawRate.value,
        draw_rate_low: entry.drawRate.low,
        draw_rate_high: entry.drawRate.high,
      }),
    ...(entry.seating && { exact_draw_rate: entry.exact?.drawRate }),
    ...Object.fromEntries(estimates),
    ...prefixed("exact_measure", sortedByName(entry.exact?.measures ?? {})),
  };
}

function weighting(entry: Entry): Line {
  const { weighted, rareEvents } = isSimulated(entry) ? entry : { weighted: false, rareEvents: undefined };
  if (rareEvents === undefined) return {};
  const { games, winRate, drawRate, meanPoints, measures = {} } = rareEvents;
  const estimates = Object.entries({
    win_rate: winRate,
    draw_rate: drawRate,
    mean_points: meanPoints,
    ...prefixed("measure", measures),
  });
  return Object.assign(
    { weighted: weighted ?? false, rare_events_games: games },
    ...estimates.map(([name, estimate]) => estimate && prefixed(`rare_events_${name}`, estimate)),
  );
}

function turnLines(entry: Entry): Line[] {
  const overTime = isSimulated(entry) ? entry.overTime : undefined;
  return (
    overTime?.turns.map((band, place) => ({
      ...band,
      games_followed: overTime.games,
      ...Object.fromEntries(overTime.samples.map((scores, game) => [`sample_${game + 1}`, scores[place]])),
    })) ?? []
  );
}

/** A line for each cell of a grid that was asked for, or else for each state of a policy. */
function policyLines(entry: Entry, asGrid: boolean): Line[] {
  const { grid, entries = [] } = ("policy" in entry && entry.policy) || {};
  if (grid && asGrid)
    return grid.rows.flatMap((head, row) =>
      grid.cells[row].flatMap(([action, ...others], column) => {
        const values = [...head, grid.columns[column]].map((text) => (String(+text) === text ? +text : text));
        const view = Object.fromEntries(grid.by.map((name, axis) => [name, values[axis]]));
        return action === undefined
          ? []
          : [
              {
                ...prefixed("view", view),
                action,
                states_disagree: others.length > 0,
                other_actions: others.join("; "),
              },
            ];
      }),
    );
  return entries.map(({ view, action, gone }) => ({
    ...prefixed("view", view),
    ...prefixed("gone", gone ?? {}),
    ...prefixed("action", action),
  }));
}

function scoreLines(entry: Entry): Line[] {
  const { exact } = entry;
  if (!exact?.distribution) return [];
  const shares = hasShares(exact);
  const { bits = 0, values = [], counts = [] } = isSimulated(entry) ? entry.tally.histogram : {};
  const played = groupBy(values.keys(), (bin) => values[bin].toPrecision(12));
  return scoresOf(exact.distribution).map(({ points, chance, atLeast, addsToMean }) => ({
    points,
    chance,
    at_least: atLeast,
    adds_to_mean: addsToMean,
    share_of_mean: shares ? addsToMean / exact.meanPoints : undefined,
    unlisted: exact.unlisted,
    ...(isSimulated(entry) && {
      games: entry.games,
      games_with_points:
        bits === EXACT_BITS
          ? (played.get(points.toPrecision(12)) ?? []).reduce((sum, bin) => sum + counts[bin], 0)
          : undefined,
    }),
  }));
}

function identity({ game, strategy, objective, seating, seat }: Entry): Line {
  return { game, strategy, objective, ...(seating && { seating: seating.join(" vs "), seat }) };
}

function rowLines(report: Pick<Report, "results" | "seeds" | "complete">): Line[] {
  const lines = report.results.map((entry) => ({
    ...identity(entry),
    ...figures(entry, report),
    ...prefixed("rule", entry.rules),
  }));
  const blank = Object.fromEntries(lines.flatMap(Object.keys).map((name) => [name, undefined]));
  return report.results.map((entry, place) => ({
    ...blank,
    ...lines[place],
    ...spreadAndMeasures(entry),
    ...weighting(entry),
  }));
}

/** A line for each row, unless the command was asked for policies, distributions or turns, which have lines of their own. */
export function renderCsv(report: Report): string {
  const details = (report.document ? report.results : []).flatMap((entry) => {
    const shared = { ...identity(entry), ...prefixed("rule", entry.rules) };
    return [
      ...policyLines(entry, report.isGridAsked === true),
      ...scoreLines(entry),
      ...turnLines(entry),
    ].map((line) => ({ ...shared, ...line }));
  });
  return csvOf(details.length > 0 ? details : rowLines(report));
}

export function tuningCsv({ results, seed, best, tied }: Tuning): string {
  const tiedRows = new Set(tied.map(rowKey));
  return csvOf(
    rowLines({ results, seeds: [seed], complete: true }).map((line, place) => ({
      ...line,
      best: rowKey(results[place]) === rowKey(best),
      tied: tiedRows.has(rowKey(results[place])),
    })),
  );
}
