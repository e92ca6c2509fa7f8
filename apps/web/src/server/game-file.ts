// A user's game as text for the page. Nothing here runs it.
import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { OddsmithError } from "@oddsmith/engine";
import { causeOf, grouped } from "@oddsmith/engine/common";
import { Sources } from "@oddsmith/node-host/sources";
import { type Program, WEB_LIMITS } from "../protocol.ts";

export interface GameFile {
  readonly program: Program;
  readonly paths: readonly string[];
}

export function readGameFile(name: string): GameFile {
  const tooLarge = new OddsmithError(
    `${name} is too large for a page: the limit is ${grouped(WEB_LIMITS.program)} characters, with the files that it imports. Use the other commands on it.`,
  );
  let files: Sources["files"];
  try {
    if (statSync(name).size > 4 * WEB_LIMITS.program) throw tooLarge;
    files = new Sources(realpathSync(name)).files;
  } catch (error) {
    throw error instanceof OddsmithError
      ? error
      : new OddsmithError(`Cannot read ${name}: ${causeOf(error)}. Check the path.`);
  }
  if (files.reduce((sum, { text }) => sum + text.length, 0) > WEB_LIMITS.program) throw tooLarge;
  return {
    program: files.map(({ path, text, links }) => ({ name: basename(path), text, links })),
    paths: files.map(({ path }) => path),
  };
}

/** Gives the game as it now is. While its file is away, as when an editor saves it, that is as it last was. */
export function following(name: string): () => Program {
  const stampOf = ({ paths }: GameFile): string =>
    paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs).join();
  let file = readGameFile(name);
  let stamp = stampOf(file);
  return () => {
    const now = stampOf(file);
    try {
      if (now !== stamp) [file, stamp] = [readGameFile(name), now];
    } catch (error) {
      if (!(error instanceof OddsmithError)) throw error;
    }
    return file.program;
  };
}
