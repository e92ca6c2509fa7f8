// Runs a user's local files. Node would keep each in its cache for the life of the process, and go on running
// it after an edit, so they are run here, afresh for every load. Installed packages are left to Node.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { jitiFor, localFile, type Sources } from "./sources.ts";

type Exports = Record<string, unknown>;

interface Module {
  exports: Exports;
  /** Settles once its top-level awaits have. */
  running?: Promise<void>;
  /** The modules that it has imported, and so may be waiting for. */
  readonly imports: Set<Module>;
}

/** The names that jiti's compiled code uses. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";
const READERS = ["readFileSync", "readFile", "createReadStream", "open", "openSync"];

const pathOf = (location: string | URL): string =>
  String(location).startsWith("file:") ? fileURLToPath(location) : String(location);

/** jiti turns a syntax error into an export. */
function exportsOf({ exports }: Module): Exports {
  const error = exports?.__JITI_ERROR__ as Record<string, string> | undefined;
  if (error === undefined) return exports;
  throw new Error(`syntax error: ${error.message.trim()} ${error.filename}:${error.line}:${error.column}`);
}

/** What `import` gives for a module. That of CommonJS or JSON has its exports as the default. */
function namespaceOf(exports: Exports): Exports {
  return exports?.__esModule ? exports : { ...(typeof exports !== "string" && exports), default: exports };
}

function leadsTo(from: Module, to: Module): boolean {
  const reached = new Set([from]);
  for (const module of reached) for (const next of module.imports) reached.add(next);
  return reached.has(to);
}

export class Modules {
  /** The files that were read through node:fs. */
  readonly dataFiles = new Set<string>();
  private readonly sources: Sources;
  private readonly oddsmith: Exports;
  private readonly modules = new Map<string, Module>();

  /** `oddsmith` is what importing "oddsmith" gives, whether or not the package is installed beside the file. */
  constructor(sources: Sources, oddsmith: Exports) {
    this.sources = sources;
    this.oddsmith = oddsmith;
  }

  async import(path: string, importer?: Module): Promise<Exports> {
    const module = this.modules.get(path) ?? this.run(path, true, importer);
    // Within a cycle, a module gets what the other has exported so far.
    if (!(importer && leadsTo(module, importer))) {
      importer?.imports.add(module);
      await module.running;
    }
    return namespaceOf(exportsOf(module));
  }

  private run(path: string, async: boolean, importer?: Module): Module {
    const module: Module = { exports: {}, imports: new Set() };
    const { code } = this.sources.compile(path, async);
    this.modules.set(path, module);
    importer?.imports.add(module);
    const jiti = jitiFor(path, { oddsmith: this.oddsmith });
    const importFrom = async (specifier: string): Promise<unknown> => {
      const own = this.standIn(specifier);
      if (own) return namespaceOf(own);
      const local = localFile(specifier, path);
      return local ? this.import(local, module) : jiti.import(specifier);
    };
    const run = runInThisContext(`(${async ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`, {
      filename: path,
      displayErrors: false,
    });
    module.running = run.call(
      module.exports,
      module.exports,
      this.requireFrom(path),
      module,
      path,
      dirname(path),
      importFrom,
      jiti.esmResolve,
    );
    return module;
  }

  private requireFrom(path: string): NodeJS.Require {
    const require = (specifier: string): unknown => {
      const own = this.standIn(specifier);
      const local = own ? undefined : localFile(specifier, path);
      if (local === undefined) return own ?? jitiFor(path, { oddsmith: this.oddsmith })(specifier);
      return exportsOf(this.modules.get(local) ?? this.run(local, false));
    };
    return Object.assign(require, createRequire(path));
  }

  /** The modules that a user's file gets our own version of. */
  private standIn(specifier: string): Exports | undefined {
    const name = specifier.replace(/^node:/, "");
    if (specifier === "oddsmith") return this.oddsmith;
    if (name !== "module" && name !== "fs" && name !== "fs/promises") return undefined;
    const real: Exports = createRequire(import.meta.url)(name);
    if (name === "module")
      return { ...real, createRequire: (from: string | URL) => this.requireFrom(pathOf(from)) };
    return name === "fs"
      ? { ...this.notingReads(real), promises: this.notingReads(real.promises as Exports) }
      : this.notingReads(real);
  }

  private notingReads(real: Exports): Exports {
    const noting = READERS.filter((reader) => reader in real).map((reader) => [
      reader,
      (file: unknown, ...rest: unknown[]) => {
        const isForWriting = reader.startsWith("open") && typeof rest[0] === "string" && rest[0] !== "r";
        if ((typeof file === "string" || file instanceof URL) && !isForWriting)
          this.dataFiles.add(pathOf(file));
        return Reflect.apply(real[reader] as () => unknown, real, [file, ...rest]);
      },
    ]);
    return { ...real, ...Object.fromEntries(noting) };
  }
}
