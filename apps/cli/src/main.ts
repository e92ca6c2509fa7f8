import { Console } from "node:console";
import { messageOf, OddsmithError } from "@oddsmith/engine";
import { cannotPrint, isPrintFailure, notice, ReaderGone } from "@oddsmith/terminal/streams";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const EXIT = { done: 0, failed: 1, badInput: 2 };

function explain(error: unknown): number {
  if (error instanceof ReaderGone) return EXIT.done;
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

let finished = false;

function finish(status?: number): void {
  finished = true;
  if (status !== undefined) process.exitCode = status;
}

process.stdout.on("error", (error) => {
  if (!isPrintFailure(error)) return;
  finish(explain(cannotPrint(error)));
  process.exit();
});
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => {
  finish(explain(error));
  process.exit();
});
process.on("exit", (status) => {
  if (finished || status !== EXIT.done) return;
  notice(
    "error: The process ended before the command was done. Take process.exit out of the game or strategy file.",
  );
  process.exitCode = EXIT.failed;
});

// stdout is for results, and not for what a user's file logs.
globalThis.console = new Console(process.stderr);

async function main(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    finish();
  } catch (error) {
    finish(explain(error));
  }
  // Whatever a user's file or a lost connection left running must not keep the command alive.
  process.stdout.write("", (error) => {
    if (!(error && isPrintFailure(error))) process.stderr.write("", () => process.exit());
  });
}

void main(process.argv.slice(2));
