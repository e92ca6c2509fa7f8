// The JSON that `simulate` and `solve` give. Programs and saved files rely on it: add fields, never change one.
import type { By, Objective, Row, UserFile } from "@oddsmith/engine";
import type { Tally } from "../tally/tally.ts";

export const RUN_FORMAT = "oddsmith-run";
export const RUN_VERSION = 1;

/** A measured value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** An observation, or one of its groups: the sum of its values over that of their `per`. It is null where that is 0. */
interface ExactRatio {
  readonly value: number | null;
  /** The mean sum of the values in a game. */
  readonly perGame: number;
}

export interface ExactObservation extends ExactRatio {
  /** A share is of all the times that the name was observed. */
  readonly groups: (ExactRatio & { readonly by: By; readonly share: number })[];
}

/** The same with its 95% interval, which takes games as independent, and not what is observed within one. */
export interface ObservedRatio {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly perGame: Estimate;
  /** It rests on few games, or rare ones were not met, so it may lie far outside its interval. */
  readonly isShaky?: true;
}

export type ObservedGroup = ObservedRatio & { readonly by: By } & Readonly<
    Record<"share" | "shareLow" | "shareHigh", number>
  >;

export interface Observed extends ObservedRatio {
  readonly groups: ObservedGroup[];
  /** Whether it is from steered games. */
  readonly isWeighted?: true;
}

/** A game that never ends counts as lost, with 0 points. */
export interface Exact {
  readonly winRate: number;
  readonly meanPoints: number;
  /** Null where a game may never end, or where the mean is too large for floating point. */
  readonly meanTurns: number | null;
  /** Of the final points. It is missing where a game with rewards may never end, or floating point cannot hold it. */
  readonly standardDeviation?: number;
  /** The mean of each measure that could be solved. */
  readonly measures?: Record<string, number>;
  /** Which could not, and why. */
  readonly measuresNote?: string;
  readonly observations?: Record<string, ExactObservation>;
  /** Which could not be solved, and why. */
  readonly observationsNote?: string;
  /** Where it was asked for: the chance of each number of turns, ascending, or else why there is none. */
  readonly turnDistribution?: [turns: number, chance: number][];
  readonly turnsNote?: string;
  /** The chance that a game never ends, where that is above 0. */
  readonly neverEnds?: number;
  /** The chance of the positions that were too unlikely to list, as where a count has no bound. */
  readonly leftOut?: number;
  /** How far `winRate` may be off, where floating point cannot hold it to 1e-9 relative. */
  readonly winRateError?: number;
  /** The same for `meanPoints`. */
  readonly pointsError?: number;
  /** In a game for several: the win rate, with a win among k seats counted as 1/k. */
  readonly winShare?: number;
  /** In a game for several: the chance that it ends with no winner. */
  readonly drawRate?: number;
  /** In a game for two whose payoffs cancel: the mean, over both seats, of what a best reply to the row's strategy gains over the game's value. */
  readonly exploitability?: number;
  /** Whether that is in points, or in a win rate that counts a draw as half. */
  readonly exploitabilityIn?: Objective;
  /** Where it was asked for: the chance of each final score, ascending. */
  readonly distribution?: [points: number, chance: number][];
  /** The chance of all other points. It is at most 1e-12. */
  readonly unlisted?: number;
  /** Why there is no distribution, where one was asked for. */
  readonly distributionNote?: string;
}

export function exactMeasure(exact: Exact | null, name: string): number | undefined {
  return exact?.measures && Object.hasOwn(exact.measures, name) ? exact.measures[name] : undefined;
}

export interface PointsRange {
  readonly min: number;
  readonly max: number;
}

/** What an action is worth, with best play after it. The points are those that are still to come. A figure that is not known is missing. */
export interface ActionValue {
  readonly action: unknown;
  readonly winRate?: number;
  readonly meanPoints?: number;
  /** How far the objective's figure may be off, in an equilibrium. */
  readonly error?: number;
}

/** States that look alike in the fields of `view`, offer the same actions and get the same one. Its values are their mean. */
export interface Choice extends Situation {
  /** In a game, on average. */
  readonly timesMet: number;
  /** What the next best action would cost in a game, in the objective. */
  readonly loss?: number;
  /** The best is first. */
  readonly values: readonly ActionValue[];
  readonly gone?: Record<string, unknown[]>;
}

/** What a game says of itself and of its rules. */
export interface About {
  readonly game: string;
  readonly summary?: string;
  readonly rules: Record<string, string>;
}

export interface BestPlay {
  /** The best play in words, or what `table` shows. */
  readonly summary: string;
  /** A compact form for people. Its first row holds the headings. */
  readonly table?: string[][];
  /** A chart by some fields of the view. Where there is one, it is what `summary` speaks of. */
  readonly grid?: {
    /** The fields of the rows, and then that of the columns. A lone field is that of the rows. */
    readonly by: string[];
    readonly rows: string[][];
    readonly columns: string[];
    /** For each row and column, the actions that are taken there, the one that play meets most often first. */
    readonly cells: string[][][];
    /** For each cell, what the actions are worth where play meets it most often. Null where that is not known. */
    readonly values?: (readonly ActionValue[] | null)[][];
  };
  /** The choices that matter most, in order. */
  readonly choices?: Choice[];
  /** Where a rule on one field does as well: the choices on both sides of each value at which its action changes. */
  readonly thresholds?: Choice[];
  /** Why some entries have no values. */
  readonly valuesNote?: string;
  readonly entries: (Situation & {
    /** In a mix, the likeliest. */
    readonly action: unknown;
    readonly mix?: Mix;
    readonly values?: readonly ActionValue[];
    readonly gone?: Record<string, unknown[]>;
  })[];
}

/** The actions that are taken, each with its chance. */
export type Mix = readonly { readonly action: unknown; readonly chance: number }[];

interface Situation {
  readonly view: unknown;
  /** The seat's earlier views and actions, and what it was shown, where the view alone does not tell the situation. */
  readonly seen?: readonly ({ view: unknown } | { action: unknown } | { shown: unknown })[];
}

/** Where a strategy loses to its best reply. */
export interface Weakness extends Situation {
  readonly seat: number;
  readonly plays: Mix;
  readonly equilibrium: Mix;
  /** This choice's share of what the strategy gives up beside the equilibrium, on average over all games in this seat. */
  readonly loss: number;
}

export interface SolvedRow extends Row {
  readonly exact: Exact | null;
  /** Why `exact` is null. */
  readonly exactNote?: string;
  /** The game never says who has won, so its tables have no win rate. */
  readonly hasNoWinner?: true;
  /** The game never gives points, so its tables have none. */
  readonly hasNoPoints?: true;
  readonly warnings: string[];
  readonly policy?: BestPlay;
  /** Those that an equilibrium with secrets took. */
  readonly iterations?: number;
  /** Those of the row's seat, the costliest first. */
  readonly weaknesses?: Weakness[];
}

export interface Solution {
  readonly format: "oddsmith-solution";
  readonly version: 1;
  readonly about?: About[];
  readonly results: SolvedRow[];
}

/** Final points that are rare and far from the mean. The chance is rough, and includes points near these. */
export interface RareOutcome {
  readonly value: number;
  readonly chance: number;
  /** Where the value is a measure's. */
  readonly measure?: string;
  /** Where it is the sum of an observation's values in a game. */
  readonly observation?: string;
}

export interface WeightedEstimate extends Estimate {
  /** About how many plain games would give as narrow an interval. */
  readonly worth: number;
}

/** Estimates from games that were steered toward rare events. A figure that this does not help is missing. */
export interface RareEvents {
  /** How many were steered. It is 0 where a pilot found nothing to gain. */
  readonly games: number;
  readonly winRate?: WeightedEstimate;
  readonly drawRate?: WeightedEstimate;
  readonly winShare?: WeightedEstimate;
  readonly meanPoints?: WeightedEstimate;
  readonly meanTurns?: WeightedEstimate;
  /** Of the final points. */
  readonly standardDeviation?: number;
  readonly measures?: Record<string, WeightedEstimate>;
}

/** Where the games stand after one turn: the shares that are still going and lost, and percentiles of the score. */
export type Band = Readonly<
  Record<"turn" | "going" | "lost" | "p5" | "p25" | "median" | "p75" | "p95", number>
> & {
  /** The share whose score has fallen to 0 or below, where every game begins with a score above that. */
  readonly ruined?: number;
};

export interface OverTime {
  /** How many games were followed. They are apart from the run's own. */
  readonly games: number;
  /** Without a `score`, a game's score is its rewards so far, and at its end, its final points. */
  readonly hasScore: boolean;
  readonly turns: Band[];
  /** The first games' scores at those turns, up to the one by which each had ended. */
  readonly samples: number[][];
  /** The estimates as these games are added. */
  readonly settling: { readonly games: number; readonly winRate: Estimate; readonly meanPoints: Estimate }[];
}

/** A draw, or the draws of one move, whose outcomes were too many to look through. */
export interface WideDraw {
  readonly outcomes: number;
  /** About how often a game makes it. */
  readonly perGame: number;
}

/** What is known of a simulated row apart from its games. */
export interface Findings extends Pick<SolvedRow, "exact" | "exactNote" | "hasNoWinner" | "hasNoPoints"> {
  readonly rareOutcomes?: RareOutcome[];
  readonly rareTurns?: RareOutcome[];
  readonly unsearched?: WideDraw;
  /** Measures that the game is known to have, even if they were 0 in every game played. */
  readonly measureNames?: string[];
  readonly overTime?: OverTime;
  /** Whether the turns of every game were asked for. */
  readonly timesAll?: true;
}

export function findingsOf(findings: Findings): Findings {
  const {
    exact,
    exactNote,
    hasNoWinner,
    hasNoPoints,
    rareOutcomes,
    rareTurns,
    unsearched,
    measureNames,
    overTime,
  } = findings;
  return {
    exact,
    ...(exactNote !== undefined && { exactNote }),
    ...(hasNoWinner && { hasNoWinner }),
    ...(hasNoPoints && { hasNoPoints }),
    ...(rareOutcomes && { rareOutcomes }),
    ...(rareTurns && { rareTurns }),
    ...(unsearched && { unsearched }),
    ...(measureNames && { measureNames }),
    ...(overTime && { overTime }),
    ...(findings.timesAll && { timesAll: true }),
  };
}

export interface SimulatedRow extends Omit<SolvedRow, "policy" | "iterations" | "weaknesses">, Findings {
  /** Where the run asked for rare events. Each figure of `rareEvents` is then the row's own too. */
  readonly weighted?: true;
  readonly games: number;
  readonly wins: number;
  readonly winRate: Estimate;
  /** In a game for several. */
  readonly drawRate?: Estimate;
  /** In a game for several: the win rate, with a win among k seats counted as 1/k. */
  readonly winShare?: Estimate;
  readonly meanPoints: Estimate;
  readonly medianPoints: number;
  /** The most by which the median of these games can differ from `medianPoints`. 0 where it is exact. */
  readonly medianError: number;
  readonly meanTurns: number;
  /** The same with its interval. A run of an earlier release has none. */
  readonly turns?: Estimate;
  /** Of the final points. */
  readonly standardDeviation: number;
  /** The mean of each measure, in a game that has any. */
  readonly measures?: Record<string, Estimate>;
  readonly observations?: Record<string, Observed>;
  readonly rareEvents?: RareEvents;
  /** Bounds on the final points, where the game knows them. */
  readonly pointsRange?: PointsRange;
  readonly tally: Tally;
}

/** With the seed and the sampler, all that is needed to repeat a run. */
export interface RunRequest {
  /** For each row; with a precision, the most for each row. */
  readonly games: number;
  readonly precision?: number;
  readonly exact: boolean;
  readonly distribution?: boolean;
  readonly rareEvents?: boolean;
  readonly overTime?: boolean;
  readonly turns?: boolean;
  readonly about?: About[];
  readonly files: UserFile[];
  readonly rows: Row[];
  /** Where there is a user's file: for each row, hashes of ever more steps of play from a fixed seed. */
  readonly fingerprints?: string[][];
}

/** Whether two fingerprints agree as far as the shorter goes. */
export function playAlike(a: readonly string[], b: readonly string[]): boolean {
  return a.every((hash, place) => place >= b.length || hash === b[place]);
}

/** A row's tally before its last block, where that block was played only in part. */
export interface Checkpoint {
  /** The place in `request.rows`. */
  readonly row: number;
  /** Null where that block was the first. */
  readonly tally: Tally | null;
}

export interface Run {
  readonly format: typeof RUN_FORMAT;
  readonly version: typeof RUN_VERSION;
  readonly seed: string;
  /** False for a run that was stopped. Its `results` hold the rows that had begun. */
  readonly complete: boolean;
  /** Two runs with the same seed and sampler play the same games. */
  readonly sampler: string;
  readonly timing: { readonly seconds: number };
  readonly results: SimulatedRow[];
  readonly request: RunRequest;
  readonly checkpoints: Checkpoint[];
}
