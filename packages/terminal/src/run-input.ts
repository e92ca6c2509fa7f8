import { createReadStream, statSync } from "node:fs";
import { LIMITS, OddsmithError } from "@oddsmith/engine";
import { causeOf, grouped } from "@oddsmith/engine/common";

const ZEROS = Buffer.alloc(4);

/** Reads the JSON of a run file, which is yet to be checked. "-" is stdin. */
export async function readRunFile(path: string): Promise<{ name: string; json: unknown }> {
  const name = path === "-" ? "stdin" : path;
  const checkSize = (bytes: number): void => {
    if (bytes <= LIMITS.runFileBytes) return;
    throw new OddsmithError(
      `${name} is too large: the limit for a run file is ${grouped(LIMITS.runFileBytes / 1e6)} MB. Check that it is the right file.`,
    );
  };
  const { parseJson } = await import("@oddsmith/results/read");
  const chunks: Buffer[] = [];
  try {
    if (path !== "-") checkSize(statSync(path).size);
    let bytes = 0;
    for await (const chunk of path === "-"
      ? process.stdin
      : createReadStream(path, { highWaterMark: 2 ** 20 })) {
      // No text has four zero bytes in a row. A file that a crash left half written often has.
      if (chunk.includes(ZEROS))
        throw new OddsmithError(
          `${name} is damaged, or is not a run file: it holds zero bytes. Check that it is the right file.`,
        );
      bytes += chunk.length;
      checkSize(bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof OddsmithError
      ? error
      : new OddsmithError(`Cannot read ${name}: ${causeOf(error)}. Give the path of a run file.`);
  }
  return { name, json: parseJson(Buffer.concat(chunks), name) };
}
