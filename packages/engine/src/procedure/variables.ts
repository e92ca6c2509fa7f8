// The variables that a checkpoint holds, as a message names them.
import type { Part } from "../keyed.ts";
import { type Checkpoint, restore } from "./checkpoint.ts";
import { closureOf, type Place } from "./program.ts";

const inBox = (box: unknown): unknown => (box as { v: unknown } | undefined)?.v;

/** Those that bear on the game. Their values are good only until the game next runs. */
export function variablesIn(saved: Checkpoint): Omit<Part, "key">[] {
  const found: Omit<Part, "key">[] = [];
  if (!restore(saved)) return found;
  for (let at = 0; saved[at] !== undefined; at += 2 + (saved[at] as Place).variables.length) {
    const { code, variables, bearing } = saved[at] as Place;
    for (const [place, variable] of variables.entries()) {
      const held = saved[at + 2 + place];
      const value = variable.isBoxed ? inBox(held) : held;
      if (place < bearing || held === Object(held))
        found.push({ name: variable.name ?? "", label: code.labelOf(variable), value });
      const closure = typeof value === "function" ? closureOf(value) : undefined;
      for (const [box, boxName] of closure?.maker.boxes.entries() ?? []) {
        const name = boxName.replace(/\$\d+$/, "");
        found.push({
          name,
          label: code.labelOf({ ...variable, name: `${name}, in ${variable.name}` }),
          value: inBox(closure?.boxes[box]),
        });
      }
    }
  }
  return found.filter(({ value }) => typeof value !== "function");
}
