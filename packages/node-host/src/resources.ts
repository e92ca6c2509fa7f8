import { availableParallelism } from "node:os";
import { checkNumber, LIMITS, OddsmithError } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { usableMemory } from "./usable-memory.ts";

export function resolveThreads(threads: number = Math.min(availableParallelism(), LIMITS.threads)): number {
  checkNumber("The number of threads", threads, { min: 1, max: LIMITS.threads, whole: true });
  return threads;
}

/** Bytes, from a number of them or from a text such as "500M" or "1.5 GB". The default leaves room for Node itself. */
export function resolveMemory(memory?: number | string): number {
  if (memory === undefined) return Math.min(LIMITS.memory.usual, Math.floor(0.75 * usableMemory()));
  const [, amount, unit = ""] = /^\s*(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?\s*$/i.exec(String(memory)) ?? [];
  const bytes = Math.round(Number(amount) * 1024 ** (unit ? "kmgt".indexOf(unit.toLowerCase()) + 1 : 0));
  const { least, most } = LIMITS.memory;
  if (bytes >= least && bytes <= most) return bytes;
  throw new OddsmithError(
    `The memory cannot be ${show(memory)}. Give from ${least / 2 ** 20}M to ${most / 2 ** 30}G, such as 500M or 4G.`,
  );
}
