import { LIMITS, OddsmithError } from "@oddsmith/engine";
import { characterCount, grouped } from "@oddsmith/engine/common";

export const TOO_LONG = Symbol("too long");

/** Input with no line end in this many characters is no typing at all. */
const MAX_SKIPPED = 1e9;

/** Yields each line without its end, or TOO_LONG as soon as one passes the limit. That line is never held. */
export async function* readLines(
  input: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | typeof TOO_LONG, void> {
  const decoder = new TextDecoder();
  let line = "";
  let skipped = 0;
  let afterReturn = false;
  for await (const chunk of input) {
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF may be split between two chunks.
    const parts: string[] = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    for (const [place, part] of parts.entries()) {
      if (place > 0) {
        if (skipped === 0) yield line;
        [line, skipped] = ["", 0];
      }
      if (skipped > 0) skipped += part.length;
      else line += part;
      if (skipped > MAX_SKIPPED)
        throw new OddsmithError(
          `The input has no line end in ${grouped(MAX_SKIPPED)} characters. Give lines of text.`,
        );
      if (characterCount(line) <= LIMITS.lineLength) continue;
      [line, skipped] = ["", line.length];
      yield TOO_LONG;
    }
  }
  if (line !== "") yield line;
}
