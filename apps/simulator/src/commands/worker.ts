import { Catalog } from "@oddsmith/catalog";
import { resolveThreads } from "@oddsmith/sampler";
import { serve } from "@oddsmith/sampler/queue";
import { EXIT_INTERRUPTED, interruption, notice, wholeFlag } from "@oddsmith/terminal";

export interface WorkerFlags {
  readonly queue: string;
  readonly threads?: string;
  readonly load?: string[];
}

export async function worker({ queue, load = [], ...flags }: WorkerFlags): Promise<void> {
  const threads = resolveThreads(wholeFlag("--threads", flags.threads, "4"));
  const catalog = new Catalog();
  for (const name of load) await catalog.load(name);
  await serve({ url: queue, threads, files: catalog.files, notify: notice, signal: interruption() });
  process.exitCode = EXIT_INTERRUPTED;
}
