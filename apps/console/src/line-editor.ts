// Prompts on a terminal, where the arrow keys move within the line and recall earlier answers.

import { createInterface } from "node:readline";
import { LIMITS } from "@oddsmith/engine";
import { characterCount } from "@oddsmith/engine/common";
import { print, stdout } from "@oddsmith/terminal";
import { TOO_LONG } from "./line-reader.ts";

let history: string[] = [];
/** Lines that were typed or pasted before their prompt. */
const typedAhead: string[] = [];
let ended = false;

/** Resolves to undefined at the end of input. Between prompts the terminal is in its usual mode. */
export async function editLine(prompt: string): Promise<string | typeof TOO_LONG | undefined> {
  if (typedAhead.length > 0) print(`${prompt}\n`);
  else if (!ended) {
    const editor = createInterface({ input: process.stdin, output: stdout, prompt, history });
    editor.on("SIGINT", () => process.emit("SIGINT"));
    editor.on("history", (latest) => {
      history = latest;
    });
    editor.prompt();
    await new Promise<void>((resolve) => {
      editor.on("line", (line) => {
        typedAhead.push(line);
        resolve();
      });
      editor.once("close", () => {
        ended = typedAhead.length === 0;
        resolve();
      });
    });
    editor.close();
  }
  const line = typedAhead.shift();
  return line !== undefined && characterCount(line) > LIMITS.lineLength ? TOO_LONG : line;
}
