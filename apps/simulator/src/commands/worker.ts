import { Catalog } from "@oddsmith/catalog";
import { serve } from "@oddsmith/node-host/queue";
import { EXIT_INTERRUPTED, interruption, notice } from "@oddsmith/terminal";
import { commandHost, threadsOf } from "../host.ts";

export interface WorkerFlags {
  readonly queue: string;
  readonly threads?: string;
  readonly load?: string[];
}

export async function worker({ queue, load = [], ...flags }: WorkerFlags): Promise<void> {
  const threads = threadsOf(flags);
  const { code } = new Catalog(commandHost());
  for (const name of load) await code.load(name);
  await serve({ url: queue, threads, files: code.files, notify: notice, signal: interruption() });
  process.exitCode = EXIT_INTERRUPTED;
}
