// Picks among the legal actions, all equally likely, however often one is listed and however many there are.
import {
  actionPicker,
  countActions,
  isLegal,
  isRange,
  isRecord,
  type Range,
  range,
  sizeOf,
} from "./actions.ts";
import { type Chance, draw, weighted } from "./chance.ts";
import { OddsmithError } from "./errors.ts";
import { sameValues } from "./plain-data.ts";
import { show } from "./text.ts";

/** The most numbers in one draw. */
const WIDEST = 2 ** 32;

const asRange = (entry: unknown): Range | undefined =>
  isRange(entry) ? entry : Number.isSafeInteger(entry) ? range(entry as number, entry as number) : undefined;

/** What of an entry lies outside another, as entries that do not overlap, and what lies inside it, if anything. */
function split(entry: unknown, other: unknown): { outside: unknown[]; inside?: unknown } {
  const apart = { outside: [entry] };
  const [ours, theirs] = [asRange(entry), asRange(other)];
  if (ours && theirs) {
    const [low, high] = [Math.max(ours.low, theirs.low), Math.min(ours.high, theirs.high)];
    if (low > high) return apart;
    const outside = [
      ...(ours.low < low ? [range(ours.low, low - 1)] : []),
      ...(high < ours.high ? [range(high + 1, ours.high)] : []),
    ];
    return { outside, inside: range(low, high) };
  }
  if (ours || theirs || !(isRecord(entry) && isRecord(other)))
    return sameValues(entry, other) ? { outside: [], inside: entry } : apart;
  const outside: unknown[] = [];
  let inside = entry;
  for (const name of Object.keys({ ...entry, ...other })) {
    const field = split(entry[name], other[name]);
    if (!("inside" in field)) return apart;
    outside.push(...field.outside.map((part) => ({ ...inside, [name]: part })));
    if (field.outside.length > 0) inside = { ...inside, [name]: field.inside };
  }
  return { outside, inside };
}

/** The same for all equal actions, whatever the order of their fields. */
function keyOf(action: unknown): unknown {
  if (typeof action !== "object" || action === null) return action;
  const fields = Object.entries(action).filter(([, field]) => field !== undefined);
  return fields
    .map(([name, field]) => `${name}:${keyOf(field)}`)
    .sort()
    .join();
}

/** The same actions in the same order, each of them once. */
export function distinctActions(actions: readonly unknown[]): readonly unknown[] {
  if (actions.length < 2) return actions;
  if (actions.every((entry) => typeof entry !== "object")) {
    const distinct = new Set(actions);
    return distinct.size === actions.length ? actions : [...distinct];
  }
  const kept: unknown[] = [];
  const ranged: unknown[] = [];
  const singles = new Map<unknown, unknown[]>();
  for (const entry of actions) {
    if (sizeOf(entry) !== 1) {
      kept.push(
        ...kept.reduce<unknown[]>(
          (parts, other) => parts.flatMap((part) => split(part, other).outside),
          [entry],
        ),
      );
      ranged.push(entry);
      continue;
    }
    const action = actionPicker([entry])(0);
    const key = keyOf(action);
    const alike = singles.get(key) ?? [];
    const twin = alike.find((other) => sameValues(other, action));
    if (isRecord(twin) && `${Object.keys(twin)}` !== `${Object.keys(action as object)}`)
      throw new OddsmithError(
        `The actions ${show(twin)} and ${show(action)} differ only in how their fields are written, so they may be one action or two. List one of them, or give them different values.`,
      );
    if (twin !== undefined || isLegal(ranged, action)) continue;
    singles.set(key, [...alike, action]);
    kept.push(entry);
  }
  return kept;
}

function anyNumber(low: number, high: number, next: (drawn: number) => Chance<unknown>): Chance<unknown> {
  if (high - low < WIDEST) return draw(low, high, next);
  const blocks = Math.floor((high - low) / WIDEST);
  const rest = low + blocks * WIDEST;
  return weighted([
    [
      blocks * WIDEST,
      () =>
        draw(0, blocks - 1, (block) => anyNumber(low + block * WIDEST, low + (block + 1) * WIDEST - 1, next)),
    ],
    [high - rest + 1, () => anyNumber(rest, high, next)],
  ]);
}

/** Draws each of an entry's ranges by itself. */
function anyOf(entry: unknown, next: (action: unknown) => Chance<unknown>): Chance<unknown> {
  if (isRange(entry)) return anyNumber(entry.low, entry.high, next);
  if (!isRecord(entry)) return next(entry);
  const fill = (action: object, [name, ...others]: string[]): Chance<unknown> =>
    name === undefined
      ? next(action)
      : anyOf(entry[name], (field) => fill({ ...action, [name]: field }, others));
  return fill(entry, Object.keys(entry));
}

export function anyAction(given: readonly unknown[]): Chance<unknown> {
  const actions = distinctActions(given);
  const count = countActions(actions);
  return count <= WIDEST
    ? draw(0, count - 1, actionPicker(actions))
    : weighted(actions.map((entry) => [sizeOf(entry), () => anyOf(entry, (action) => action)]));
}
