import type { Result } from "@oddsmith/engine";
import type { Chain } from "@oddsmith/solver";
import { type Columns, columnsFor } from "./columns.ts";
import type { Die } from "./die.ts";
import { forcedMoves } from "./forced-moves.ts";

/** What one step of the table does. */
export interface Slot {
  /** The next row, or for the end of a game, the complement of its place in `endings`. */
  readonly target: number;
  readonly reward: number;
  readonly turns: number;
  /** Actions taken. Only a chain with cycles counts them, since no other can reach the limit. */
  readonly steps: number;
}

/** A chain as a lookup of row and column to slot. Every game begins in row 0, and only a rejected draw leads back to it. */
export interface Table {
  readonly columns: Columns;
  readonly cells: Int32Array;
  readonly slots: readonly Slot[];
  readonly endings: readonly Result[];
}

/** Each step plays up to `rolls` rolls. Those left over when a game ends are dropped. */
export function buildTable(chain: Chain, die: Die, rolls: number): Table {
  const { first, endings } = chain;
  const { classStarts, edgeEnds } = die;
  const columns = columnsFor(die, rolls);
  const forced = forcedMoves(chain);
  const countsSteps = chain.components.cyclic ? 1 : 0;
  const nodeOfRow = [0];
  // Where the start rolls again, it gets a second row.
  const rowOfNode = new Int32Array(first.length).fill(-1);
  const slots: Slot[] = [];
  // The slots of one target form a list, from the latest back.
  const latestSlot = new Int32Array(first.length + endings.length).fill(-1);
  const earlierSlot: number[] = [];
  const cells: number[] = [];

  const slotOf = (to: number, reward: number, turns: number, steps: number): number => {
    for (let slot = latestSlot[to + endings.length]; slot >= 0; slot = earlierSlot[slot]) {
      if (slots[slot].turns === turns && slots[slot].reward === reward && slots[slot].steps === steps)
        return slot;
    }
    if (to >= 0 && rowOfNode[to] < 0) rowOfNode[to] = nodeOfRow.push(to) - 1;
    earlierSlot[slots.length] = latestSlot[to + endings.length];
    latestSlot[to + endings.length] = slots.length;
    return slots.push({ target: to < 0 ? to : rowOfNode[to], reward, turns, steps }) - 1;
  };

  /** Adds the next `span` cells of a row: all that follow from being at `at` with these totals. */
  const addCells = (at: number, span: number, reward: number, turns: number, steps: number): void => {
    if (at >= 0 && forced.target[at] !== at) {
      addCells(
        forced.target[at],
        span,
        reward + forced.reward[at],
        turns + forced.turns[at],
        steps + forced.steps[at],
      );
    } else if (at < 0 || span === 1) {
      const slot = slotOf(at, reward, turns, steps * countsSteps);
      for (let cell = 0; cell < span; cell++) cells.push(slot);
    } else addRoll(at, span / classStarts.length, reward, turns, steps);
  };

  /** Adds `span` cells for each class of the next roll. */
  const addRoll = (node: number, span: number, reward: number, turns: number, steps: number): void => {
    const end = first[node + 1];
    const stepped = node === 0 ? steps : steps + 1;
    for (let place = 0, edge = first[node]; place < classStarts.length; place++) {
      while (edge < end && edgeEnds[edge] <= classStarts[place]) edge++;
      if (edge === end) addCells(node, span, reward, turns, steps);
      else
        addCells(chain.target[edge], span, reward + chain.reward[edge], turns + chain.turns[edge], stepped);
    }
  };

  for (const [row, node] of nodeOfRow.entries()) {
    addCells(node, columns.count - 1, 0, 0, 0);
    cells.push(slots.push({ target: row, reward: 0, turns: 0, steps: 0 }) - 1);
  }
  return { columns, slots, cells: new Int32Array(cells), endings };
}
