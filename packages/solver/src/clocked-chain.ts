// The chain of a built-in strategy in a game with a clock. Each position's moves are listed once, and laid out again for
// every round in which it can be reached. High-Low's martingale has 14,000 positions, and 320,000 nodes.
import {
  type Clock,
  hasUserCode,
  type Match,
  type Result,
  type Rules,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { checkBudget, SIDE_BUDGET } from "./budget.ts";
import { type Chain, positionIn } from "./chain.ts";
import { type ExactValues, valuesOfSeats } from "./exact.ts";
import { findComponents } from "./graph/components.ts";
import { MoveLister } from "./move-lister.ts";
import { StateIndex } from "./state-index.ts";

/** About a quarter of a second's work. */
const MOST = { positions: 25_000, edges: 2_000_000 };

interface Move {
  /** A position, or ~ an ending. */
  readonly to: number;
  /** The ending where this move is the last that the clock allows. */
  readonly last: number;
  readonly reward: number;
  readonly turns: number;
  chance: number;
}

function* clockedChain(match: Match, clock: Clock<unknown, Rules>): Work<Chain> {
  const { model, player } = match;
  const stepper = new Stepper(model, player);
  const rounds = clock.limit(model.rules);
  const positions = new StateIndex({ ...SIDE_BUDGET, states: MOST.positions });
  // Ending 0 is kept for games that never end.
  const endings: Result[] = [{ won: false, points: 0 }];
  const [losses, wins] = [new Map<number, number>(), new Map<number, number>()];
  const endingOf = (result: Result): number => {
    const known = result.won ? wins : losses;
    if (!known.has(result.points)) known.set(result.points, endings.push(result) - 1);
    return ~(known.get(result.points) as number);
  };
  let moves: Move[] = [];
  const lister = new MoveLister(stepper, SIDE_BUDGET, (step, chance) => {
    stepper.land(step);
    const { result, nextMemory: memory, reward, turns } = stepper;
    const last = endingOf(result ?? (stepper.resultOf(clock.set(step.state, rounds)) as Result));
    const state = clock.set(step.state, 0);
    const to = result ? last : positions.add(memory === undefined ? state : { state, memory });
    const same = moves.find((move) => move.to === to && move.reward === reward && move.turns === turns);
    if (same) same.chance += chance;
    else moves.push({ to, last, reward, turns, chance });
  });
  /** The start's moves, and then each position's. */
  const listed: Move[][] = [];
  const list = (place: number): Move[] => {
    moves = [];
    if (place > 0) {
      const { state, memory } = positionIn(match, positions.states[place - 1]);
      stepper.enter(state, memory);
    }
    lister.begin(place > 0 ? stepper.choose() : stepper.start(), place > 0 ? "strategy" : "game", "");
    while (!lister.resume());
    return moves;
  };

  const [first, target, turns] = [0, 1, 2].map(() => new Int32Array(MOST.edges + 1));
  const [chance, reward] = [0, 1].map(() => new Float64Array(MOST.edges));
  /** Each position's node in the latest round that has reached it. */
  const nodeOf = new Int32Array(MOST.positions);
  let [nodes, edges, done] = [1, 0, 0];
  for (let [round, places] = [0, [0]]; places.length > 0; round++) {
    const [nextRound, next]: [number, number[]] = [nodes, []];
    for (const place of places) {
      listed[place] ??= list(place);
      checkBudget(edges + listed[place].length, MOST.edges, "moves between states");
      for (const move of listed[place]) {
        const to = round === rounds ? move.last : move.to;
        if (to >= 0 && nodeOf[to] < nextRound) {
          nodeOf[to] = nodes++;
          next.push(to + 1);
        }
        target[edges] = to < 0 ? to : nodeOf[to];
        chance[edges] = move.chance;
        reward[edges] = move.reward;
        turns[edges++] = move.turns;
      }
      first[++done] = edges;
    }
    places = next;
    yield nodes;
  }
  const graph = { first: first.subarray(0, nodes + 1), target: target.subarray(0, edges) };
  return {
    ...graph,
    chance: chance.subarray(0, edges),
    reward: reward.subarray(0, edges),
    rewarded: listed.some((own) => own.some((move) => move.reward !== 0)),
    turns: turns.subarray(0, edges),
    denominator: lister.denominator,
    leftOut: lister.leftOut,
    moves: edges,
    marks: undefined,
    endings,
    components: findComponents(graph),
    endless: undefined,
  };
}

/** Undefined unless the match is one of built-in code with a clock, whose strategy is none of the bots that may read it. */
export function* valuesByClock(match: Match): Work<ExactValues[] | undefined> {
  const { clock } = match.model.game;
  if (clock === undefined || hasUserCode(match) || match.player.kind) return undefined;
  return yield* valuesOfSeats(yield* clockedChain(match, clock), SIDE_BUDGET, false);
}
