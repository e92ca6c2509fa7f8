// What the page came with.
import type { PageData, Program } from "../../protocol.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** Undefined if there is no example of that name. */
export function exampleProgram(name: string): Program | undefined {
  return Object.hasOwn(data.examples, name) ? [{ name: `${name}.ts`, text: data.examples[name] }] : undefined;
}
