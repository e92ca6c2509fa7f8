import { OddsmithError } from "@oddsmith/engine";

/** The game is sound, and its other strategies can be solved, but the solver can name no best one. */
export class NoOptimum extends OddsmithError {}
