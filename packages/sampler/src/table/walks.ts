// Ways to play a complete table. walk/whole-walk.ts has the one for most chains with cycles or rewards.
import { LIMITS, type Random } from "@oddsmith/engine";
import type { Recorder } from "@oddsmith/results";
import { ENDLESS } from "@oddsmith/solver";
import type { Block, PlayBlocks } from "../play-blocks.ts";
import { columnsFor } from "./columns.ts";
import type { Die } from "./die.ts";
import { walkLanes } from "./lanes.ts";
import type { Slot, Table } from "./table.ts";

function recordVisits({ slots, endings }: Table, visits: Float64Array, recorder: Recorder): void {
  const visitsByTurns = new Map<number, number>();
  for (let slot = 0; slot < visits.length; slot++) {
    if (visits[slot] === 0) continue;
    const { target, turns } = slots[slot];
    visitsByTurns.set(turns, (visitsByTurns.get(turns) ?? 0) + visits[slot]);
    if (target < 0) recorder.score(endings[~target].won, endings[~target].points, visits[slot]);
  }
  for (const [turns, times] of visitsByTurns) recorder.addTurns(turns, times);
}

/** For a chain without cycles or rewards, where the visits to slots are the whole tally. */
export function countingWalk(table: Table): PlayBlocks {
  return function* (blocks, recorder) {
    recordVisits(table, yield* walkLanes(table, blocks), recorder);
  };
}

/** For a game that one roll decides: each step plays `rolls` games. `single` is the table of one roll. */
export function packedWalk(single: Table, die: Die, rolls: number): PlayBlocks {
  const classes = die.classStarts.length;
  const columns = columnsFor(die, rolls);
  const slots = Array.from(
    { length: columns.count },
    (_, column): Slot => ({ target: column < columns.count - 1 ? -1 : 0, reward: 0, turns: 0, steps: 0 }),
  );
  const packed: Table = {
    columns,
    slots,
    cells: Int32Array.from(slots.keys()),
    endings: [],
  };
  return function* (blocks, recorder) {
    const visits = new Float64Array(single.slots.length);
    /** The games that fill no pack are played one by one. */
    function* inPacks(): Generator<Block> {
      for (const { games, random } of blocks) {
        for (let game = 0; game < games % rolls; game++) {
          const side = random.below(die.sides);
          visits[single.cells[die.classStarts.findLastIndex((start) => start <= side)]]++;
        }
        yield { games: Math.floor(games / rolls), random };
      }
    }
    const packs = yield* walkLanes(packed, inPacks());
    for (let column = 0; column < columns.count - 1; column++) {
      for (let roll = 0, left = column; roll < rolls; roll++, left = (left / classes) | 0)
        visits[single.cells[left % classes]] += packs[column];
    }
    recordVisits(single, visits, recorder);
  };
}

const STEPS_PER_PAUSE = 2_000_000;

/** For a chain whose games may reach the limit of steps: one game at a time, with its steps counted. */
export function scoringWalk(
  { columns: { count, columnOf }, cells, slots, endings }: Table,
  cutOff: () => Error,
): PlayBlocks {
  const limit = LIMITS.stepsPerGame;
  // Each step waits for the next row, so that is one load away from the cell, and the totals come beside it.
  const nextRow = cells.map((slot) => slots[slot].target);
  const totals = new Float64Array(slots.flatMap(({ reward, turns, steps }) => [reward, turns, steps]));
  const playSome = (games: number, random: Random, recorder: Recorder): number => {
    let [played, allSteps, allTurns] = [0, 0, 0];
    for (; played < games && allSteps < STEPS_PER_PAUSE; played++) {
      let row = 0;
      let reward = 0;
      let turns = 0;
      let steps = 0;
      for (; row >= 0 && steps <= limit; allSteps++) {
        const cell = row * count + columnOf[random.bits() & (columnOf.length - 1)];
        const at = 3 * cells[cell];
        row = nextRow[cell];
        reward += totals[at];
        turns += totals[at + 1];
        steps += totals[at + 2];
      }
      if (steps > limit || row === ENDLESS) throw cutOff();
      recorder.score(endings[~row].won, endings[~row].points + reward, 1);
      allTurns += turns;
    }
    recorder.addTurns(allTurns);
    return played;
  };
  return function* (blocks, recorder) {
    for (const { games, random } of blocks)
      for (let left = games; left > 0; yield) left -= playSome(left, random, recorder);
  };
}
