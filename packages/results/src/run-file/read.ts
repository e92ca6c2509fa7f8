import { isRecord, messageOf, OddsmithError, type Row } from "@oddsmith/engine";
import { decodeText } from "@oddsmith/engine/common";
import type { Evidence } from "../report/pool.ts";
import { exactContradiction, runContradiction, seatingContradiction } from "./contradictions.ts";
import { migrated, migratedSolution } from "./migrate.ts";
import { RUN_FORMAT, RUN_VERSION, type Run, type Solution } from "./run.ts";
import { runSchema } from "./schema.ts";
import { solutionSchema } from "./solution-schema.ts";

export { tallyContradiction } from "./contradictions.ts";

/** What a file should be, and what to do where it is not. */
interface Expected {
  readonly what: string;
  readonly fix: string;
}

const RUN_FILE: Expected = { what: "run file", fix: "Simulate again, and save the run anew." };

function unusable(name: string, cause: string, fix = RUN_FILE.fix): OddsmithError {
  return new OddsmithError(`${name} ${cause}. ${fix}`);
}

/** `name` is for messages. */
export function parseJson(bytes: Uint8Array, name: string, expected = RUN_FILE): unknown {
  const text = decodeText(bytes, name).trim();
  if (text === "") throw unusable(name, "is empty", expected.fix);
  if (!text.startsWith("{"))
    throw unusable(name, `is not a ${expected.what}: it is not JSON that begins with {`, expected.fix);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unusable(name, `is truncated or damaged: it is not valid JSON (${messageOf(error)})`, expected.fix);
  }
}

/** Checks what a report is given: runs and solutions. */
export function checkEvidence(given: readonly { name: string; json: unknown }[]): Evidence {
  const isSolution = ({ json }: { json: unknown }): boolean =>
    isRecord(json) && json.format === "oddsmith-solution";
  return {
    runs: given
      .filter((one) => !isSolution(one))
      .map(({ name, json }) => ({ name, run: checkRun(json, name) })),
    solutions: given.filter(isSolution).map(({ name, json }) => {
      const { data, error } = solutionSchema.safeParse(json);
      const problem = error
        ? `a fault at ${error.issues[0].path.join(".")}: ${error.issues[0].message}`
        : (data.results.map(({ exact }) => exactContradiction(exact)).find(Boolean) ??
          seatingContradiction(data.results as Row[]));
      if (problem) throw unusable(name, `is not a valid solution: it has ${problem}`, "Solve again.");
      return { name, solution: migratedSolution(data as Solution) };
    }),
  };
}

/** Reads a run of any released version. */
export function checkRun(json: unknown, name: string): Run {
  if (!isRecord(json) || json.format !== RUN_FORMAT)
    throw unusable(name, `is not a run file: its "format" is not "${RUN_FORMAT}"`);
  if (typeof json.version === "number" && json.version > RUN_VERSION) {
    throw unusable(
      name,
      `is a run file of version ${json.version}, newer than this Oddsmith reads (${RUN_VERSION})`,
      "Upgrade Oddsmith.",
    );
  }
  const { data, error } = runSchema.safeParse(json);
  if (error)
    throw unusable(
      name,
      `is not a valid run file: at ${error.issues[0].path.join(".")}: ${error.issues[0].message}`,
    );
  const run = migrated(data);
  const contradiction = runContradiction(run);
  if (contradiction) throw unusable(name, `contradicts itself: ${contradiction}`);
  return run;
}
