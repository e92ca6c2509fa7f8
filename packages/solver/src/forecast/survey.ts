// Estimates how large a problem is at least, from a sample of games. It counts the states that were met in exactly
// one game (Q1) and in exactly two (Q2). About Q1² / (2 Q2) more were missed, or else even more (Chao, 1987).
//
// Most of a large game's states are rare. So games begin at states that have already been listed, where there are
// any. They are seeded, so the estimate is always the same.

import {
  type Chance,
  type DrawSource,
  dataWords,
  hashData,
  isRecord,
  isTooLarge,
  Keyed,
  type Match,
  Playthrough,
  Random,
  rollOut,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { evenlySpaced } from "@oddsmith/engine/common";
import { SIDE_BUDGET } from "../budget.ts";
import { MoveLister } from "../move-lister.ts";
import type { Position } from "../positions.ts";
import { shortDigestOf } from "../records/digest.ts";

export interface Survey {
  readonly atLeast: number;
  /** Of a rare state, on average. */
  readonly words: number;
  readonly moves: number;
  /** How many values each field was seen with, the most first. */
  readonly fields: [name: string, values: number][];
}

/** Whether a step leads to something that is counted. */
export type Counts = (before: unknown, after: unknown) => boolean;

/** A game counts for few enough states that the long games which two share cannot sway the estimate. */
const SAMPLE = {
  steps: { fromStart: 100_000, fromListed: 200_000 },
  perGame: 200,
  leastGames: 100,
  described: 20_000,
  listed: 200,
  moves: 20_000,
};

/** Notes the value of each field, and of those within it. */
function noteFields(values: Map<string, Set<number>>, name: string, value: unknown, depth = 0): void {
  if (isRecord(value) && depth < 2)
    for (const field in value)
      noteFields(values, depth > 0 ? `${name}.${field}` : field, value[field], depth + 1);
  else values.set(name, (values.get(name) ?? new Set<number>()).add(hashData(value)));
}

function fieldsIn(positions: readonly Position[]): Survey["fields"] {
  const values = new Map<string, Set<number>>();
  for (const { state, memory, gone } of evenlySpaced(positions, SAMPLE.described)) {
    if (state instanceof Keyed) for (const { label, key } of state.parts()) noteFields(values, label, key);
    else noteFields(values, "the state", state);
    noteFields(values, "the strategy's memory", memory, 2);
    noteFields(values, "the cards that are gone", gone);
  }
  return [...values].map(([name, own]): [string, number] => [name, own.size]).sort(([, a], [, b]) => b - a);
}

class Surveyor implements DrawSource {
  private readonly stepper: Stepper;
  private readonly game: Playthrough;
  private readonly counts: Counts | undefined;
  private readonly random = new Random("survey");

  constructor({ model, player }: Match, counts: Counts | undefined) {
    this.stepper = new Stepper(model, player);
    this.stepper.isListing = true;
    this.game = new Playthrough(this.stepper, this);
    this.counts = counts;
  }

  /** Rare outcomes lead to as many states as common ones do, so the weights count only where they are 0. */
  pick({ low, high, weights }: Parameters<DrawSource["pick"]>[0]): number {
    let place = this.random.below(high - low + 1);
    while (weights?.[place] === 0) place = (place + 1) % weights.length;
    return low + place;
  }

  *play(from: readonly Position[]): Work<{ atLeast: number; rare: Position[]; all: Position[] }> {
    const met = new Map<number, { position: Position; games: number; latest: number }>();
    let [games, inGame] = [0, 0];
    const most = SAMPLE.steps[from.length > 0 ? "fromListed" : "fromStart"];
    let here: Position | undefined;
    const step = (): void => {
      if (here === undefined || inGame === SAMPLE.perGame) {
        [games, inGame] = [games + 1, 0];
        here = from.length > 0 ? from[this.random.below(from.length)] : undefined;
      }
      if (here && inGame === 0 && this.stepper.resultOf(here.state)) {
        here = undefined;
        return;
      }
      const before = here?.state;
      here = this.after(here);
      if (here === undefined || this.counts?.(before, here.state) === false) return;
      inGame++;
      const key = shortDigestOf([here.state, here.memory], here.gone);
      const known = met.get(key) ?? { position: here, games: 0, latest: 0 };
      if (known.latest !== games) met.set(key, { ...known, games: known.games + 1, latest: games });
    };
    yield* rollOut(this.game, { steps: most, step });
    const [once, { length: twice }] = [1, 2].map((times) =>
      [...met.values()].filter((own) => own.games === times),
    );
    const missed = once.length ** 2 / (2 * (twice + 3 * Math.sqrt(twice) + 10));
    return {
      atLeast: met.size + (games < SAMPLE.leastGames ? 0 : missed),
      rare: once.map(({ position }) => position),
      all: [...met.values()].map(({ position }) => position),
    };
  }

  /** The mean number of moves from these positions, each counted up to a limit. */
  *meanMoves(positions: readonly Position[]): Work<number> {
    const { stepper } = this;
    let moves = 0;
    for (const position of positions) {
      const lister = new MoveLister(stepper, { ...SIDE_BUDGET, moves: SAMPLE.moves }, () => moves++);
      let hasBegun = false;
      try {
        yield* stepper.watch.run(0, () => {
          if (!hasBegun) lister.begin(this.choose(position), "strategy", position.gone);
          hasBegun = true;
          return lister.resume();
        });
      } catch (error) {
        if (!isTooLarge(error)) throw error;
      }
    }
    return moves / (positions.length || 1);
  }

  private choose({ state, memory, gone }: Position): Chance<unknown> {
    this.game.beginAt(state, memory, gone);
    return this.stepper.choose();
  }

  /** Where one move leads, from a position or from before the start. Undefined where the game ends. */
  private after(position: Position | undefined): Position | undefined {
    const { stepper, game } = this;
    if (position === undefined) game.begin();
    else {
      game.beginAt(position.state, position.memory, position.gone);
      game.advance();
    }
    return game.isOver ? undefined : { state: stepper.state, memory: stepper.memory, gone: stepper.gone() };
  }
}

/** Its games begin at one of `from`, or at the start if there are none. */
export function* survey(match: Match, from: readonly Position[], counts?: Counts): Work<Survey> {
  const surveyor = new Surveyor(match, counts);
  const { atLeast, rare, all } = yield* surveyor.play(from);
  const some = evenlySpaced(rare, SAMPLE.listed);
  const [moves, fields] = [
    yield* surveyor.meanMoves(some),
    fieldsIn(rare.length < SAMPLE.listed ? all : rare),
  ];
  for (const { state } of some) if (state instanceof Keyed) state.release();
  return {
    atLeast,
    words:
      some.reduce(
        (sum, position) =>
          sum + dataWords(position.gone || position.memory !== undefined ? position : position.state),
        0,
      ) / (some.length || 1),
    moves,
    fields,
  };
}
