export * from "./flags.ts";
export * from "./interruption.ts";
export { ProgressBar } from "./progress-bar.ts";
export { readRunFile } from "./run-input.ts";
export { notice, paint, print, stdout } from "./streams.ts";
