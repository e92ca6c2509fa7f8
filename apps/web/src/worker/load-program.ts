// Runs a user's game from its text. Types are stripped line for line, so a stack trace has the lines of the editor.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type CheckOptions, checkGame } from "@oddsmith/catalog";
import { type GivenGame, type Host, type LoadedFile, messageOf, OddsmithError } from "@oddsmith/engine";
import * as author from "@oddsmith/engine/author";
import type { Program, SourceFile } from "../protocol.ts";
import { ENTRY_URL, lineOf, noteEntry } from "./failure.ts";
import { BadSyntax, stripTypes } from "./strip-types.ts";

type Exports = Record<string, unknown>;

/** As the command hashes files, so that both play the same games from a seed. */
function hashOfTexts(texts: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(texts))));
}

function compiled({ name, text }: SourceFile): string {
  if (/\.json$/i.test(name)) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
  return stripTypes(text);
}

export async function loadProgram(program: Program, host: Host): Promise<LoadedFile> {
  const [{ name, text }] = program;
  const oddsmith = {
    ...author,
    checkGame: (game: GivenGame, options?: CheckOptions) => checkGame(host, game, options),
  };
  const modules = new Map<number, { exports: Exports }>();
  const run = (place: number): unknown => {
    const module = { exports: {} };
    const require = (specifier: string): unknown => {
      const linked = program[place].links?.[specifier];
      if (specifier === "oddsmith") return oddsmith;
      if (typeof linked !== "number")
        throw new Error(`it imports "${specifier}", and in a browser there is only "oddsmith"`);
      if (!modules.has(linked)) run(linked);
      return modules.get(linked)?.exports;
    };
    const url = place === 0 ? ENTRY_URL : `imported-${place}`;
    const code = `(${place === 0 ? "async " : ""}function (exports, require, module) { ${compiled(program[place])}\n})\n//# sourceURL=${url}`;
    modules.set(place, module);
    // biome-ignore lint/security/noGlobalEval: running a user's code is this worker's job.
    return globalThis.eval(code)(module.exports, require, module);
  };

  noteEntry(text);
  const { random } = Math;
  Math.random = (): never => {
    throw new Error("it calls Math.random, which no seed repeats; use draw() instead");
  };
  try {
    await run(0);
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, "");
    throw Object.assign(new OddsmithError(`${name} does not load: ${cause}.`), {
      line: modules.size === 0 && error instanceof BadSyntax ? error.line : lineOf(error),
    });
  } finally {
    Math.random = random;
  }
  const exports = modules.get(0)?.exports ?? {};
  const exported = exports.__esModule || Object.keys(exports).length === 0 ? exports.default : exports;
  if (exported === undefined)
    throw new OddsmithError(`${name} has no default export. Write "export default" before the game.`);
  return {
    file: { name, path: name, hash: hashOfTexts(program.map((file) => file.text)) },
    exported,
    inputs: [],
    dataHash: hashOfTexts([]),
  };
}
