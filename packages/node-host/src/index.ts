export { asFlag, nodeHost } from "./host.ts";
export { localExecutor, resolveThreads } from "./local-executor.ts";
