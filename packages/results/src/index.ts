export { csvOf } from "./render/csv.ts";
export { jsonOf } from "./render/json.ts";
export type { Style } from "./render/paint.ts";
export {
  checkTitle,
  type Format,
  formatOfFile,
  parseFormat,
  renderParts,
  renderReport,
  renderTuning,
} from "./render/render.ts";
export { exactPercent, exactText } from "./report/digits.ts";
export { outline } from "./report/outline.ts";
export { note, type Part, wordTable } from "./report/parts.ts";
export { type Report, reportOnRun, reportOnRuns, reportOnSolution } from "./report/report.ts";
export type { Entry } from "./report/standing.ts";
export * from "./run-file/run.ts";
export { type Course, overTimeOf } from "./statistics/over-time.ts";
export { gamesForPrecision, isPrecise } from "./statistics/precision.ts";
export { summarise } from "./statistics/summarise.ts";
export { LEAST_SHIFT_OF_TURNS } from "./statistics/turns.ts";
export { meanWarning, neverEndsWarning, roundingWarnings } from "./statistics/warnings.ts";
export { gainOf } from "./statistics/weighted.ts";
export { ObservationRecorder } from "./tally/observed.ts";
export { Recorder } from "./tally/recorder.ts";
export { mergeSteered, mergeTallies, type Steered, type Tally } from "./tally/tally.ts";
export {
  type Figure,
  figureKey,
  WeightedRecorder,
  type WeightedTally,
} from "./tally/weighted.ts";
export {
  type Aim,
  boundOf,
  contenders,
  firstWithin,
  quantityOf,
  sweptValues,
  type Threshold,
} from "./tuning/contenders.ts";
export type { Tuning } from "./tuning/tuning.ts";
