// A game may have too many ways to list where one of its moves does not. Such a move is listed once, and is then steered
// as if it were one weighted draw among the places that it can land:
//
//   three reels of 200 stops become: nothing 0.99, a small prize 0.01, the jackpot 1 / 8,000,000
//
// The draws are then made to fit the landing. In another state they may land elsewhere, which costs gain but adds no bias.
// A prize may be paid in some states alone, so ways share a landing only if they land alike in every state that is tried.

import {
  type Choices,
  isRecord,
  Keyed,
  Playthrough,
  type Random,
  rollOut,
  type Step,
  type Stepper,
  sameData,
  totalWeight,
  type Work,
} from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";
import type { WideDraw } from "@oddsmith/results";

import { Replay } from "./replay.ts";
import { type Steering, warnOf } from "./steering.ts";
import { FEW_WAYS, type MetMove, type Spot, type Survey, sameChances } from "./survey.ts";
import { Boosted, Lister, type Node, outcomesOf } from "./ways.ts";

/** A pilot steers a move by its landings only if one has less chance than this. Its own games meet the rest. */
const RARE = 1e-4;
const MOST_NODES = 20_000;

/** `elsewhere` is the part of `all` that may go on further states. */
export type ListingWork = Readonly<Record<"all" | "elsewhere", number>>;

export interface WideMove {
  readonly position: MetMove;
  readonly nodes: readonly Node[];
  /** Undefined where none is rare. */
  readonly landings: Choices | undefined;
  /** Whether the state shows the draws, and nothing else does, so that what they are worth is still to come. */
  readonly isOpen: boolean;
  /** Whether it was listed in every state in which the survey met it. */
  readonly isEverywhere: boolean;
  /** For each landing, the draws that lead to it. They are worked out when first needed. */
  readonly toward: Boosted[];
}

const roughly = (value: unknown): unknown => (typeof value === "number" ? value.toPrecision(1) : value);

const fieldsOf = (state: unknown): unknown[] =>
  state instanceof Keyed
    ? state.parts().map(({ value }) => value)
    : isRecord(state)
      ? Object.values(state)
      : [];

/** Ways to tell landings apart. Each is coarser than the one before, for a move that has too many by that. */
const MARKS: readonly ((step: Step<unknown>, game: Playthrough) => unknown[])[] = [
  ({ state, reward, turns, measures, highest }) => [state, reward, turns, measures, highest],
  // The reels may be kept in a list, beside the bankroll.
  ({ state, reward, turns, measures, highest }) => [
    fieldsOf(state).filter((field) => typeof field !== "object"),
    reward,
    turns,
    measures,
    highest,
  ],
  ({ reward }, game) => [roughly(game.scoreOf(0)), [reward].flat().map(roughly)],
];

/** An ending's values are the number of its marks, and its pattern. Undefined where there are too many ways or landings. */
function* listMove(
  stepper: Stepper,
  { action, from, draws }: MetMove,
  others: readonly Spot[],
  lister: Lister,
  mostWork: number,
  marksOf: (typeof MARKS)[number],
): Work<readonly Node[] | "mistaken" | undefined> {
  const replay = new Replay(lister);
  const game = new Playthrough(stepper, replay);
  const numbers = new Map<string, number>();
  let step: Step<unknown> = { state: undefined };
  let latest: unknown[] = [];
  let [number, isWhole] = [0, false];
  game.onStep = (taken) => {
    step = taken;
  };
  const land = (spot: Spot | undefined): unknown[] => {
    if (spot) {
      game.beginAt(spot.state, spot.memory, "");
      game.move(action);
    } else game.begin();
    const marks = marksOf(step, game);
    marks.push(game.isOver && game.winners);
    return marks;
  };
  const landOnce = (): void => {
    replay.record();
    const marks = land(from);
    for (const spot of others) {
      replay.rewind();
      const there = land(spot);
      if (!replay.hasStrayed) marks.push(there);
    }
    lister.work += others.length * (draws.length + 1);
    if (!sameData(marks, latest)) {
      const key = JSON.stringify(marks);
      [latest, number] = [marks, numbers.get(key) ?? numbers.size];
      numbers.set(key, number);
    }
    // What scouts aim at stays a landing of its own, since it may pay in another state.
    isWhole = lister.end([number, lister.pattern]);
    lister.work++;
  };
  const until = (): boolean => isWhole || lister.isTooLarge(mostWork) || numbers.size > FEW_WAYS;
  const { mistake } = yield* rollOut(game, { step: landOnce, until, atMistake: "stop" });
  if (mistake) warnOf(stepper, mistake);
  return mistake ? "mistaken" : isWhole && lister.nodes.length <= MOST_NODES ? lister.nodes : undefined;
}

/** Those of the survey's moves that can be listed within the work. A landing with less chance than `rare` is rare. */
export function* listWideMoves(
  stepper: Stepper,
  { positions }: Survey,
  work: ListingWork,
  rare = RARE,
): Work<WideMove[]> {
  const moves: WideMove[] = [];
  let left = work.all;
  for (const position of positions) {
    const cost = position.ways * (position.draws.length + 1);
    const affordable = position.elsewhere.slice(0, Math.floor(work.elsewhere / positions.length / cost));
    const attempts = (affordable.length > 0 ? [affordable, []] : [[]]).flatMap((others) =>
      MARKS.map((marksOf) => ({ others, marksOf })),
    );
    for (const { others, marksOf } of attempts) {
      if (cost * (1 + others.length) > left) continue;
      const lister = new Lister();
      const nodes = yield* listMove(stepper, position, others, lister, left, marksOf);
      left -= lister.work;
      if (nodes === "mistaken") return moves;
      if (nodes === undefined) continue;
      const outcomes = outcomesOf(nodes);
      const weights = outcomes.map(({ weight }) => weight);
      const byMarks = [...groupBy(outcomes, ({ values }) => `${values[0]}`).values()];
      const isRare = byMarks.some((alike) => totalWeight(alike.map(({ weight }) => weight)) < rare);
      const landings = isRare ? { low: 0, high: weights.length - 1, weights } : undefined;
      moves.push({
        position,
        nodes,
        landings,
        isOpen: marksOf !== MARKS[0] && byMarks.length === 1,
        isEverywhere: others.length === position.elsewhere.length,
        toward: [],
      });
      break;
    }
  }
  return moves;
}

/**
 * The wide draws of a survey that have not been listed, or whose worth was still to come where the listing ended.
 * What the state keeps of a draw may be paid together with another wide draw, so the two count as one.
 */
export function unsearchedIn({ wide }: Survey, moves: readonly WideMove[]): WideDraw[] {
  return wide.flatMap(({ outcomes, perGame, position }) => {
    const move = moves.find((listed) => listed.position === position);
    if (move === undefined) return [{ outcomes, perGame }];
    const others = wide.filter((other) => other.position !== position || perGame >= 2);
    const widest = Math.max(1, ...others.map((other) => other.outcomes));
    return move.isOpen ? [{ outcomes: Math.min(Number.MAX_VALUE, outcomes * widest), perGame }] : [];
  });
}

/** For a move with a rare landing that has been listed in only some of its states. */
export function gapWarning(source: string, moves: readonly WideMove[]): string | undefined {
  return moves.every(({ isEverywhere, position }) => isEverywhere || position.ways < 1 / RARE)
    ? undefined
    : `warning: A move of ${source} has too many ways to search in every state, so even the weighted figures may miss a rare prize that only some states pay. Draw by weighted(), with one outcome for each symbol.`;
}

export function hasRareLanding(moves: readonly WideMove[]): boolean {
  return moves.some(({ landings }) => landings !== undefined);
}

const fits = ({ choices: listed }: Node, choices: Choices): boolean =>
  listed !== undefined && sameChances(listed, choices);

/** Lets a steering pick the landing of each wide move, in place of its draws. */
export function byLandings(
  steering: Steering,
  moves: readonly WideMove[],
  stepper: Stepper,
  random: Random,
): Steering {
  if (!hasRareLanding(moves)) return steering;
  let current: { nodes: readonly Node[]; boosted: Boosted } | undefined;
  let [node, step, draws] = [0, 0, 0];
  const begin = (choices: Choices): typeof current => {
    // With no action, it is a draw of the start or a strategy's own.
    const isPlay = stepper.action !== undefined;
    const fitting = moves.filter(
      ({ position, nodes }) =>
        (position.from ? isPlay : step === 1) && fits(nodes[nodes.length - 1], choices),
    );
    const move = fitting.find(({ position }) => sameData(position.action, stepper.action)) ?? fitting.at(0);
    if (move?.landings === undefined) return undefined;
    const { nodes, landings, toward } = move;
    // What is learnt of a landing should not hang on the strategy's coin before it.
    if (draws > 0) steering.beginMove();
    const landing = steering.pick(landings);
    if (toward[landing] === undefined) {
      const sought = outcomesOf(nodes)[landing].values;
      toward[landing] = new Boosted(nodes, (values) => +(values === sought));
    }
    node = nodes.length - 1;
    return { nodes, boosted: toward[landing] };
  };
  return {
    beginGame: () => {
      step = 0;
      steering.beginGame();
    },
    beginMove: () => {
      [current, step, draws] = [undefined, step + 1, 0];
      steering.beginMove();
    },
    get weight(): number {
      return steering.weight;
    },
    pick: (choices) => {
      if (!(current && fits(current.nodes[node], choices))) current = begin(choices);
      draws++;
      if (current === undefined) return steering.pick(choices);
      const { drawn, to } = current.boosted.pick(node, choices, random);
      node = to;
      return drawn;
    },
  };
}
