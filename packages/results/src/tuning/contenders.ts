import type { Objective } from "@oddsmith/engine";
import { type Entry, isAhead, mayNotEnd, type Standing, sharedTail, standingOf } from "../report/standing.ts";

/** What tuning seeks: the most of an objective, or the win rate that is nearest to a target. */
export interface Aim {
  readonly objective: Objective;
  readonly target?: number;
}

/** With a target, the standing of minus the distance from it. */
export function standingFor(entry: Entry, { objective, target }: Aim, tail: number): Standing {
  const standing = standingOf({ label: "", entry }, objective, tail) as Standing;
  if (target === undefined) return standing;
  const { value, below, above } = standing;
  const distance = Math.abs(value - target);
  const [toward, away] = value > target ? [below, above] : [above, below];
  return {
    ...standing,
    value: -distance,
    below: Math.max(away, toward - 2 * distance),
    above: Math.min(toward, distance),
  };
}

/**
 * The entries that may still be the best, the leader first. The best is dropped only if some rival is wrongly found
 * ahead of it, so the chance of that is shared among `comparisons`: the rivals times the looks that the race takes.
 */
export function contenders<Own extends Entry>(entries: readonly Own[], aim: Aim, comparisons: number): Own[] {
  const tail = (2 * sharedTail(2)) / comparisons;
  const ending = entries.filter((entry) => aim.objective !== "points" || !mayNotEnd({ label: "", entry }));
  const ranked = (ending.length > 0 ? ending : entries)
    .map((entry) => ({ entry, standing: standingFor(entry, aim, tail) }))
    .sort((a, b) => b.standing.value - a.standing.value);
  const leader = ranked.find(({ standing }) => !standing.untrusted) ?? ranked[0];
  return ranked.filter(({ standing }) => !isAhead(leader.standing, standing)).map(({ entry }) => entry);
}
