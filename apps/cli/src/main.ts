import { Console } from "node:console";
import { messageOf, OddsmithError } from "@oddsmith/engine";
import { notice } from "@oddsmith/terminal/streams";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const EXIT = { done: 0, failed: 1, badInput: 2 };

function explain(error: unknown): number {
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof OddsmithError) {
    notice(`error: ${error.message}`);
    return error.code === "failed" ? EXIT.failed : EXIT.badInput;
  }
  notice(
    `error: ${messageOf(error)}. This is probably a fault in Oddsmith: please report it with the command that you ran.`,
  );
  return EXIT.failed;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has seen all that it wants, as with `| head`.
  if (error.code === "EPIPE") process.exit(EXIT.done);
  notice(`error: Could not write the results: ${error.message}.`);
  process.exit(EXIT.failed);
});
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(explain(error)));

// stdout is for results, and not for what a user's file logs.
globalThis.console = new Console(process.stderr);

async function main(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    process.exitCode = explain(error);
  }
  // Whatever a user's file or a lost connection left running must not keep the command alive.
  process.stdout.write("", (error) => error ?? process.stderr.write("", () => process.exit()));
}

void main(process.argv.slice(2));
