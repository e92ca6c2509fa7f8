// Finds the variables that may still be read, at each operation, by going backward until nothing changes.
//
// Among those, a variable bears on the game unless it is read only to set others that do not, or to make a note:
//
//   rolls++; game.note(`Roll ${rolls}`)        `rolls` is live, and two positions that differ only in it are one
import type { Operation } from "./operations.ts";
import type { Variables } from "./variables.ts";

/** For each operation: as it begins, and while it is a pending call. */
export type Live = Readonly<Record<"before" | "during", readonly Set<string>[]>>;

export function liveness(operations: readonly Operation[], variables: Variables, mustBear: boolean): Live {
  const [before, during] = [0, 1].map(() => operations.map(() => new Set<string>()));
  const reads = operations.map(({ kind, text, receiver }) =>
    variables.namedIn(mustBear && kind === "note" ? (receiver as string) : text),
  );
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (let place = operations.length - 1; place >= 0; place--) {
      const { kind, text, sets = [], to, handler } = operations[place];
      const goesOn = kind !== "end" && !(kind === "jump" && text === "");
      const after = [...(goesOn ? before[place + 1] : []), ...(to ? before[to.at] : [])];
      const isIdle = mustBear && kind === "copy" && !after.includes(sets[0]);
      const size = before[place].size;
      during[place] = new Set([
        ...after.filter((name) => !sets.includes(name)),
        ...(handler ? before[handler.at] : []),
      ]);
      before[place] = new Set([...during[place], ...(isIdle ? [] : reads[place])]);
      hasGrown ||= before[place].size > size;
    }
  }
  return { before, during };
}
