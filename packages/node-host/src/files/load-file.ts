import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { defaultExportOf, libraryFor } from "@oddsmith/catalog";
import { type Host, type LoadedFile, messageOf, OddsmithError } from "@oddsmith/engine";
import { causeOf } from "@oddsmith/engine/common";
import { nodeModules } from "./modules.ts";
import { hashOfFiles, Sources } from "./sources.ts";
import { noteLoading } from "./stray-error.ts";

let loading: Promise<unknown> = Promise.resolve();

/** Runs a user's game or strategy file. Files load one at a time, since each replaces Math.random. */
export function loadFile(host: Host, name: string, location: string): Promise<LoadedFile> {
  const load = (): Promise<LoadedFile> => loadAlone(host, name, location);
  const loaded = loading.then(load, load);
  loading = loaded;
  return loaded;
}

function read(name: string, location: string): { path: string; sources: Sources } {
  try {
    const path = realpathSync(location);
    if (!statSync(path).isFile()) throw new Error("it is not a file");
    return { path, sources: new Sources(path) };
  } catch (error) {
    if (error instanceof OddsmithError) throw error;
    const cause = causeOf(error);
    throw new OddsmithError(`Cannot read ${name}: ${cause}. Check the path.`);
  }
}

/** A number drawn as the files load would differ from thread to thread. Libraries may still draw theirs. */
async function withoutMathRandom<Value>(sources: Sources, work: () => Promise<Value>): Promise<Value> {
  const { random } = Math;
  Math.random = (): number => {
    const caller = new Error().stack?.split("\n")[2] ?? "";
    const culprit = sources.paths.find((path) => caller.includes(`${path}:`));
    if (culprit)
      throw new Error(`${basename(culprit)} calls Math.random, which no seed repeats; use draw() instead`);
    return random();
  };
  try {
    return await work();
  } finally {
    Math.random = random;
  }
}

/** Rejects where nothing is left that could settle the promise, and the process would end without a word. */
function settled<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onIdle = (): void => reject(new Error("it awaits something that never finishes"));
    process.once("beforeExit", onIdle);
    promise.then(resolve, reject).finally(() => process.off("beforeExit", onIdle));
  });
}

/** The innermost line of the user's own files that an error came through. */
function placeOf(error: unknown, { paths }: Sources): string {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n    at ").slice(1) : [];
  for (const frame of frames) {
    const path = paths.find((own) => frame.includes(`${own}:`));
    if (path) return ` (${basename(path)}:${Number.parseInt(frame.split(`${path}:`)[1], 10)})`;
  }
  return "";
}

async function loadAlone(host: Host, name: string, location: string): Promise<LoadedFile> {
  const { path, sources } = read(name, location);
  noteLoading(name, sources.paths);
  const dataFiles = new Set<string>();
  const modules = nodeModules(sources, libraryFor(host), dataFiles);
  const exports = await withoutMathRandom(sources, () => settled(modules.import(path))).catch(
    (error: unknown) => {
      const cause = messageOf(error)
        .replace(/\nRequire stack:.*/s, "")
        .replace(/\s+/g, " ")
        .trim();
      throw new OddsmithError(
        `${name} does not load: ${cause}${placeOf(error, sources)}. Fix the file and try again.`,
      );
    },
  );
  return {
    file: { name, path, hash: sources.hash },
    exported: defaultExportOf(exports, name),
    dataHash: hashOfFiles([...dataFiles]),
    inputs: [...sources.paths, ...dataFiles],
  };
}
