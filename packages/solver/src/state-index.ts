import { dataWords, hashData, OddsmithError, sameData, show } from "@oddsmith/engine";
import { checkBudget, SOLVER_BUDGET, tooLarge } from "./budget.ts";

/** Numbers distinct states 0, 1, 2... in the order in which they are first seen. */
export class StateIndex<State = unknown> {
  readonly states: State[] = [];
  /** Open addressing. Each slot is a hash and then a state's number plus 1, or 0 when it is free. */
  private slots: Int32Array = new Int32Array(4096);
  private words = 0;

  /** The state's number, or -1. */
  find(state: State): number {
    return this.slots[this.slotOf(state, hashData(state)) + 1] - 1;
  }

  add(state: State): number {
    const hash = hashData(state);
    const slot = this.slotOf(state, hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    const count = this.states.push(state);
    checkBudget(count, SOLVER_BUDGET.states, "states");
    this.words += dataWords(state);
    if (this.words > SOLVER_BUDGET.words)
      throw tooLarge(`more than ${(SOLVER_BUDGET.words * 8) / 1e6} MB of states`);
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

  private slotOf(state: State, hash: number): number {
    const { slots, states } = this;
    let slot = firstSlot(hash, slots);
    while (slots[slot + 1] !== 0 && !(slots[slot] === hash && sameData(states[slots[slot + 1] - 1], state))) {
      slot = (slot + 2) & (slots.length - 1);
    }
    return slot;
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
