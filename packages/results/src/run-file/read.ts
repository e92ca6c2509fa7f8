import { isRecord, messageOf, OddsmithError } from "@oddsmith/engine";
import { runContradiction } from "./contradictions.ts";
import { RUN_FORMAT, RUN_VERSION, type Run } from "./run.ts";
import { runSchema } from "./schema.ts";

export { tallyContradiction } from "./contradictions.ts";

/** UTF-8 or UTF-16, with or without a byte order mark. JSON starts with ASCII, so a zero byte tells. */
function decode(bytes: Uint8Array): string {
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const evenBytes = (): Buffer => Buffer.from(bytes.subarray(0, bytes.length & ~1));
  if (bigEndian || littleEndian) return (bigEndian ? evenBytes().swap16() : evenBytes()).toString("utf16le");
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

function unusable(
  name: string,
  cause: string,
  fix = 'Write it again with "oddsmith simulate --out FILE".',
): OddsmithError {
  return new OddsmithError(`${name} ${cause}. ${fix}`);
}

/** Reads a run file of any released version. `name` is for messages. */
export function readRun(bytes: Uint8Array, name: string): Run {
  let text: string;
  try {
    // Trimming also drops a byte order mark.
    text = decode(bytes).trim();
  } catch {
    throw unusable(name, "is not UTF-8 or UTF-16 text", "If it is a run file, save it as UTF-8.");
  }
  if (text === "") throw unusable(name, "is empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw unusable(
      name,
      text.startsWith("{")
        ? `is truncated or damaged: it is not valid JSON (${messageOf(error)})`
        : "is not a run file: it is not JSON",
    );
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
  const contradiction = runContradiction(data);
  if (contradiction) throw unusable(name, `contradicts itself: ${contradiction}`);
  return data;
}
