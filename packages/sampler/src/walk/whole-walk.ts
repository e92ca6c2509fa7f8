// Plays a chain that has been listed in full on the walking kernel, where each lane keeps its own totals.
import type { Chain } from "@oddsmith/solver";
import type { PlayBlocks } from "../play-blocks.ts";
import type { Table } from "../table/table.ts";
import { lanesOf } from "./lanes.ts";
import { weightedPick } from "./picks.ts";
import { type Effect, MOST_COLUMNS, NO_EFFECT, Walker } from "./walker.ts";
import { Weightings } from "./weightings.ts";

/** A larger chain has many moves without chance, which a table that fills as it goes passes over. */
export const MOST_WEIGHTED_NODES = 100;
const ROUNDS_PER_PAUSE = 8192;
/** The most edges to pass over in finding out whether games end soon. */
const MOST_WORK = 3e7;

/**
 * Whether, from every state, at least one game in ten ends within 400 steps. The chance of reaching the limit of
 * a million steps is then below 1e-100, and the kernel need not count them.
 */
export function endsSoon({ first, target, chance, endless, components }: Chain): boolean {
  if (endless || !components.cyclic) return !endless;
  let goesOn = new Float64Array(first.length - 1).fill(1);
  for (let steps = 0; steps < 400 && steps * target.length < MOST_WORK; steps++) {
    const next = new Float64Array(goesOn.length);
    let most = 0;
    for (let node = 0; node < next.length; node++) {
      for (let edge = first[node]; edge < first[node + 1]; edge++)
        if (target[edge] >= 0) next[node] += chance[edge] * goesOn[target[edge]];
      most = Math.max(most, next[node]);
    }
    if (most <= 0.9) return true;
    goesOn = next;
  }
  return false;
}

/** Of a move to `target`, which is an ending where it is negative. */
function effectOf(endings: Chain["endings"], target: number, reward: number, turns: number): Effect {
  const ending = target < 0 ? endings[~target] : undefined;
  return {
    ends: target < 0,
    won: ending?.won === true,
    turns,
    shuffles: 0,
    points: reward + (ending?.points ?? 0),
  };
}

export function wholeWalk({ columns, cells, slots, endings }: Table): PlayBlocks {
  const keepsTotals = slots.some(({ target, reward }) => target >= 0 && reward !== 0);
  const walker = new Walker({ keepsTotals, columns: [], decks: [] });
  const { count, bits, columnOf } = columns;
  const guide = walker.addGuide(Math.max(1, bits), count, (top) => columnOf[top % columnOf.length]);
  walker.shareGuide();
  const rows = Array.from({ length: cells.length / count }, () => walker.addRow({ size: count, guide }));
  const effects = slots.map(({ target, reward, turns }) =>
    walker.addEffect(effectOf(endings, target, reward, turns)),
  );
  cells.forEach((slot, cell) => {
    walker.setCell(
      rows[Math.floor(cell / count)],
      cell % count,
      rows[Math.max(0, slots[slot].target)],
      effects[slot],
    );
  });
  walker.setStart(rows[0], NO_EFFECT);
  return playOn(walker);
}

/** Exact whole weights for each node's edges, where the chain's chances have a common denominator. */
function weightsOf({ first, chance, denominator }: Chain): number[][] | undefined {
  const weights = Array.from({ length: first.length - 1 }, (_, node) =>
    Array.from(chance.subarray(first[node], first[node + 1]), (own) => own * denominator),
  );
  const areWhole = weights.every(
    (own) =>
      own.length <= MOST_COLUMNS && own.every((weight) => Math.abs(weight - Math.round(weight)) < 0.01),
  );
  return areWhole ? weights.map((own) => own.map(Math.round)) : undefined;
}

/** For a small chain that no fair die fits, such as a slot machine: each move is one weighted pick. */
export function weightedWalk(chain: Chain): PlayBlocks | undefined {
  const { first, marks, endings } = chain;
  const weights = first.length <= MOST_WEIGHTED_NODES && endsSoon(chain) ? weightsOf(chain) : undefined;
  if (weights === undefined) return undefined;
  const effects = Array.from(chain.target, (target, edge): Effect => {
    const mark = marks?.ofEdge[edge] ?? 0;
    return {
      ...effectOf(endings, target, chain.reward[edge], chain.turns[edge]),
      gains: mark > 0 ? marks?.values[mark] : undefined,
    };
  });
  // A start without chance needs no pick.
  const startsAt = first[1] === 1 && chain.target[0] > 0 ? chain.target[0] : 0;
  const keepsTotals = effects.some(
    ({ ends, points, gains }, edge) => !ends && (edge > 0 || startsAt === 0) && (points !== 0 || gains),
  );
  const walker = new Walker(
    { keepsTotals, columns: marks?.sheet.columns ?? [], decks: [] },
    {
      pickWeighted: (node, word, spare) =>
        weightedPick(word, weightings[node].weights, weightings[node].sums, spare),
    },
  );
  const shared = new Weightings(walker);
  const weightings = weights.map((own) => shared.of(own));
  const rows = weightings.map(({ weights: { length }, guide }) => walker.addRow({ size: length, guide }));
  for (const [node, row] of rows.entries())
    for (let edge = first[node]; edge < first[node + 1]; edge++)
      walker.setCell(
        row,
        edge - first[node],
        rows[effects[edge].ends ? startsAt : chain.target[edge]],
        walker.addEffect(effects[edge]),
      );
  walker.setStart(rows[startsAt], startsAt > 0 ? effects[0] : NO_EFFECT);
  return playOn(walker);
}

function playOn(walker: Walker): PlayBlocks {
  return function* (blocks, recorder) {
    for (const block of blocks) {
      for (walker.beginBlock(lanesOf(block)); !walker.isDone; yield) {
        walker.walk(ROUNDS_PER_PAUSE);
        walker.collect();
      }
      walker.finishBlock(recorder);
    }
  };
}
