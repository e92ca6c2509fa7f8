import type { Host } from "@oddsmith/engine";
import { AS_FLAGS, nodeHost } from "@oddsmith/node-host";
import { notice } from "@oddsmith/terminal";

export function commandHost(resources: { threads?: number; memory?: number; runFolder?: string } = {}): Host {
  return nodeHost({ notify: notice, ...AS_FLAGS, ...resources });
}
