// The core's operations. With a host, they are all that a front end needs to simulate and to solve.
export { Catalog, type CheckOptions, checkGame, readOptions } from "@oddsmith/catalog";
export { plainHost } from "@oddsmith/engine";
export { callingThread } from "@oddsmith/sampler";
export { checkSize, prepareSimulation, rehearse } from "./prepare-simulation.ts";
export { solveRows } from "./solve-rows.ts";
export { tune } from "./tune.ts";
