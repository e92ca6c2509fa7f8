import { OddsmithError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { characterCount, grouped } from "./text.ts";

/** The seed that was given, or a new one that is short enough to type. */
export function resolveSeed(seed: string | undefined): string {
  if (seed === undefined)
    return Array.from({ length: 10 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
  if (characterCount(seed) > LIMITS.seedLength) {
    throw new OddsmithError(
      `The seed is over the limit of ${grouped(LIMITS.seedLength)} characters. Use a shorter one.`,
    );
  }
  return seed;
}
