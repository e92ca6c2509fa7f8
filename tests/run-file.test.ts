// A run file saved by any release opens, whole, in every later one.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { checkRun, parseJson } from "../packages/results/src/run-file/read.ts";
import { RUN_VERSION } from "../packages/results/src/run-file/run.ts";
import { runJsonSchema } from "../packages/results/src/run-file/schema.ts";
import { json, ROOT, readJson, readText } from "./support/command.ts";

const SAMPLES = join(ROOT, "tests", "samples");

test("there is a sample of every version", () => {
  const versions = new Set(readdirSync(SAMPLES).map((name) => readJson(SAMPLES, name).version));
  expect([...versions]).toEqual(Array.from({ length: RUN_VERSION }, (_, place) => place + 1));
});

test.each(readdirSync(SAMPLES))("%s opens with nothing lost, and reports its own figures", (name) => {
  const saved = readJson(SAMPLES, name);
  expect(checkRun(parseJson(Buffer.from(readText(SAMPLES, name)), name), name)).toMatchObject(saved);
  // A weighted run was once saved with the deviation of its plain games.
  const figures = ({ warnings: _, standardDeviation, ...row }) =>
    row.weighted || standardDeviation === undefined ? row : { ...row, standardDeviation };
  // Intervals are worked out again, and Student's t was once good to nine digits.
  const rounded = (rows) =>
    JSON.parse(JSON.stringify(rows), (key, value) =>
      key === "low" || key === "high" ? expect.closeTo(value, 7 - Math.log10(Math.abs(value) || 1)) : value,
    );
  expect(json(["report", join(SAMPLES, name)]).results).toMatchObject(rounded(saved.results.map(figures)));
});

test("the published JSON Schema is made from the validator", async () => {
  await expect(`${JSON.stringify(runJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../docs/run.schema.json",
  );
});

test("the published JSON Schema accepts a new run, and not a broken one", () => {
  const schema = z.fromJSONSchema(readJson(ROOT, "docs", "run.schema.json"));
  const run = json("simulate -n 1001");
  expect(schema.safeParse(run).error).toBeUndefined();
  expect(schema.safeParse({ ...run, results: [{ ...run.results[0], wins: "many" }] }).success).toBe(false);
});
