// All that a game's function can reach outside itself: the variables that it names, what those hold, and the same for
// each of the author's functions among them. It is the same in every position, so a position holds only a number for it.
// If playing changes it, positions are not what they seem.
import { hashData, isPlainObject } from "../plain-data.ts";
import type { AnyFunction, CodeReader } from "./code-reader.ts";

/** Past these, the rest is not looked into. */
const MOST = { functions: 500, entries: 300_000 };
const HIDING =
  /\b[gs]et\s+[\w$["']|Symbol|Reflect|__proto__|__define|defineProp|create\b|freeze|seal|preventExt|JSON|eval|Function/;
const NAME = /^[a-z_$][\w$]*$/i;

interface Holder {
  /** The variable by which it was reached, as a message names it. */
  readonly label: string;
  readonly entries: ReadonlyMap<unknown, unknown>;
}

export const isNative = (fn: unknown): boolean => /\{\s*\[native code\]\s*\}\s*$/.test(sourceOf(fn));

export function sourceOf(fn: unknown): string {
  return typeof fn === "function" ? Function.prototype.toString.call(fn) : "";
}

function entriesOf(value: object): Map<unknown, unknown> {
  if (value instanceof Map) return new Map(value);
  if (value instanceof Set) return new Map([...value].map((item) => [item, item]));
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return new Map(Array.prototype.slice.call(value, 0, MOST.entries).entries());
  const isModule = "__esModule" in value || Symbol.toStringTag in value;
  return new Map(
    Object.entries(Object.getOwnPropertyDescriptors(value)).map(([name, field]) => [
      name,
      field.get && isModule ? field.get.call(value) : (field.get ?? field.value),
    ]),
  );
}

export class Surroundings {
  /** A number for each object, function and symbol. */
  readonly constants = new Map<unknown, number>();
  /** The prototypes of the author's classes whose instances keep nothing out of sight. */
  readonly openClasses = new Set<unknown>();
  /** A variable that holds a WeakMap or a WeakSet, which can keep facts about a game's objects out of sight. */
  weak: string | undefined;
  /** Whether any of the code is a package's, or has the words for a getter, a symbol, a hidden field or a frozen object. */
  mayHideFields = false;
  /** Whether any of the code, or of what it holds, has the words for a winner. */
  namesWinner = false;
  /** Likewise, for points. */
  namesPoints = false;
  /** By an object, or for a variable, by its label. */
  private readonly holders = new Map<unknown, Holder>();
  private readonly reader: CodeReader;
  private readonly script: string | undefined;
  private readonly waiting: [value: unknown, label: string][] = [];
  private readonly spent = { functions: 0, entries: 0 };

  constructor(reader: CodeReader, run: AnyFunction) {
    this.reader = reader;
    this.script = reader.scopeOf(run)?.script;
    this.add(run, "run");
    for (const [value, label] of this.waiting) this.lookInto(value as object, label);
  }

  /** The first variable that holds something else than it did before. What is only added to a cache does not count. */
  overwrittenSince(before: Surroundings): string | undefined {
    for (const [holder, { label, entries }] of this.holders) {
      const old = before.holders.get(holder)?.entries;
      if (old === undefined) continue;
      const isField = (key: unknown): boolean =>
        !(holder instanceof Map) && typeof key === "string" && NAME.test(key);
      for (const key of new Set([...old.keys(), ...entries.keys()]))
        if (!Object.is(old.get(key), entries.get(key)) && (old.get(key) !== undefined || isField(key)))
          return label;
    }
    return undefined;
  }

  /** The first variable whose content differs at all, whichever objects hold it. */
  differenceFrom(other: Surroundings): string | undefined {
    const [ours, theirs] = [this, other].map(({ holders }) => [...holders.values()]);
    const hashOf = (holder: Holder | undefined): number =>
      hashData(
        [...(holder?.entries ?? [])].flat().map((value) => (value === Object(value) ? 0 : String(value))),
      );
    return ours.find((holder, place) => hashOf(holder) !== hashOf(theirs[place]))?.label;
  }

  private add(value: unknown, label: string): void {
    if ((value !== Object(value) && typeof value !== "symbol") || this.constants.has(value)) return;
    this.constants.set(value, this.constants.size);
    if (typeof value === "symbol") this.mayHideFields = true;
    // Oddsmith's own functions keep nothing, and make only plain data.
    else if (!Object.hasOwn(value as object, "defineGame")) this.waiting.push([value, label]);
  }

  private hold(holder: unknown, label: string, entries: Holder["entries"]): void {
    this.holders.set(holder, { label, entries });
    this.spent.entries += entries.size;
    this.namesWinner ||= entries.has("won") || entries.has("winners");
    this.namesPoints ||= entries.has("points");
    for (const [key, value] of entries) {
      this.add(key, label);
      this.add(value, label);
    }
  }

  private lookInto(value: object, label: string): void {
    if (value instanceof WeakMap || value instanceof WeakSet) this.weak = label;
    if (typeof value === "function") this.follow(value as AnyFunction, label);
    else if (this.spent.entries >= MOST.entries) this.mayHideFields = true;
    else if (this.isOpen(value, label)) this.hold(value, label, entriesOf(value));
  }

  /** An instance of a package's class keeps what it likes. */
  private isOpen(value: object, label: string): boolean {
    const isCollection =
      value instanceof Map || value instanceof Set || Array.isArray(value) || ArrayBuffer.isView(value);
    if (isCollection || isPlainObject(value)) return true;
    const maker = Object.getPrototypeOf(value).constructor;
    if (typeof maker !== "function" || this.ownScopeOf(maker) === undefined) {
      this.mayHideFields = true;
      return false;
    }
    this.add(maker, label);
    return true;
  }

  private ownScopeOf(fn: AnyFunction): ReturnType<CodeReader["scopeOf"]> {
    const scope =
      this.spent.functions++ < MOST.functions && !isNative(fn) ? this.reader.scopeOf(fn) : undefined;
    return scope?.isUsersFile || scope?.script === this.script ? scope : undefined;
  }

  private follow(fn: AnyFunction, label: string): void {
    const scope = this.ownScopeOf(fn);
    const source = sourceOf(fn);
    this.mayHideFields ||= scope ? HIDING.test(source) : !isNative(fn);
    if (scope === undefined) return;
    this.namesWinner ||= /\b(won|winners)\b/.test(source);
    this.namesPoints ||= /\b(points|reward)\b/.test(source);
    if (fn.prototype && !/#[\w$]/.test(source)) this.openClasses.add(fn.prototype);
    this.hold(fn, label, new Map([...Object.entries(fn), ["prototype", fn.prototype]]));
    this.add(Object.getPrototypeOf(fn), label);
    for (const [name, line] of this.reader.outerNames(source)) {
      const found = scope.read(name);
      const variable = `${name} (line ${scope.line + line})`;
      if (found) this.hold(`${scope.script} ${variable}`, variable, new Map([[name, found.value]]));
    }
  }
}
