// A function as a flat list of operations with jumps, between any two of which it can be left.

import { WRITTEN } from "./variables.ts";

export interface Label {
  /** The place of the operation that it stands before. */
  at: number;
}

export interface Operation {
  readonly kind: "do" | "copy" | "call" | "note" | "jump" | "end";
  /**
   * - do, end: a statement. One that ends the function returns or throws.
   * - copy: a statement that sets one variable, and has no other effect.
   * - call, note: the function, its `this` and its arguments. A note's arguments are only shown, if its `this` is the game.
   * - jump: its condition, if it has one.
   */
  readonly text: string;
  /** The variables that it always sets. A call and a copy have one. */
  readonly sets?: readonly string[];
  /** A note's `this`. */
  readonly receiver?: string;
  readonly to?: Label;
  /** Where a throw leads. */
  readonly handler?: Label;
}

export class Operations {
  readonly list: Operation[] = [];
  handler: Label | undefined;

  add(operation: Operation): void {
    this.list.push({ ...operation, handler: this.handler });
  }

  set(variable: string, value: string, kind: "do" | "copy" = "do"): string {
    // What is set in a box is no variable, and its box is read.
    const mark = variable.endsWith(".v") ? "" : WRITTEN;
    this.add({ kind, text: `${mark}${variable} = ${value}`, sets: [variable] });
    return variable;
  }

  jump(to: Label, condition = ""): void {
    this.add({ kind: "jump", text: condition, to });
  }

  place(label: Label = newLabel()): Label {
    label.at = this.list.length;
    return label;
  }
}

export function newLabel(): Label {
  return { at: -1 };
}
