// A few plain games, to see how long a game is and which of its moves have many ways.
import { type Choices, Playthrough, Random, type Stepper, sameData, type Work } from "@oddsmith/engine";
import { untilMistake } from "./mistakes.ts";

const SURVEY = { steps: 500, moves: 8 };
/** Scouts try every outcome of a move with no more ways than this. */
export const FEW_WAYS = 256;

export interface Spot {
  readonly state: unknown;
  readonly memory: unknown;
}

/** Without `from`, it is the start of the game. `ways` and `draws` go by one of its ways. */
export interface Position {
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
  readonly positions: readonly Position[];
}

export function sameChances(one: Choices, other: Choices): boolean {
  return one.high - one.low === other.high - other.low && sameData(one.weights, other.weights);
}

/** A mistake ends it, and is left for the run to report. */
export function* survey(stepper: Stepper): Work<Survey> {
  const random = new Random("survey");
  const positions: Position[] = [];
  let draws: Choices[] = [];
  let [steps, games] = [0, 0];
  const game = new Playthrough(stepper, {
    pick: (choices) => {
      draws.push(choices);
      return random.pick(choices);
    },
  });
  yield* untilMistake(stepper, () => {
    for (; steps < SURVEY.steps && !stepper.watch.pace.isDue(); steps++) {
      const from = game.isOver ? undefined : { state: stepper.state, memory: stepper.memory };
      const action = from && game.choose();
      draws = [];
      if (from) game.move(action);
      else game.begin();
      if (!from) games++;
      const ways = draws.reduce((product, { low, high }) => product * (high - low + 1), 1);
      if (ways <= FEW_WAYS || stepper.model.decks.size > 0) continue;
      const known = positions.find(
        (position) => sameData(position.action, action) && sameChances(position.draws[0], draws[0]),
      );
      if (known === undefined) {
        if (positions.length < SURVEY.moves)
          positions.push({ action, from, ways, draws: [...draws], elsewhere: [] });
      } else if (from && ![known.from, ...known.elsewhere].some((spot) => sameData(spot?.state, from.state)))
        known.elsewhere.splice(game.isOver ? 0 : known.elsewhere.length, 0, from);
    }
    return steps === SURVEY.steps;
  });
  return { meanSteps: steps / Math.max(1, games), positions };
}
