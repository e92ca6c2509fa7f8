// Sweeps alone never narrow the bounds of a loop that the seats can go round for ever, since each bound there rests on
// itself. But where one seat keeps the game in such a loop, the other gets no more than its best way out, or the 0
// of a game that never ends ("deflating": Kelmendi, Krämer, Křetínský and Weininger, 2018).

import { groupBy } from "@oddsmith/engine/common";
import { findComponents } from "../graph/components.ts";
import { isTied } from "./ties.ts";

/** One cycle of a duel, whose states go by their places. `gains` holds each choice's reward and the worth of its edges that leave. */
export interface Copy {
  readonly signs: Int8Array;
  readonly firstChoice: Int32Array;
  readonly gains: Float64Array;
  /** 1 for a choice that stays in the cycle for certain, and gains nothing. */
  readonly isIdle: Uint8Array;
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  readonly chance: Float64Array;
  /** The lower bound of each state, and then its upper one. */
  readonly bounds: Float64Array;
  readonly best: Int32Array;
}

const [LOWER, UPPER] = [0, 1];
/** How far rounding may have moved two worths apart. */
const ROUNDING = 1e-13;
/** A bound that moves by less is only rounding, and would go on doing so for ever. */
const LEAST_NARROWING = 1e-16;

function choicesOf({ firstChoice }: Copy, place: number): number[] {
  return Array.from(
    { length: firstChoice[place + 1] - firstChoice[place] },
    (_, own) => firstChoice[place] + own,
  );
}

function targetsOf({ firstEdge, target }: Copy, choice: number): Int32Array {
  return target.subarray(firstEdge[choice], firstEdge[choice + 1]);
}

function worthOf(copy: Copy, choice: number, bound: number): number {
  const { gains, firstEdge, chance, bounds } = copy;
  return targetsOf(copy, choice).reduce(
    (sum, to, edge) => sum + chance[firstEdge[choice] + edge] * bounds[2 * to + bound],
    gains[choice],
  );
}

/** Drops choices until each that is left stays within its own component, and returns those components. */
function loopsAmong(copy: Copy, choices: number[][]): number[][] {
  for (;;) {
    const targets = choices.map((own) => own.flatMap((choice) => [...targetsOf(copy, choice)]));
    const first = new Int32Array(choices.length + 1);
    for (const [place, own] of targets.entries()) first[place + 1] = first[place] + own.length;
    const { componentOf } = findComponents({ first, target: Int32Array.from(targets.flat()) });
    let hasDropped = false;
    for (const [place, own] of choices.entries()) {
      choices[place] = own.filter((choice) =>
        targetsOf(copy, choice).every((to) => componentOf[to] === componentOf[place]),
      );
      hasDropped ||= choices[place].length < own.length;
    }
    if (!hasDropped)
      return [
        ...groupBy(
          [...choices.keys()].filter((place) => choices[place].length > 0),
          (place) => componentOf[place],
        ).values(),
      ];
  }
}

/** Improves the bound that the seat with this sign can count on. */
function narrowFor(copy: Copy, sign: number): boolean {
  const { signs, bounds, isIdle } = copy;
  const [sure, hoped] = sign > 0 ? [LOWER, UPPER] : [UPPER, LOWER];
  // This seat stays only by the choices that it hopes most of. The other may stay by any.
  const staying = Array.from(signs, (mover, place) => {
    const all = choicesOf(copy, place);
    const worths = all.map((choice) => sign * worthOf(copy, choice, hoped));
    const most = worths.reduce((a, b) => Math.max(a, b));
    return all.filter(
      (choice, own) => isIdle[choice] && (mover !== sign || isTied(worths[own], most, ROUNDING)),
    );
  });
  let hasNarrowed = false;
  for (const loop of loopsAmong(copy, staying)) {
    const floor = loop
      .filter((place) => signs[place] !== sign)
      .flatMap((place) => choicesOf(copy, place).filter((choice) => !staying[place].includes(choice)))
      .reduce((least, choice) => Math.min(least, sign * worthOf(copy, choice, sure)), 0);
    for (const place of loop) {
      if (!(floor > sign * bounds[2 * place + sure] + LEAST_NARROWING)) continue;
      bounds[2 * place + sure] = sign * floor;
      if (signs[place] === sign) copy.best[place] = staying[place][0] - copy.firstChoice[place];
      hasNarrowed = true;
    }
  }
  return hasNarrowed;
}

/** Returns whether any bound has moved. */
export function narrowLoops(copy: Copy): boolean {
  return [1, -1].map((sign) => narrowFor(copy, sign)).includes(true);
}
