import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isPolicyFile, type UserFile } from "@oddsmith/engine";
import { EXAMPLES } from "../examples.ts";
import { loadPolicy } from "./policy-file.ts";
import { Sources } from "./sources.ts";
import { pathOfStored } from "./stored-path.ts";

function isCopy(path: string, { name, hash }: UserFile): boolean {
  try {
    return (isPolicyFile(name) ? loadPolicy(name, path).file : new Sources(path)).hash === hash;
  } catch {
    return false;
  }
}

/**
 * Where a saved run's file lies now. It may have been copied or moved with the run, so the search begins beside
 * the run and in the folders above it. Nothing is run to tell whether it is the right one.
 */
export function findCopy(file: UserFile, runPath: string): UserFile {
  const folder = dirname(existsSync(runPath) ? realpathSync(runPath) : resolve(runPath));
  const saved = [
    EXAMPLES.get(file.name) ?? [],
    pathOfStored(file.path, folder),
    resolve(file.path),
    resolve(file.name),
  ].flat();
  const parts = file.path.split(/[\\/]/);
  const tails = [1, 2, 3].map((length) => parts.slice(-length).join("/"));
  const near = [".", "..", "../.."].flatMap((up) =>
    [file.name, ...tails].map((tail) => resolve(folder, up, tail)),
  );
  const copy = [...new Set([...near, ...saved])].find((path) => isCopy(path, file));
  // A file that imports by a computed name has its hash only once it has run.
  return { ...file, path: copy ?? [...saved, near[0]].find(existsSync) ?? saved[0] };
}
