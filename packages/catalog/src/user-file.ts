// Loading a user's game or strategy file. It is imported on demand, because jiti is slow to load.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  defineGame,
  dice,
  draw,
  isRecord,
  messageOf,
  OddsmithError,
  range,
  type UserFile,
  weighted,
} from "@oddsmith/engine";
import { createJiti, type Jiti } from "jiti";
import { checkGame } from "./check-game.ts";
import { hashOfTexts } from "./hash.ts";

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]+)["']/g;

function jitiFor(path: string): Jiti {
  return createJiti(path, {
    // What `import { ... } from "oddsmith"` gives, whether or not the package is installed beside the file.
    virtualModules: { oddsmith: { checkGame, defineGame, dice, draw, OddsmithError, range, weighted } },
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
  });
}

/** Line ends and byte order marks differ between machines, and change nothing. */
function readSource(path: string): string {
  const bytes = readFileSync(path);
  return bytes
    .toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8")
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n");
}

/** The text of a file and of the local files that it imports, by path. */
function sourcesOf(path: string): Map<string, string> {
  const sources = new Map([[path, readSource(path)]]);
  for (const [importer, text] of sources) {
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const url = jitiFor(importer).esmResolve(specifier, { try: true });
      if (url) sources.set(fileURLToPath(url), readSource(fileURLToPath(url)));
    }
  }
  return sources;
}

/** Finds a file, and hashes it with the local files that it imports. It runs none of them. */
export function identifyFile(name: string, location: string): UserFile {
  try {
    const path = realpathSync(location);
    if (!statSync(path).isFile()) throw new Error("it is not a file");
    return { name, path, hash: hashOfTexts([...sourcesOf(path).values()]) };
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === "ENOENT" ? "there is no such file" : messageOf(error);
    throw new OddsmithError(`Cannot read ${name}: ${cause}. Check the path.`);
  }
}

let loading: Promise<unknown> = Promise.resolve();

/** Runs the file, and returns its default export. Files load one at a time, since each replaces Math.random. */
export function runFile(file: UserFile): Promise<unknown> {
  const run = (): Promise<unknown> => evaluateFile(file);
  loading = loading.then(run, run);
  return loading;
}

async function evaluateFile({ name, path }: UserFile): Promise<unknown> {
  const { random } = Math;
  const own = [...sourcesOf(path).keys()];
  // A number drawn as the files load would differ from thread to thread. Libraries may still draw theirs.
  Math.random = (): number => {
    const caller = new Error().stack?.split("\n")[2] ?? "";
    const culprit = own.find(
      (file) => caller.includes(`${file}:`) || caller.includes(`${pathToFileURL(file)}:`),
    );
    if (culprit)
      throw new Error(`${basename(culprit)} calls Math.random, which no seed repeats; use draw() instead`);
    return random();
  };
  let exports: unknown;
  try {
    exports = await jitiFor(path).evalModule(readSource(path), {
      filename: path,
      async: true,
      forceTranspile: true,
    });
  } catch (error) {
    const cause = messageOf(error)
      .replace(/\nRequire stack:.*/s, "")
      .replace(/\s+/g, " ")
      .trim();
    throw new OddsmithError(
      `${name} does not load: ${cause.replace(/^ParseError:/, "syntax error:")}. Fix the file and try again.`,
    );
  } finally {
    Math.random = random;
  }
  // The second form is CommonJS: module.exports = ...
  const isCommonJs =
    typeof exports === "function" ||
    (isRecord(exports) && !exports.__esModule && Object.keys(exports).length > 0);
  const exported = isCommonJs ? exports : (exports as { default?: unknown }).default;
  if (exported === undefined)
    throw new OddsmithError(
      `${name} has no default export. Write "export default" before the game or strategy.`,
    );
  return exported;
}
