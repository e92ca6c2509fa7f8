import { messageOf, OddsmithError } from "@oddsmith/engine";
import { strayError } from "@oddsmith/node-host/stray-error";
import {
  cannotPrint,
  divertStdout,
  isPrintFailure,
  notice,
  ReaderGone,
  stdout,
} from "@oddsmith/terminal/streams";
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

stdout.on("error", (error) => {
  if (!isPrintFailure(error)) return;
  finish(explain(cannotPrint(error)));
  process.exit();
});
process.stderr.on("error", () => {});
for (const event of ["uncaughtException", "unhandledRejection"] as const)
  process.on(event, (error: unknown) => {
    finish(explain(strayError(error, event === "unhandledRejection") ?? error));
    process.exit();
  });
process.on("exit", (status) => {
  if (finished || status !== EXIT.done) return;
  notice(
    "error: The process ended before the command was done. Take process.exit out of the game or strategy file.",
  );
  process.exitCode = EXIT.failed;
});

divertStdout();

async function main(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    finish();
  } catch (error) {
    finish(explain(error));
  }
  // Whatever a user's file or a lost connection left running must not keep the command alive.
  stdout.write("", (error) => {
    if (!(error && isPrintFailure(error))) process.stderr.write("", () => process.exit());
  });
}

void main(process.argv.slice(2));
