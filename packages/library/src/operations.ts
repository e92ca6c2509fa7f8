// The steps that the library's functions and the command line share. They are not public.
export { prepareSimulation } from "./prepare-simulation.ts";
export { resumeSimulation } from "./resume-simulation.ts";
export { solveRows } from "./solve-rows.ts";
