import { setImmediate } from "node:timers/promises";
import { type Host, plainHost } from "@oddsmith/engine";
import { withDeadline } from "./deadline.ts";
import { EXAMPLES } from "./examples.ts";

/** Passes each text on the first time only. */
function onceEach(notify: (text: string) => void = () => {}): (text: string) => void {
  const told = new Set<string>();
  return (text) => {
    if (!told.has(text)) notify(text);
    told.add(text);
  };
}

/** ODDSMITH_KERNELS=off leaves every game to the general loop. */
export function nodeHost({ notify, spell }: Partial<Pick<Host, "notify" | "spell">> = {}): Host {
  const plain = plainHost();
  const host: Host = {
    withDeadline,
    kernels: plain.kernels && process.env.ODDSMITH_KERNELS !== "off",
    pause: () => setImmediate(),
    // The loader is imported on demand, because its compiler is slow to load.
    loadFile: async (name, path) => (await import("./files/load-file.ts")).loadFile(host, name, path),
    examples: EXAMPLES,
    notify: onceEach(notify),
    spell: spell ?? plain.spell,
  };
  return host;
}

/** Spells a setting as the command line takes it. */
export const asFlag: Host["spell"] = (setting, value) =>
  setting === "command" ? `"oddsmith ${value}"` : `--${setting} ${value}`;
