import { actionPicker, countActions } from "../actions.ts";
import { draw } from "../chance.ts";
import { OddsmithError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Match, Player, Setup } from "../match.ts";
import { playGame } from "../play-game.ts";
import { createPlayer } from "../player.ts";
import { Random } from "../random.ts";
import { grouped, show } from "../text.ts";
import { guard } from "./guard.ts";

const SCRUTINY = { calls: 5000, seconds: LIMITS.secondsPerGame };

/** A player who picks among the legal actions at random. */
export function randomPlayer({ game, rules }: Setup): Player {
  const choose = (view: unknown): unknown => {
    const actions = game.actions(view, rules);
    return draw(0, Math.min(countActions(actions), 2 ** 32) - 1, actionPicker(actions));
  };
  return createPlayer(choose, "random", undefined, rules);
}

export function neverEnds(match: Match, state: unknown, finding: string): OddsmithError {
  const source = match.player.source ?? match.source ?? match.game.name;
  return new OddsmithError(
    `${source}: ${finding}, for example from the state ${show(state)}. Make \`result\` end the game there, or choose actions that lead to an end.`,
  );
}

/**
 * Plays a few seeded games with every check on, and throws the first mistake that it meets.
 * It stops at a game that does not end, and returns the error for that: not every caller counts it as one.
 */
export function probe(match: Match, games: number, seed: string): OddsmithError | undefined {
  const { checked, watch } = guard(match);
  const random = new Random(seed);
  for (let played = 0; played < games; played++) {
    const { cutOff, state } = watch(SCRUTINY, () => playGame(checked, random));
    if (cutOff)
      return neverEnds(match, state, `a game did not end within ${grouped(LIMITS.stepsPerGame)} steps`);
  }
  return undefined;
}
