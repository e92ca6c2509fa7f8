import { actionPicker, countActions } from "../actions.ts";
import { draw } from "../chance.ts";
import type { OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Match, Model, Player } from "../model.ts";
import { createPlayer } from "../player.ts";
import { neverEnds, Playthrough } from "../playthrough.ts";
import { Random } from "../random.ts";
import { Stepper } from "../stepper.ts";
import { grouped } from "../text.ts";
import type { Work } from "../work.ts";

const INSPECTED_CALLS = 5000;

/** A player who picks among the legal actions at random. */
export function randomPlayer({ game, rules, givenRules }: Model): Player {
  const choose = (view: unknown): unknown => {
    const actions = game.actions(view, givenRules);
    return draw(0, Math.min(countActions(actions), 2 ** 32) - 1, actionPicker(actions));
  };
  return createPlayer(choose, "random", undefined, rules);
}

/**
 * Plays a few seeded games with every check on, and throws the first mistake that it meets.
 * It stops at a game that does not end, and returns the error for that: not every caller counts it as one.
 */
export function* probe(match: Match, games: number, seed: string): Work<OddsmithError | undefined> {
  const game = new Playthrough(new Stepper(match.model, match.player), new Random(seed));
  const { watch } = game.stepper;
  for (let played = 0; played < games; played++) {
    yield* watch.run(INSPECTED_CALLS, () => {
      do game.advance();
      while (!(game.isOver || watch.pace.isDue()));
      return game.isOver;
    });
    if (game.cutOff)
      return neverEnds(
        match,
        game.stepper.state,
        `a game did not end within ${grouped(LIMITS.stepsPerGame)} steps`,
      );
  }
  return undefined;
}
