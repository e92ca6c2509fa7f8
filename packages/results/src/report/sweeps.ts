import { rulesText, splitStrategy } from "@oddsmith/engine";
import { groupBy, parseRatio, ratioValue } from "@oddsmith/engine/common";
import type { Group } from "./report.ts";
import { bestKnown, type Entry } from "./standing.ts";

export interface SweepPoint {
  readonly at: number;
  readonly entry: Entry;
}

/** Rows that differ in one number alone, in its order. */
export interface Sweep {
  readonly title: string;
  /** What the number is. */
  readonly axis: string;
  readonly points: SweepPoint[];
  /** A win rate that is aimed at. */
  readonly target?: number;
}

/** Three values at uneven steps, as in a line-up, make no curve. */
function isCurve(points: readonly SweepPoint[]): boolean {
  const [first, middle, last] = points.map(({ at }) => at);
  return points.length > 3 || Math.abs(first + last - 2 * middle) < 1e-9 * (last - first);
}

function sweepsAmong(candidates: (SweepPoint & Omit<Sweep, "points">)[]): Sweep[] {
  return [
    ...groupBy(
      candidates.filter(({ entry }) => bestKnown(entry, "points") !== undefined),
      ({ title }) => title,
    ),
  ]
    .map(([title, points]) => ({ title, axis: points[0].axis, points: points.sort((a, b) => a.at - b.at) }))
    .filter(({ points }) => isCurve(points));
}

/** The rules that differ between the groups of one game. */
export function varyingRules(groups: readonly Group[]): string[] {
  return Object.keys(groups[0].rules).filter((name) =>
    groups.some(({ rules }) => rules[name] !== groups[0].rules[name]),
  );
}

export function someRulesText({ rules }: Group, names: readonly string[]): string {
  return rulesText(Object.fromEntries(names.map((name) => [name, rules[name]])));
}

/** Every sweep of a strategy's value or of a rule, among the groups of one game. The longest come first. */
export function findSweeps(groups: readonly Group[]): Sweep[] {
  const varying = varyingRules(groups);
  const under = (group: Group, swept?: string): string => {
    const text = someRulesText(
      group,
      varying.filter((name) => name !== swept),
    );
    return text && `, with ${text}`;
  };
  const ofValues = groups.flatMap((group) =>
    group.ranked.flatMap(({ entry, parts }) => {
      if (parts) return [];
      const { name, value } = splitStrategy(entry.strategy);
      const ratio = parseRatio(value ?? "");
      return ratio
        ? [{ title: `${name} by its value${under(group)}`, axis: name, at: ratioValue(ratio), entry }]
        : [];
    }),
  );
  const ofRules = varying.flatMap((axis) =>
    groups.flatMap((group) => {
      const at = group.rules[axis];
      return typeof at === "number"
        ? group.ranked.map(({ label, entry }) => ({
            title: `${label} by ${axis}${under(group, axis)}`,
            axis,
            at,
            entry,
          }))
        : [];
    }),
  );
  return sweepsAmong([...ofValues, ...ofRules]).sort((a, b) => b.points.length - a.points.length);
}
