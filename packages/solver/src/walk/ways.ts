// How wide a game is, going by a seeded sample.

import {
  HelperWays,
  LIMITS,
  type Match,
  Playthrough,
  Random,
  rollOut,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { WayPlayer } from "./way-player.ts";

const SAMPLE = { games: 1000, steps: 400, helpers: 10 };
/** The estimate is rough, so a game at the limit is given the benefit of the doubt. */
const DOUBT = 1.25;

/**
 * About how many ways the whole game has. It is infinite where they are too many to walk, and for a built-in game, which is
 * never wide, and whose solve the sample would make a third longer.
 */
export function* waysOf(match: Match): Work<number> {
  if (match.model.isBuiltIn) return Infinity;
  const player = new WayPlayer(match);
  const { odometer } = player;
  odometer.random = new Random("ways");
  let [played, ways] = [0, 0];
  yield* player.run(0, () => {
    ways += odometer.ways / SAMPLE.games;
    return ++played < SAMPLE.games && ways <= DOUBT * LIMITS.ways;
  });
  return player.isUnfit || ways > DOUBT * LIMITS.ways ? Infinity : Math.round(ways);
}

/** About how many ways a helper has that is worth walking by itself. It is infinite where there is none. */
export function* waysOfHelper({ model, player }: Match): Work<number> {
  const stepper = new Stepper(model, player);
  if (stepper.procedure === undefined) return Infinity;
  const helperWays = new HelperWays(stepper, stepper.procedure.resumer);
  Object.assign(stepper, { helperWays, isListing: true });
  const game = new Playthrough(stepper, new Random("helpers"));
  const states: unknown[] = [];
  yield* rollOut(game, { steps: SAMPLE.steps, afterStep: () => states.push(game.state) });
  for (const state of states.filter((own) => helperWays.workAt(own as never)).slice(0, SAMPLE.helpers)) {
    const ways = yield* helperWays.waysAt(state as never);
    if (ways > 0) return ways;
  }
  return Infinity;
}
