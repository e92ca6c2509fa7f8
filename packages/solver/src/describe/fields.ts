import { actionText, isRecord } from "@oddsmith/engine";
import { groupBy, listed } from "@oddsmith/engine/common";
import type { PolicyEntry } from "../optimal/policy.ts";

/** A view as named fields. A view that is no record is the one field "state". */
export function fieldsOf(view: unknown): Record<string, unknown> {
  return isRecord(view) ? view : { state: view };
}

/** The fields that differ between the entries. */
export function varyingFields(entries: readonly PolicyEntry[]): string[] {
  const names = new Set<string>();
  for (const { view } of entries) for (const name in fieldsOf(view)) names.add(name);
  return [...names].filter((name) =>
    entries.some(({ view }) => fieldsOf(view)[name] !== fieldsOf(entries[0].view)[name]),
  );
}

export function isNumeric(entries: readonly PolicyEntry[], field: string): boolean {
  return entries.every(({ view }) => typeof fieldsOf(view)[field] === "number");
}

export function numberIn(view: unknown, field: string): number {
  return fieldsOf(view)[field] as number;
}

/** Neighbouring values of a field that get the same action. Both ends are included. */
export interface Span {
  readonly from: number;
  to: number;
  readonly action: unknown;
}

/** Where entries share a value of the field, the first one speaks for it. */
export function spansOf(entries: readonly PolicyEntry[], field: string): Span[] {
  const actions = new Map<number, unknown>();
  for (const { view, action } of entries)
    if (!actions.has(numberIn(view, field))) actions.set(numberIn(view, field), action);
  const spans: Span[] = [];
  for (const [value, action] of [...actions].sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && actionText(last.action) === actionText(action)) last.to = value;
    else spans.push({ from: value, to: value, action });
  }
  return spans;
}

/** "stop at 40 or more, otherwise continue". */
export function spansText(spans: readonly Span[]): string {
  const [first, ...rest] = spans;
  if (rest.length === 0) return `always ${actionText(first.action)}`;
  const usual = actionText(first.action);
  const where = ({ from, to }: Span): string =>
    from === spans[rest.length].from ? `${from} or more` : from === to ? `${from}` : `${from} to ${to}`;
  const unusual = groupBy(rest, ({ action }) => actionText(action));
  unusual.delete(usual);
  const parts = [...unusual].map(([action, own]) => `${action} at ${listed(own.map(where))}`);
  return `${parts.join(", ")}, otherwise ${usual}`;
}
