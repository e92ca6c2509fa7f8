// What a user's file can import under Node.

import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { type Exports, Modules, namespaceOf } from "@oddsmith/compiler";
import { usersCode } from "../code-reader.ts";
import { jitiFor, localFile, type Sources } from "./sources.ts";

const READERS = ["readFileSync", "readFile", "createReadStream", "open", "openSync"];

const pathOf = (location: string | URL): string =>
  String(location).startsWith("file:") ? fileURLToPath(location) : String(location);

function notingReads(real: Exports, dataFiles: Set<string>): Exports {
  const noting = READERS.filter((reader) => reader in real).map((reader) => [
    reader,
    (file: unknown, ...rest: unknown[]) => {
      const isForWriting = reader.startsWith("open") && typeof rest[0] === "string" && rest[0] !== "r";
      if ((typeof file === "string" || file instanceof URL) && !isForWriting) dataFiles.add(pathOf(file));
      return Reflect.apply(real[reader] as () => unknown, real, [file, ...rest]);
    },
  ]);
  return { ...real, ...Object.fromEntries(noting) };
}

/**
 * `oddsmith` is what importing "oddsmith" gives, whether or not the package is installed beside the file. `dataFiles`
 * gets the files that are read through node:fs.
 */
export function nodeModules(sources: Sources, oddsmith: Exports, dataFiles: Set<string>): Modules {
  /** Undefined for a package. */
  const builtIn = (specifier: string): Exports | undefined => {
    if (specifier === "oddsmith") return oddsmith;
    if (!isBuiltin(specifier)) return undefined;
    const real: Exports = createRequire(import.meta.url)(specifier);
    switch (specifier.replace(/^node:/, "")) {
      case "module":
        return { ...real, createRequire: (from: string | URL) => modules.requireFrom(pathOf(from)) };
      case "fs":
        return {
          ...notingReads(real, dataFiles),
          promises: notingReads(real.promises as Exports, dataFiles),
        };
      case "fs/promises":
        return notingReads(real, dataFiles);
      default:
        return real;
    }
  };
  const modules: Modules = new Modules({
    codeOf: (path, isAsync) => sources.compile(path, isAsync).code,
    locate: localFile,
    require: (specifier, path) => builtIn(specifier) ?? jitiFor(path, { oddsmith })(specifier),
    import: async (specifier, path) => {
      const own = builtIn(specifier) ?? (await jitiFor(path, { oddsmith }).import<Exports>(specifier));
      return "default" in Object(own) ? own : namespaceOf(own);
    },
    evaluate: (expression, filename) => {
      usersCode.add(expression);
      return runInThisContext(expression, { filename, displayErrors: false });
    },
    metaOf: (filename) => ({
      url: pathToFileURL(filename).href,
      filename,
      dirname: dirname(filename),
      env: process.env,
      resolve: (specifier: string) => jitiFor(filename).esmResolve(specifier),
    }),
    requireFields: createRequire,
  });
  return modules;
}
