// A user's game on its way through storage or a link.
import { grouped } from "@oddsmith/engine/common";
import { type Program, WEB_LIMITS } from "../../protocol.ts";
import { DAMAGED, LinkError } from "./route.ts";
import { unzipped } from "./unzip.ts";

export const TOO_LARGE = `The game is over the limit of ${grouped(WEB_LIMITS.program)} characters. Use the oddsmith command on it.`;

export function isTooLarge(program: Program): boolean {
  return program.reduce((sum, { text }) => sum + text.length, 0) > WEB_LIMITS.program;
}

/** Undefined if the text holds none. */
export function parseProgram(json: string): Program | undefined {
  try {
    const files: Program = JSON.parse(json);
    const isValid =
      files.length > 0 &&
      files.every(({ name, text }) => typeof name === "string" && typeof text === "string");
    return isValid ? files.map(({ name, text, links }) => ({ name, text, links })) : undefined;
  } catch {
    return undefined;
  }
}

export function sameProgram(one: Program, other: Program): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Its JSON, through gzip and base64url. */
export async function pack(program: Program): Promise<string> {
  const zipped = new Blob([JSON.stringify(program)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** JSON spends at most this many bytes on a character. */
const MOST_BYTES = 7 * WEB_LIMITS.program;

export async function unpack(code: string): Promise<Program> {
  const json = await unzipped(code, MOST_BYTES).catch(() => {
    throw new LinkError(DAMAGED);
  });
  if (json === undefined) throw new LinkError(TOO_LARGE);
  const program = parseProgram(json);
  if (program === undefined) throw new LinkError(DAMAGED);
  if (isTooLarge(program)) throw new LinkError(TOO_LARGE);
  return program;
}
