import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { OddsmithError } from "./errors.ts";

/** The text of a user's file. A byte that is no character is refused, since replacing it could make two words equal. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new OddsmithError(
      `${name} is not UTF-8 text, as happens when an editor saves in a Windows code page. Save it as UTF-8.`,
    );
  }
}
