// What the page came with.
import type { PageData, Program } from "../../protocol.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

const examples = new Map(
  Object.entries(data.examples).map(([name, text]) => [name, [{ name: `${name}.ts`, text }]]),
);

/** Undefined if there is no example of that name. */
export function exampleProgram(name: string): Program | undefined {
  return examples.get(name);
}

export function isExample([{ text }]: Program): boolean {
  return Object.values(data.examples).includes(text);
}
