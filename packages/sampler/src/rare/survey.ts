// A few plain games, to see how long a game is and which of its moves have many ways.

import {
  type Choices,
  type Draw,
  isFromPile,
  mostOutcomes,
  Playthrough,
  Random,
  rollOut,
  type Stepper,
  sameData,
  type Work,
} from "@oddsmith/engine";
import type { WideDraw } from "@oddsmith/results";

export const SURVEY = { steps: 500, moves: 8 };
/** Scouts try every outcome of a move with no more ways than this. */
export const FEW_WAYS = 256;

export interface Spot {
  readonly state: unknown;
  readonly memory: unknown;
}

/** A wide move that a survey has met. Without `from`, it is the start of the game. `ways` and `draws` go by one of its ways. */
export interface MetMove {
  readonly action?: unknown;
  readonly from?: Spot;
  readonly ways: number;
  readonly draws: readonly Choices[];
  /** The other states in which the move was made. Those where it ended a game come first. */
  readonly elsewhere: Spot[];
}

export interface Survey {
  readonly meanSteps: number;
  /** The first wide move that was made with each action and each first draw. */
  readonly positions: readonly MetMove[];
  /** Each time that a move with many outcomes was made. One with cards has no position. */
  readonly wide: readonly (WideDraw & { readonly position: MetMove | undefined })[];
}

/** Draws that follow one another in a move count as one from this many ways on, as the reels of a slot machine do. */
const MANY_WAYS = 1e6;

/** A move of a game that is one function is a whole turn, in which dice and shuffles would make any game count as wide. */
const isLikeReel = (draw: Draw<unknown>): boolean => draw.high - draw.low >= 20 && !isFromPile(draw);

/** The outcomes that a game can tell apart. */
export function outcomesIn(stepper: Stepper, draw: Draw<unknown>): number {
  return mostOutcomes(draw, draw.deck === undefined ? undefined : stepper.deckOf(draw));
}

export function sameChances(one: Choices, other: Choices): boolean {
  return one.high - one.low === other.high - other.low && sameData(one.weights, other.weights);
}

/** A mistake ends it, and is left for the run to report. */
export function* survey(stepper: Stepper, mostSteps = SURVEY.steps): Work<Survey> {
  const random = new Random("survey");
  const positions: MetMove[] = [];
  let draws: Choices[] = [];

  const game = new Playthrough(stepper, {
    pick: (choices) => {
      draws.push(choices);
      return random.pick(choices);
    },
  });
  const wide: { outcomes: number; position: MetMove | undefined }[] = [];
  let [widest, product] = [0, 1];
  game.onDraw = (draw) => {
    const outcomes = outcomesIn(stepper, draw);
    widest = Math.max(widest, outcomes);
    if (draw.deck === undefined && (!stepper.procedure || isLikeReel(draw)))
      product = Math.min(Number.MAX_VALUE, product * outcomes);
  };
  /** Gives the position of the move that has just been made, if that is wide and there is room for it. */
  const note = (action: unknown, from: Spot | undefined): MetMove | undefined => {
    const ways = draws.reduce((all, { low, high }) => all * (high - low + 1), 1);
    if (ways <= FEW_WAYS || stepper.model.decks.size > 0) return undefined;
    const known = positions.find(
      (position) => sameData(position.action, action) && sameChances(position.draws[0], draws[0]),
    );
    if (known === undefined)
      return positions.length < SURVEY.moves
        ? positions[positions.push({ action, from, ways, draws: [...draws], elsewhere: [] }) - 1]
        : undefined;
    if (from && ![known.from, ...known.elsewhere].some((spot) => sameData(spot?.state, from.state)))
      known.elsewhere.splice(game.isOver ? 0 : known.elsewhere.length, 0, from);
    return known;
  };
  const step = (begins: boolean): void => {
    const from = begins ? undefined : { state: stepper.state, memory: stepper.memory };
    const action = from && game.choose();
    [draws, widest, product] = [[], 0, 1];
    if (from) game.move(action);
    else game.begin();
    const position = note(action, from);
    const outcomes = product >= MANY_WAYS ? Math.max(widest, product) : widest;
    if (outcomes > FEW_WAYS) wide.push({ outcomes: Math.min(Number.MAX_VALUE, outcomes), position });
  };
  const { steps, games } = yield* rollOut(game, { steps: mostSteps, step, atMistake: "stop" });
  const perGame = (outcomes: number): number =>
    wide.filter((own) => own.outcomes === outcomes).length / Math.max(1, games);
  return {
    meanSteps: steps / Math.max(1, games),
    positions,
    wide: wide.map((own) => ({ ...own, perGame: perGame(own.outcomes) })),
  };
}
