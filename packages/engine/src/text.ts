import { Keyed } from "./keyed.ts";

/** Control characters, line separators, and the marks that reorder text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function withoutUnprintable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** A short rendering of any value, for a message. */
export function show(value: unknown): string {
  const text = spell(value, 0);
  return text.length > 160 ? `${text.slice(0, 157)}...` : text;
}

/** It goes by the prototype, since a record may have a field named "constructor". */
export function classOf(value: object): string {
  return Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
}

function spell(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 3) return "...";
  if (Array.isArray(value))
    return `[${value
      .slice(0, 40)
      .map((item) => spell(item, depth + 1))
      .join(", ")}]`;
  if (value instanceof Keyed) {
    const { place } = value.whereabouts();
    const variables = Object.fromEntries(
      value.parts().flatMap((part) => (part.name ? [[part.name, part.value]] : [])),
    );
    return spell(variables, depth) + (place ? ` at ${place.file}:${place.line}` : "");
  }
  const kind = classOf(value);
  if (kind !== "Object") return `a ${kind}`;
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${spell(field, depth + 1)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** Puts commas in a number's whole part. `toLocaleString` would add its data to the start-up time. */
export function grouped(value: number | string): string {
  return String(value).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Code points, so that an emoji counts once. */
export function characterCount(text: string): number {
  return text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, " ").length;
}
