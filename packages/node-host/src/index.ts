export { OutFile } from "./files/out-file.ts";
export { policySaver } from "./files/policy-saver.ts";
export { AS_FLAGS, nodeHost } from "./host.ts";
export { localExecutor } from "./local-executor.ts";
export { resolveMemory, resolveThreads } from "./resources.ts";
