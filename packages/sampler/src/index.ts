export { blockStart, samplerVersion } from "./blocks.ts";
export { localExecutor, resolveThreads } from "./executors/local.ts";
export { type Progress, Simulation, type Watcher } from "./simulation.ts";
export type { Executor } from "./task.ts";
