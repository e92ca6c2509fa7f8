import { writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";
import { type Figure, figureTable, isRegression, type Plan } from "./figures.ts";
import { analysis } from "./sections/analysis.ts";
import { examples } from "./sections/examples.ts";
import { growth } from "./sections/growth.ts";
import { bothSides, largeSolves } from "./sections/large-solves.ts";
import { procedureRates, procedureSolves } from "./sections/procedures.ts";
import { questions } from "./sections/questions.ts";
import { queue } from "./sections/queue.ts";
import { secrets } from "./sections/secrets.ts";
import { solver } from "./sections/solver.ts";
import { startUp } from "./sections/start-up.ts";
import { threads, throughput, userStrategy, wholeProcess } from "./sections/throughput.ts";
import { web } from "./sections/web.ts";

const SECTIONS: Record<string, (plan: Plan) => Figure[] | Promise<Figure[]>> = {
  throughput,
  examples,
  "whole-process": wholeProcess,
  procedures: procedureRates,
  "procedure-solves": procedureSolves,
  user: userStrategy,
  threads,
  "start-up": startUp,
  growth,
  solver,
  "both-sides": bothSides,
  "large-solves": largeSolves,
  secrets,
  analysis,
  questions,
  queue,
  web,
};

const ROUNDS_TO_FAIL = 3;

const program = new Command("npm run bench --")
  .addArgument(new Argument("[sections...]", "what to measure (default: all)").choices(Object.keys(SECTIONS)))
  .option("--short", "the headline throughput alone, as CI runs it")
  .option("--rounds <count>", "how often to take each measurement (default: 5, or 1 with --short)")
  .option("--json <file>", "also write the figures as JSON")
  .parse();
const {
  short = false,
  rounds = short ? 1 : 5,
  json,
} = program.opts<{ short?: boolean; rounds?: string; json?: string }>();
const plan = { rounds: Number(rounds), short };
const names =
  program.args.length > 0
    ? program.args
    : short
      ? ["throughput", "examples", "procedures", "web"]
      : Object.keys(SECTIONS);

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
console.log(`${machine}. Medians, with the lowest and the highest.`);
const figures: Figure[] = [];
for (const name of names) {
  let section = await SECTIONS[name](plan);
  // One round may have met a busy moment.
  if (plan.rounds < ROUNDS_TO_FAIL && section.some(isRegression))
    section = await SECTIONS[name]({ ...plan, rounds: ROUNDS_TO_FAIL });
  if (section.length > 0) console.log(figureTable(section));
  figures.push(...section);
}
if (json !== undefined) writeFileSync(json, `${JSON.stringify({ machine, figures }, null, 2)}\n`);
for (const { name, against, floor } of figures.filter(isRegression)) {
  console.error(`Regression: ${name} is below its floor of ${floor}× ${against}.`);
  process.exitCode = 1;
}
