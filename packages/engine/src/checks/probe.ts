import { anyAction } from "../any-action.ts";
import type { OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Match, Model, Player } from "../model.ts";
import { botPlayer } from "../player.ts";
import { cutOff, Playthrough } from "../playthrough.ts";
import { Random } from "../random.ts";
import type { Ratio } from "../ratio.ts";
import { rollOut } from "../rollout.ts";
import { Stepper } from "../stepper.ts";
import type { Work } from "../work.ts";

const INSPECTED_CALLS = 5000;

/** A player who picks among the legal actions at random. */
export function randomPlayer({ rules }: Model, value?: Ratio): Player {
  return botPlayer({ name: "random", choose: (known) => anyAction(known.actions()) }, value, rules);
}

/**
 * Plays a few seeded games with every check on, and throws the first mistake that it meets.
 * It stops at a game that does not end, and returns the error for that: not every caller counts it as one.
 */
export function* probe(match: Match, games: number, seed: string): Work<OddsmithError | undefined> {
  const game = new Playthrough(new Stepper(match.model, match.player), new Random(seed));
  game.stepper.keepsNotes = true;
  for (let played = 0; played < games; played++) {
    yield* rollOut(game, { games: 1, longest: LIMITS.stepsPerGame, inspected: INSPECTED_CALLS });
    if (!game.isOver) return cutOff(match, game.state);
  }
  return undefined;
}
