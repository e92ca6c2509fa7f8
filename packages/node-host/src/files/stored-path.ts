// Run files are shared, so they hold no absolute path, which would give away a user's name.
import { homedir } from "node:os";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** From `folder`, as "./game.ts" or "../game.ts", or as "~/game.ts" where that way would lead in through the home folder. */
export function storedPath(path: string, folder: string): string {
  const entersHome = isWithin(homedir(), path) && !isWithin(homedir(), folder);
  const way = relative(entersHome ? homedir() : folder, path);
  // Windows has no way from one drive to another.
  const parts = isAbsolute(way) ? [basename(path)] : way.split(sep);
  return [...(entersHome ? ["~"] : parts[0] === ".." ? [] : ["."]), ...parts].join("/");
}

export function pathOfStored(stored: string, folder: string): string {
  return stored.startsWith("~/") ? join(homedir(), stored.slice(2)) : resolve(folder, stored);
}
