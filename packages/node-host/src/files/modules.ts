// Runs a user's local files. Node would keep each in its cache for the life of the process, and go on running
// it after an edit, so they are run here, afresh for every load. Installed packages are left to Node.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { isRecord } from "@oddsmith/engine";
import { jitiFor, localFile, type Sources } from "./sources.ts";

type Exports = Record<string, unknown>;

interface Module {
  exports: Exports;
}

/** The names that jiti's compiled code uses. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";
const READERS = ["readFileSync", "readFile", "createReadStream"];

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

export class Modules {
  /** The files that were read through node:fs. */
  readonly dataFiles: string[] = [];
  private readonly sources: Sources;
  private readonly oddsmith: Exports;
  private readonly modules = new Map<string, Module>();

  /** `oddsmith` is what importing "oddsmith" gives, whether or not the package is installed beside the file. */
  constructor(sources: Sources, oddsmith: Exports) {
    this.sources = sources;
    this.oddsmith = oddsmith;
  }

  async import(path: string): Promise<Exports> {
    if (!this.modules.has(path)) await this.run(path, true);
    return namespaceOf(exportsOf(this.modules.get(path) as Module));
  }

  private run(path: string, async: boolean): Promise<void> | undefined {
    const module = { exports: {} };
    const { code } = this.sources.compile(path, async);
    this.modules.set(path, module);
    const jiti = jitiFor(path);
    const importFrom = async (specifier: string): Promise<unknown> => {
      const own = this.standIn(specifier);
      if (own) return namespaceOf(own);
      const local = localFile(specifier, path);
      return local ? this.import(local) : jiti.import(specifier);
    };
    const run = runInThisContext(`(${async ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`, {
      filename: path,
      displayErrors: false,
    });
    return run.call(
      module.exports,
      module.exports,
      this.requireFrom(path),
      module,
      path,
      dirname(path),
      importFrom,
      jiti.esmResolve,
    );
  }

  private requireFrom(path: string): NodeJS.Require {
    const require = (specifier: string): unknown => {
      const own = this.standIn(specifier);
      const local = own ? undefined : localFile(specifier, path);
      if (local === undefined) return own ?? jitiFor(path)(specifier);
      if (!this.modules.has(local)) this.run(local, false);
      return exportsOf(this.modules.get(local) as Module);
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
    const noting = READERS.filter((reader) => reader in real).map((reader) => [
      reader,
      (file: string | URL, ...rest: unknown[]) => {
        if (this.dataFiles.length < 1000 && (typeof file === "string" || isRecord(file)))
          this.dataFiles.push(pathOf(file));
        return Reflect.apply(real[reader] as () => unknown, real, [file, ...rest]);
      },
    ]);
    return { ...real, ...Object.fromEntries(noting) };
  }
}
