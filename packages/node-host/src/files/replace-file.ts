import { closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { dirname } from "node:path";

/** On Windows, a rename fails with these while an editor, a virus scanner or a reader has the file open. */
const BUSY = ["EPERM", "EACCES", "EBUSY"];
const WAITS_IN_MILLISECONDS = [10, 20, 50, 100, 200, 400, 800];

/** Puts a finished draft in a file's place, so that the change also survives a power cut. */
export function replaceFile(draft: string, path: string): void {
  for (const wait of [...WAITS_IN_MILLISECONDS, undefined]) {
    try {
      renameSync(draft, path);
      break;
    } catch (error) {
      if (wait === undefined || !BUSY.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  let folder: number | undefined;
  try {
    folder = openSync(dirname(path), "r");
    fsyncSync(folder);
  } catch {
    // Windows and some network disks cannot sync a folder. The file is in place all the same.
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}
