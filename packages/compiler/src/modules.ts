// Runs a user's files, afresh for every load, so that an edit is never hidden by a cache.
import { PARAMETERS } from "./compile.ts";

export type Exports = Record<string, unknown>;

/** Where the files are, and what else there is to import. A file is known by its path, or by any text that stands for that. */
export interface Platform {
  readonly codeOf: (file: string, isAsync: boolean) => string;
  /** Undefined for what is not one of the user's files. */
  readonly locate: (specifier: string, importer: string) => string | undefined;
  /** These two give whatever else there is, or throw. */
  readonly require: (specifier: string, importer: string) => unknown;
  readonly import: (specifier: string, importer: string) => Promise<unknown>;
  /** The value of an expression, whose lines a stack trace gives as those of the file. */
  readonly evaluate: (expression: string, file: string) => unknown;
  /** `import.meta`, and what the file's `require` has as its fields. */
  readonly metaOf: (file: string) => { url: string; filename?: string; dirname?: string };
  readonly requireFields?: (file: string) => object;
}

interface Module {
  exports: Exports;
  /** Settles once its top-level awaits have. */
  running?: Promise<void>;
  /** The modules that it has imported, and so may be waiting for. */
  readonly imports: Set<Module>;
}

/** What `import` gives for a module. That of CommonJS or JSON has its exports as the default. */
export function namespaceOf(exports: unknown): Exports {
  if ((exports as Exports | undefined)?.__esModule) return exports as Exports;
  return { ...(typeof exports !== "string" && (exports as Exports)), default: exports };
}

function leadsTo(from: Module, to: Module): boolean {
  const reached = new Set([from]);
  for (const module of reached) for (const next of module.imports) reached.add(next);
  return reached.has(to);
}

export class Modules {
  private readonly platform: Platform;
  private readonly modules = new Map<string, Module>();

  constructor(platform: Platform) {
    this.platform = platform;
  }

  async import(file: string, importer?: Module): Promise<Exports> {
    const module = this.modules.get(file) ?? this.run(file, true, importer);
    // Within a cycle, a module gets what the other has exported so far.
    if (!(importer && leadsTo(module, importer))) {
      importer?.imports.add(module);
      await module.running;
    }
    return namespaceOf(module.exports);
  }

  requireFrom(file: string): (specifier: string) => unknown {
    const { platform } = this;
    const require = (specifier: string): unknown => {
      const local = platform.locate(specifier, file);
      return local === undefined
        ? platform.require(specifier, file)
        : (this.modules.get(local) ?? this.run(local, false)).exports;
    };
    return Object.assign(require, platform.requireFields?.(file));
  }

  private run(file: string, isAsync: boolean, importer?: Module): Module {
    const { platform } = this;
    const code = platform.codeOf(file, isAsync);
    const module: Module = { exports: {}, imports: new Set() };
    this.modules.set(file, module);
    importer?.imports.add(module);
    const require = this.requireFrom(file);
    const importLater = (specifier: string): Promise<unknown> => {
      const local = platform.locate(specifier, file);
      return local === undefined ? platform.import(specifier, file) : this.import(local, module);
    };
    const importNow = isAsync ? importLater : (specifier: string): Exports => namespaceOf(require(specifier));
    const body = platform.evaluate(`(${isAsync ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`, file);
    const meta = platform.metaOf(file);
    const { exports } = module;
    module.running = Reflect.apply(body as () => Promise<void>, exports, [
      exports,
      require,
      module,
      meta.filename,
      meta.dirname,
      importNow,
      importLater,
      meta,
    ]);
    return module;
  }
}
