// Everything that `import { ... } from "oddsmith"` offers. Whatever is released here stays for good.
export { checkGame } from "@oddsmith/catalog";
export type { Chance, Game, Step, Strategy } from "@oddsmith/engine";
export { defineGame, dice, draw, OddsmithError, range, weighted } from "@oddsmith/engine";
export type { Run, Solution } from "@oddsmith/results";
export { report, simulate, solve } from "./functions.ts";
export type {
  HighLowStrategy,
  HiLoGuessStrategy,
  NeverOver50Strategy,
  SimulateOptions,
  SolveOptions,
} from "./options.ts";
