// Sees into a game's functions. Babel is passed in, so that a host can load it only where a game needs this.
import type { CodeReader } from "@oddsmith/engine";
import { type Babel, outerNamesOf, parseFunction, visitOutermost } from "./parse.ts";
import { resumable } from "./resumable.ts";

export type { Babel };

/** The half of a reader that goes by a function's text alone. */
export function textReader(babel: Babel): Pick<CodeReader, "outerNames" | "resumable"> {
  const known = new Map<string, Map<string, number>>();
  return {
    outerNames: (source) => {
      const parsed = known.has(source) ? undefined : parseFunction(babel, source);
      if (parsed) known.set(source, outerNamesOf(parsed));
      return known.get(source) ?? new Map();
    },
    resumable: (source, boxes) => resumable(babel, source, boxes),
  };
}

/** The text and the line of each function of a module that closes over nothing but the module's own variables. */
export function outermostFunctions(babel: Babel, code: string): Map<string, number> {
  const lines = new Map<string, number>();
  visitOutermost(babel, code, ({ node }) => {
    for (const { start, end, loc } of [node, ...(node.body.type === "ClassBody" ? node.body.body : [])])
      lines.set(code.slice(start as number, end as number).replace(/^static\s+/, ""), loc?.start.line ?? 1);
  });
  return lines;
}
