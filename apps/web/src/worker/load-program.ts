// Runs a user's game from its text, with nothing to import but "oddsmith" and its own files.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { defaultExportOf, libraryFor } from "@oddsmith/catalog";
import { BadSyntax, compile, Modules, namespaceOf } from "@oddsmith/compiler";
import { type Host, type LoadedFile, messageOf, OddsmithError } from "@oddsmith/engine";
import type { Program } from "../protocol.ts";
import { ENTRY_URL, lineOf, noteEntry } from "./failure.ts";

/** As the command hashes files, so that both play the same games from a seed. */
function hashOfTexts(texts: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(texts))));
}

/** Each file is known by its place in the program. */
function modulesOf(program: Program, host: Host): Modules {
  const oddsmith = libraryFor(host);
  const require = (specifier: string): unknown => {
    if (specifier === "oddsmith") return oddsmith;
    throw new Error(`it imports "${specifier}", and in a browser there is only "oddsmith"`);
  };
  return new Modules({
    codeOf: (place, isAsync) => compile(program[+place].name, program[+place].text, isAsync).code,
    locate: (specifier, place) => {
      const linked = program[+place].links?.[specifier];
      return typeof linked === "number" ? `${linked}` : undefined;
    },
    require,
    // It throws at once, so that the stack has the line of the import.
    import: (specifier) => Promise.resolve(namespaceOf(require(specifier))),
    evaluate: (expression, place) =>
      // biome-ignore lint/security/noGlobalEval: running a user's code is this worker's job.
      globalThis.eval(`${expression}\n//# sourceURL=${place === "0" ? ENTRY_URL : `imported-${place}`}`),
    metaOf: (place) => ({ url: `file:///${encodeURIComponent(program[+place].name)}` }),
  });
}

export async function loadProgram(program: Program, host: Host): Promise<LoadedFile> {
  const [{ name, text }] = program;
  noteEntry(text);
  const { random } = Math;
  Math.random = (): never => {
    throw new Error("it calls Math.random, which no seed repeats; use draw() instead");
  };
  const exports = await modulesOf(program, host)
    .import("0")
    .catch((error: unknown) => {
      throw Object.assign(
        new OddsmithError(`${name} does not load: ${messageOf(error).replace(/\.$/, "")}.`),
        {
          line: error instanceof BadSyntax && error.file === name ? error.line : lineOf(error),
        },
      );
    })
    .finally(() => {
      Math.random = random;
    });
  return {
    file: { name, path: name, hash: hashOfTexts(program.map((file) => file.text)) },
    exported: defaultExportOf(exports, name),
    inputs: [],
    dataHash: hashOfTexts([]),
  };
}
