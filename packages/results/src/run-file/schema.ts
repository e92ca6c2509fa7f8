import { LIMITS } from "@oddsmith/engine";
import * as z from "zod";
import { RUN_FORMAT, RUN_VERSION, type Run, type SimulatedRow } from "./run.ts";

const count = z.int().min(0).max(LIMITS.gamesPerRow);
const chance = z.number().min(0).max(1);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const sum = z
  .string()
  .max(2000)
  .regex(/^-?\d+(\.\d+)?$/);
const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() }).meta({ id: "estimate" });

const objective = z.enum(["points", "win-rate"]);

export const rowSchema = z.object({
  game: z.string(),
  rules: z.record(z.string(), z.union([z.number(), z.boolean(), z.string(), z.null()])),
  strategy: z.string(),
  objective: objective.optional(),
  accuracy: z.number().positive().optional(),
  gameHash: hash.optional(),
  strategyHash: hash.optional(),
  seating: z.array(z.string()).min(2).max(LIMITS.seats).optional(),
  seat: z
    .int()
    .min(0)
    .max(LIMITS.seats - 1)
    .optional(),
  seatingHashes: z.array(hash.nullable()).max(LIMITS.seats).optional(),
  sampledSet: z.int().min(0).optional(),
});

const histogram = z
  .object({
    bits: z.int().min(0).max(52),
    values: z.array(z.number()).min(1).max(4096),
    counts: z.array(count.min(1)).min(1).max(4096),
  })
  .meta({ id: "histogram" });

export const weightedSchema = z
  .record(
    z.string().regex(/^(points|wins|draws|share|turns|measure:.+)$/s),
    z.object({
      games: count.min(1),
      sum,
      squareSum: sum,
      fourthPowerSum: sum,
      plainSquareSum: sum,
      plainFourthPowerSum: sum.optional(),
      min: z.number(),
      max: z.number(),
    }),
  )
  .meta({ id: "weighted" });

const by = z.union([z.number(), z.string(), z.boolean()]);
const cellSums = z.object({
  games: count.min(1),
  sums: z.array(sum).length(2),
  squares: z.array(sum).length(3),
  fourthPowers: z.array(sum).length(5),
  counts: z.array(sum).length(3),
  min: z.number(),
  max: z.number(),
});
const groupsOf = <Group extends z.ZodType>(group: Group): z.ZodArray<Group> =>
  z.array(group).max(LIMITS.observations.groups);
const observedTally = z
  .record(z.string(), cellSums.extend({ groups: groupsOf(cellSums.extend({ by })) }))
  .meta({ id: "observed" });
const exactRatio = z.object({ value: z.number().nullable(), perGame: z.number() });
const observedRatio = z.object({
  value: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  perGame: estimate,
  isShaky: z.literal(true).optional(),
});
const summary = z.object({ sum, squareSum: sum, min: z.number(), max: z.number(), histogram });
const chances = z
  .array(z.tuple([z.number(), chance]))
  .min(1)
  .max(LIMITS.scoresListed);

export const tallySchema = z
  .object({
    games: count.min(1),
    wins: count,
    draws: count.optional(),
    sharedWins: z
      .array(count)
      .max(LIMITS.seats - 1)
      .optional(),
    cutOff: count,
    turnSum: z.string().max(30).regex(/^\d+$/),
    pointSum: sum,
    pointSquareSum: sum,
    minPoints: z.number(),
    maxPoints: z.number(),
    histogram,
    measures: z.record(z.string(), summary).optional(),
    turns: z.object({ games: count.min(1), ...summary.shape }).optional(),
    observed: observedTally.optional(),
    weightedObserved: observedTally.optional(),
    weighted: weightedSchema.optional(),
  })
  .meta({ id: "tally" });

export const exactSchema = z.object({
  winRate: chance,
  meanPoints: z.number(),
  meanTurns: z.number().min(0).nullable(),
  standardDeviation: z.number().min(0).optional(),
  measures: z.record(z.string(), z.number()).optional(),
  measuresNote: z.string().optional(),
  observations: z
    .record(
      z.string(),
      exactRatio.extend({ groups: groupsOf(z.object({ by, ...exactRatio.shape, share: chance })) }),
    )
    .optional(),
  observationsNote: z.string().optional(),
  turnDistribution: chances.optional(),
  turnsNote: z.string().optional(),
  drawRate: chance.optional(),
  winShare: chance.optional(),
  exploitability: z.number().min(0).optional(),
  exploitabilityIn: objective.optional(),
  neverEnds: chance.optional(),
  leftOut: chance.optional(),
  winRateError: chance.optional(),
  pointsError: z.number().min(0).optional(),
  distribution: chances.optional(),
  unlisted: chance.optional(),
  distributionNote: z.string().optional(),
});

const MOST_TURNS = 1000;
const score = z.number();

const overTime = z.object({
  games: count.min(1),
  hasScore: z.boolean(),
  turns: z
    .array(
      z.object({
        turn: count,
        going: chance,
        lost: chance,
        ruined: chance.optional(),
        p5: score,
        p25: score,
        median: score,
        p75: score,
        p95: score,
      }),
    )
    .min(1)
    .max(MOST_TURNS),
  samples: z.array(z.array(score).min(1).max(MOST_TURNS)).max(20),
  settling: z
    .array(z.object({ games: count.min(1), winRate: estimate, meanPoints: estimate }))
    .min(1)
    .max(200),
});

export const findingsSchema = z.object({
  exact: exactSchema.nullable(),
  exactNote: z.string().optional(),
  hasNoWinner: z.literal(true).optional(),
  hasNoPoints: z.literal(true).optional(),
  rareOutcomes: z
    .array(
      z.object({
        value: z.number(),
        chance,
        measure: z.string().optional(),
        observation: z.string().optional(),
      }),
    )
    .max(6000)
    .optional(),
  rareTurns: z
    .array(z.object({ value: z.number().min(0), chance }))
    .max(40)
    .optional(),
  unsearched: z.object({ outcomes: z.number().min(1), perGame: z.number().min(0) }).optional(),
  measureNames: z.array(z.string()).max(LIMITS.measures).optional(),
  overTime: overTime.optional(),
  timesAll: z.literal(true).optional(),
});

export const fingerprintSchema = z.array(z.string().max(16)).max(8);

const weightedEstimate = z
  .object({ ...estimate.shape, worth: z.number().min(0) })
  .meta({ id: "weightedEstimate" });

const result = rowSchema.extend({
  weighted: z.literal(true).optional(),
  games: count.min(1),
  wins: count,
  winRate: estimate,
  drawRate: estimate.optional(),
  winShare: estimate.optional(),
  meanPoints: estimate,
  medianPoints: z.number(),
  medianError: z.number().min(0),
  meanTurns: z.number().min(0),
  turns: estimate.optional(),
  standardDeviation: z.number().min(0).optional(),
  measures: z.record(z.string(), estimate).optional(),
  observations: z
    .record(
      z.string(),
      observedRatio.extend({
        groups: groupsOf(
          z.object({ by, ...observedRatio.shape, share: chance, shareLow: chance, shareHigh: chance }),
        ),
        isWeighted: z.literal(true).optional(),
      }),
    )
    .optional(),
  rareEvents: z
    .object({
      games: count,
      winRate: weightedEstimate.optional(),
      drawRate: weightedEstimate.optional(),
      winShare: weightedEstimate.optional(),
      meanPoints: weightedEstimate.optional(),
      meanTurns: weightedEstimate.optional(),
      standardDeviation: z.number().min(0).optional(),
      measures: z.record(z.string(), weightedEstimate).optional(),
    })
    .optional(),
  ...findingsSchema.shape,
  warnings: z.array(z.string()),
  pointsRange: z.object({ min: z.number(), max: z.number() }).optional(),
  tally: tallySchema,
});

export const aboutSchema = z.array(
  z.object({ game: z.string(), summary: z.string().optional(), rules: z.record(z.string(), z.string()) }),
);

/** Files of the first release have no standard deviation. */
export type SavedRun = Omit<Run, "results"> & {
  readonly results: (Omit<SimulatedRow, "standardDeviation"> & { readonly standardDeviation?: number })[];
};

/** Fields that it does not know are allowed, and left out of what it returns. */
export const runSchema: z.ZodType<SavedRun> = z
  .object({
    format: z.literal(RUN_FORMAT),
    version: z.literal(RUN_VERSION),
    seed: z.string().max(LIMITS.seedLength),
    complete: z.boolean(),
    sampler: z.string(),
    timing: z.object({ seconds: z.number().min(0) }),
    results: z.array(result).max(LIMITS.rowsPerRun),
    request: z.object({
      games: count.min(1),
      precision: z.number().positive().optional(),
      exact: z.boolean(),
      distribution: z.boolean().optional(),
      rareEvents: z.boolean().optional(),
      overTime: z.boolean().optional(),
      turns: z.boolean().optional(),
      about: aboutSchema.optional(),
      files: z.array(z.object({ name: z.string(), path: z.string(), hash })),
      rows: z.array(rowSchema).min(1).max(LIMITS.rowsPerRun),
      fingerprints: z.array(fingerprintSchema).max(LIMITS.rowsPerRun).optional(),
    }),
    checkpoints: z.array(z.object({ row: z.int().min(0), tally: tallySchema.nullable() })),
  })
  .meta({ title: "Oddsmith run file" });

export function runJsonSchema(): object {
  return z.toJSONSchema(runSchema, { io: "input" });
}
