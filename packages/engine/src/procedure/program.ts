// A game's functions, and the resumable copies of those that have been seen to draw or to ask. The rest are called as they are.
import type { AnyFunction, CodeReader, Scope, Site, Variable } from "./code-reader.ts";
import { GAME } from "./driver.ts";
import { isWrittenOut } from "./list-methods.ts";
import { isNative, Surroundings, sourceOf } from "./surroundings.ts";

/** A site of one function. */
export interface Place extends Site {
  readonly id: number;
  readonly code: Code;
  /** Its place among that function's sites. */
  readonly site: number;
}

export interface Code {
  /** Begins the function, or with a site from 0, goes on from there with the variables that begin at `saved[from]`. */
  resume: (
    fn: unknown,
    boxes: readonly unknown[] | undefined,
    self: unknown,
    args: readonly unknown[] | undefined,
    site: number,
    saved: readonly unknown[] | undefined,
    from: number,
  ) => unknown;
  places: readonly Place[];
  makers: readonly Maker[];
  readonly isClosure: boolean;
  /** A variable, as a message names it. */
  readonly labelOf: (variable: Variable) => string;
}

/** What all the closures from one place in a function share. */
export interface Maker {
  readonly id: number;
  readonly boxes: readonly string[];
  readonly scope: Pick<Scope, "line" | "read">;
  readonly owner: string;
}

/** A function that a resumable one has made. */
export interface Closure {
  readonly maker: Maker;
  readonly boxes: readonly unknown[];
}

/** The fields of a record, in order. Each leads on to those that have one field more, and remembers which was asked for last. */
interface Shape {
  readonly id: number;
  readonly keys: readonly string[];
  readonly next: Map<string, Shape>;
  latestKey: string | undefined;
  latest: Shape | undefined;
}

export const CLOSURE = Symbol("closure");

export function closureOf(fn: unknown): Closure | undefined {
  return (fn as { [CLOSURE]?: Closure })[CLOSURE];
}

/** Short texts are digested as a number. */
const WORDS = { most: 5000, longest: 24 };
const NOTHING_OUTSIDE: Maker["scope"] = { line: 0, read: () => undefined };

export class Program {
  readonly surroundings: Surroundings;
  /** Whether every function is to be resumable, since one that is called as it is may return a closure that cannot be saved. */
  resumesAll = false;
  /** The Sets and Maps whose order the game never sees. */
  readonly unordered = new WeakSet<object>();
  private readonly reader: CodeReader;
  private readonly run: AnyFunction;
  private readonly runtime: unknown;
  /** By function or by maker. Null for one that cannot be resumed. */
  private readonly codes = new WeakMap<object, Code | null>();
  private readonly constants: Map<unknown, number>;
  private readonly classes = new Map<unknown, number | undefined>();
  private readonly words = new Map<string, number>();
  private readonly shapes: Shape[] = [];
  private ids = 0;

  /** `runtime` is what the resumable functions call. */
  constructor(reader: CodeReader, definition: { readonly run?: AnyFunction }, runtime: unknown) {
    this.reader = reader;
    this.run = definition.run as AnyFunction;
    this.runtime = runtime;
    this.surroundings = this.survey();
    this.constants = new Map(this.surroundings.constants);
    for (const own of [definition, GAME, ...Object.values(GAME)])
      this.constants.set(own, this.constants.size);
  }

  /** The surroundings as they are now. */
  survey(): Surroundings {
    return new Surroundings(this.reader, this.run);
  }

  /** Undefined for what a game has made. A bound function looks native, and holds what it was given. */
  constantOf(value: unknown): number | undefined {
    const known = this.constants.get(value);
    if (known !== undefined || typeof value !== "function" || closureOf(value)) return known;
    if (!isNative(value) || !/^(?!bound )./.test(value.name)) return undefined;
    return this.constants.set(value, this.constants.size).get(value);
  }

  /** From 3, for a class whose instances show all that they hold. */
  classOf(prototype: object): number | undefined {
    if (!this.classes.has(prototype)) {
      let above = prototype;
      while (this.surroundings.openClasses.has(above)) above = Object.getPrototypeOf(above);
      this.classes.set(prototype, above === Object.prototype ? 3 + this.classes.size : undefined);
    }
    return this.classes.get(prototype);
  }

  /** `kind` stands for the record's prototype, and is 1 for an array. */
  shapeOf(record: object, kind: number): Shape {
    let node =
      this.shapes[kind] ??
      this.addShape([], (root) => {
        this.shapes[kind] = root;
      });
    const keys = Object.keys(record);
    if (kind === 1) keys.push("length");
    for (let at = 0; at < keys.length; at++) {
      const { next } = node;
      const key = keys[at];
      if (node.latestKey !== key) {
        node.latestKey = key;
        node.latest = next.get(key) ?? this.addShape(keys.slice(0, at + 1), (shape) => next.set(key, shape));
      }
      node = node.latest as Shape;
    }
    return node;
  }

  private addShape(keys: string[], keep: (shape: Shape) => void): Shape {
    const shape = { id: this.ids++, keys, next: new Map(), latestKey: undefined, latest: undefined };
    keep(shape);
    return shape;
  }

  wordOf(text: string): number | undefined {
    const { words } = this;
    if (text.length > WORDS.longest) return undefined;
    return words.get(text) ?? (words.size < WORDS.most ? words.set(text, words.size).get(text) : undefined);
  }

  codeOf(fn: AnyFunction): Code | undefined {
    const holder = closureOf(fn)?.maker ?? fn;
    const code = this.codes.get(holder);
    if (code !== undefined || !this.resumesAll) return code ?? undefined;
    this.learn(fn);
    return this.codes.get(holder) ?? undefined;
  }

  /** Makes a function resumable. Returns whether that has changed anything. */
  learn(fn: AnyFunction): boolean {
    const maker = closureOf(fn)?.maker;
    if (this.codes.has(maker ?? fn)) return false;
    const code = this.compile(fn, maker);
    this.codes.set(maker ?? fn, code ?? null);
    return code !== undefined;
  }

  private compile(fn: AnyFunction, maker: Maker | undefined): Code | undefined {
    if (isNative(fn)) return undefined;
    const scope = maker?.scope ?? (isWrittenOut(fn) ? NOTHING_OUTSIDE : this.reader.scopeOf(fn));
    const compiled = scope && this.reader.resumable(sourceOf(fn), maker?.boxes ?? []);
    if (!(scope && compiled)) return undefined;
    const owner = maker?.owner ?? (fn === this.run || fn.name === "" ? "" : ` in ${fn.name}()`);
    const labelOf = ({ name = "a value that is being worked out", line }: Variable): string =>
      scope === NOTHING_OUTSIDE
        ? `the list that ${fn.name}() goes through or makes`
        : `${name} (line ${scope.line + line}${owner})`;
    const code: Code = {
      resume: () => undefined,
      places: [],
      makers: [],
      isClosure: maker !== undefined,
      labelOf,
    };
    code.places = compiled.sites.map(({ variables, bearing }, site) => ({
      variables,
      bearing,
      site,
      code,
      id: this.ids++,
    }));
    const read: Scope["read"] = (name) => scope.read(name) ?? (name === fn.name ? { value: fn } : undefined);
    code.makers = compiled.closures.map(({ line, boxes }) => ({
      id: this.ids++,
      boxes,
      owner,
      scope: { line: scope.line + line, read },
    }));
    const outer = compiled.outer.filter((name) => scope.read(name));
    const make = new Function("$runtime", "$code", ...outer, compiled.body);
    code.resume = make(this.runtime, code, ...outer.map((name) => scope.read(name)?.value));
    return code;
  }
}
