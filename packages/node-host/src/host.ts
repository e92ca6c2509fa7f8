import { setImmediate } from "node:timers/promises";
import { type Host, isPolicyFile, onceEach, plainHost } from "@oddsmith/engine";
import { withDeadline } from "./deadline.ts";
import { EXAMPLES } from "./examples.ts";
import { resolveThreads } from "./resources.ts";
import { startHelpers } from "./start-helpers.ts";

interface Settings extends Partial<Pick<Host, "notify" | "spell" | "memory">> {
  /** For the solver. By default it has one for each core. */
  readonly threads?: number;
}

/** ODDSMITH_KERNELS=off leaves every game to the general loop. */
export function nodeHost({ notify, spell, memory, threads }: Settings = {}): Host {
  const plain = plainHost();
  const host: Host = {
    withDeadline,
    kernels: plain.kernels && process.env.ODDSMITH_KERNELS !== "off",
    memory: memory ?? plain.memory,
    startHelpers: (job) => startHelpers(job, resolveThreads(threads), host.memory),
    pause: () => setImmediate(),
    // The loader is imported on demand, because its compiler is slow to load.
    loadFile: async (name, path) =>
      isPolicyFile(name)
        ? (await import("./files/policy-file.ts")).loadPolicy(name, path)
        : (await import("./files/load-file.ts")).loadFile(host, name, path),
    examples: EXAMPLES,
    notify: onceEach(notify),
    spell: spell ?? plain.spell,
  };
  return host;
}

/** Spells a setting as the command line takes it. */
export const asFlag: Host["spell"] = (setting, value) =>
  setting === "command" ? `"oddsmith ${value}"` : `--${setting} ${value}`;
