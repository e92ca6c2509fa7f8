import type { Host } from "@oddsmith/engine";
import { asFlag, nodeHost } from "@oddsmith/node-host";
import { notice } from "@oddsmith/terminal";

export function commandHost(resources: { threads?: number; memory?: number } = {}): Host {
  return nodeHost({ notify: notice, spell: asFlag, ...resources });
}
