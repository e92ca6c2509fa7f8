import type { Host } from "@oddsmith/engine";
import { readWhole } from "@oddsmith/engine/common";
import { AS_FLAGS, nodeHost, resolveThreads } from "@oddsmith/node-host";
import { notice } from "@oddsmith/terminal";

export function commandHost(resources: { threads?: number; memory?: number; runFolder?: string } = {}): Host {
  return nodeHost({ notify: notice, ...AS_FLAGS, ...resources });
}

export function threadsOf({ threads }: { readonly threads?: string }): number {
  return resolveThreads(readWhole("--threads", threads, "4"));
}
