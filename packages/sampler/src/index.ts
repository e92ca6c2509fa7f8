export { blockStart, samplerVersion } from "./blocks.ts";
export { callingThread } from "./calling-thread.ts";
export { allowanceFor, EFFORTS, effortFor } from "./effort.ts";
export { assertPlaysAlike, fingerprintsOf } from "./fingerprint.ts";
export { MAX_TASK_GAMES } from "./row-progress.ts";
export { RowSampler } from "./row-sampler.ts";
export { type Progress, Simulation } from "./simulation.ts";
export type { Executor, Task, TaskFailure, TaskResult } from "./task.ts";
export { type Assignment, assignmentPlayer, threadsOnceTheyPay } from "./threads.ts";
