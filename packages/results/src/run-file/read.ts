import { isRecord, messageOf, OddsmithError } from "@oddsmith/engine";
import { standardDeviationOf } from "../statistics/sample.ts";
import { pointsOf } from "../tally/tally.ts";
import { runContradiction } from "./contradictions.ts";
import { RUN_FORMAT, RUN_VERSION, type Run } from "./run.ts";
import { runSchema } from "./schema.ts";

export { tallyContradiction } from "./contradictions.ts";

/** UTF-8 or UTF-16, with or without a byte order mark. JSON starts with ASCII, so a zero byte tells. */
function decoderFor(bytes: Uint8Array): TextDecoder {
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8", {
    fatal: !(bigEndian || littleEndian),
  });
}

function unusable(
  name: string,
  cause: string,
  fix = "Simulate again, and save the run anew.",
): OddsmithError {
  return new OddsmithError(`${name} ${cause}. ${fix}`);
}

/** The text without a byte order mark. `partial` allows it to end within a character. */
function textOf(bytes: Uint8Array, name: string, partial: boolean): string {
  let text: string;
  try {
    text = decoderFor(bytes).decode(bytes, { stream: partial }).trim();
  } catch {
    throw unusable(name, "is not UTF-8 or UTF-16 text", "If it is a run file, save it as UTF-8.");
  }
  if (text !== "" && !text.startsWith("{"))
    throw unusable(name, "is not a run file: it is not JSON that begins with {");
  return text;
}

/** Refuses a file by its first bytes, before the rest is read. */
export function checkOpening(bytes: Uint8Array, name: string): void {
  if (bytes.length >= 4) textOf(bytes.subarray(0, 1024), name, true);
}

/** Reads a run file of any released version. `name` is for messages. */
export function readRun(bytes: Uint8Array, name: string): Run {
  const text = textOf(bytes, name, false);
  if (text === "") throw unusable(name, "is empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw unusable(name, `is truncated or damaged: it is not valid JSON (${messageOf(error)})`);
  }
  return checkRun(json, name);
}

export function checkRun(json: unknown, name: string): Run {
  if (!isRecord(json) || json.format !== RUN_FORMAT)
    throw unusable(name, `is not a run file: its "format" is not "${RUN_FORMAT}"`);
  if (typeof json.version === "number" && json.version > RUN_VERSION) {
    throw unusable(
      name,
      `is a run file of version ${json.version}, newer than this Oddsmith reads (${RUN_VERSION})`,
      "Upgrade Oddsmith.",
    );
  }
  const { data, error } = runSchema.safeParse(json);
  if (error)
    throw unusable(
      name,
      `is not a valid run file: at ${error.issues[0].path.join(".")}: ${error.issues[0].message}`,
    );
  const results = data.results.map((row) => ({
    ...row,
    standardDeviation: row.standardDeviation ?? standardDeviationOf(pointsOf(row.tally)),
  }));
  const run = { ...data, results };
  const contradiction = runContradiction(run);
  if (contradiction) throw unusable(name, `contradicts itself: ${contradiction}`);
  return run;
}
