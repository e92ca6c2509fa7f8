// Numbers distinct states 0, 1, 2... in the order in which they are first seen. It is a hash table by content:
//
//   add({ score: 4, turns: 1 })   0    The first state's fields are noted: score and turns.
//   add({ score: 9, turns: 2 })   1    It has just those fields in order, all small whole numbers, so it is "flat".
//   add({ score: 4, turns: 1 })   0    Flat states are compared in one typed array, which holds 4 1 9 2.
//   add({ score: 9, done: true }) 2    Any other state is hashed and compared field by field, which is slower.
import {
  dataWords,
  hashData,
  isKeyed,
  isPlainObject,
  isRecord,
  OddsmithError,
  sameData,
} from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { checkBudget, type Limits, tooLarge } from "./budget.ts";
import { enlarged } from "./graph/graph.ts";

const MAX_FLAT_FIELDS = 8;
const FLAT = 1;

export class StateIndex<State = unknown> {
  readonly states: State[] = [];
  /** Open addressing. Each slot is a hash and then a state's number plus 1, or 0 when it is free. */
  private slots: Int32Array = new Int32Array(4096);
  /** What the states take, and how often one was added or found by `add`. */
  words = 0;
  lookups = 0;
  /** The fields of a flat state, and the values of every flat state by its number. */
  private fields: string[] = [];
  private flatValues: Int32Array = new Int32Array(4096);
  /** The values of the flat state that was hashed last. */
  private readonly sought = new Int32Array(MAX_FLAT_FIELDS);

  private readonly limits: Pick<Limits, "states" | "words">;

  constructor(limits: Pick<Limits, "states" | "words">) {
    this.limits = limits;
  }

  /** The state's number, or -1. */
  find(state: State): number {
    return this.slots[this.slotOf(state, this.hashOf(state)) + 1] - 1;
  }

  add(state: State): number {
    this.lookups++;
    if (this.states.length === 0 && isRecord(state))
      this.fields = Object.keys(state).slice(0, isKeyed(state) ? 4 : MAX_FLAT_FIELDS);
    const hash = this.hashOf(state);
    const slot = this.slotOf(state, hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    const count = this.states.push(state);
    checkBudget(count, this.limits.states, "states");
    this.words += dataWords(state);
    if (this.words > this.limits.words)
      throw tooLarge(`more than ${(this.limits.words * 8) / 1e6} MB of states`);
    if (hash & FLAT) {
      while (count * this.fields.length > this.flatValues.length) this.flatValues = enlarged(this.flatValues);
      for (let field = 0; field < this.fields.length; field++)
        this.flatValues[(count - 1) * this.fields.length + field] = this.sought[field];
    }
    this.slots[slot] = hash;
    this.slots[slot + 1] = count;
    if (count * 4 > this.slots.length) this.grow();
    return count - 1;
  }

  /** A state that was changed after it was stored no longer matches its hash. */
  assertUnchanged(source: string): void {
    const changed = this.states.find((state, number) => this.find(state) !== number);
    if (changed === undefined) return;
    throw new OddsmithError(
      `${source}: the state ${show(changed)} was changed (mutated) after it was made. Return a changed copy instead.`,
    );
  }

  /** The lowest bit says whether the state is flat. If it is, its numbers are left in `sought`. */
  private hashOf(state: State): number {
    const { fields, sought } = this;
    if (!isRecord(state)) return hashData(state) & ~FLAT;
    if (isKeyed(state)) {
      sought[0] = state.a;
      sought[1] = state.b;
      sought[2] = state.c;
      sought[3] = state.d;
      return state.a | FLAT;
    }
    if (state.constructor !== Object && !isPlainObject(state)) return hashData(state) & ~FLAT;
    let found = 0;
    for (const name in state) {
      const value: unknown = state[name];
      if (fields[found] !== name || typeof value !== "number" || !Object.is(value | 0, value))
        return hashData(state) & ~FLAT;
      sought[found++] = value;
    }
    if (found < fields.length) return hashData(state) & ~FLAT;
    let hash = 0;
    for (let field = 0; field < found; field++)
      hash = Math.imul((hash >>> 15) ^ hash ^ sought[field], 0x2c1b3c6d);
    return hash | FLAT;
  }

  private slotOf(state: State, hash: number): number {
    const { slots, sought, flatValues } = this;
    const width = this.fields.length;
    for (let slot = firstSlot(hash, slots); ; slot = (slot + 2) & (slots.length - 1)) {
      const number = slots[slot + 1] - 1;
      if (number < 0) return slot;
      if (slots[slot] !== hash) continue;
      if (hash & FLAT) {
        let field = 0;
        while (field < width && flatValues[number * width + field] === sought[field]) field++;
        if (field === width) return slot;
      } else if (sameData(this.states[number], state)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = firstSlot(old[from], slots);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}

function firstSlot(hash: number, slots: Int32Array): number {
  return (Math.imul(hash, 0x9e3779b1) >>> (Math.clz32(slots.length) + 1)) & ~1;
}
