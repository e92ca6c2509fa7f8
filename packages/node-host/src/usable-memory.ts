import { totalmem } from "node:os";

/** The machine's bytes, or a container's where that has a limit. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
