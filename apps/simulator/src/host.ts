import type { Host } from "@oddsmith/engine";
import { asFlag, nodeHost } from "@oddsmith/node-host";
import { notice } from "@oddsmith/terminal";

export const host: Host = nodeHost({ notify: notice, spell: asFlag });
