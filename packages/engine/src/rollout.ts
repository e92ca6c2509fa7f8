// Plays some games to find something out. Every check, survey and pilot goes through here, so each pauses, stops and
// treats a mistake alike. Only a run's own games have loops of their own, for speed.
import { OddsmithError } from "./errors.ts";
import type { Playthrough } from "./playthrough.ts";
import type { Work } from "./work.ts";

export interface Progress {
  /** Those that have been begun. */
  games: number;
  steps: number;
  /** Whether the next step begins a game. */
  isBetweenGames: boolean;
  /** The first that has been met. */
  mistake?: OddsmithError;
}

export interface Rollout {
  /** It ends once it has played this many games, once it has taken this many steps, or once `until` holds. */
  readonly games?: number;
  readonly steps?: number;
  readonly until?: (progress: Progress) => boolean;
  /** A game is given up after this many steps. Without it, the usual `step` takes a game that does not end for a mistake. */
  readonly longest?: number;
  /** How many calls get the costly checks. */
  readonly inspected?: number;
  /** What a mistake in the game's code does. A game that is only looked at may have one that no run would meet. */
  readonly atMistake?: "throw" | "stop" | "give up the game";
  readonly beforeStep?: (begins: boolean) => void;
  /** Takes a step in place of the strategy, or begins a game. */
  readonly step?: (begins: boolean) => void;
  readonly afterStep?: (begins: boolean) => void;
}

export function* rollOut(game: Playthrough, rollout: Rollout): Work<Progress> {
  const { games = Infinity, steps = Infinity, longest = Infinity, atMistake = "throw" } = rollout;
  const {
    until,
    beforeStep,
    afterStep,
    step = (begins) => (begins ? game.begin() : game.advance()),
  } = rollout;
  const { watch } = game.stepper;
  const progress: Progress = { games: 0, steps: 0, isBetweenGames: true };
  const isDone = (): boolean =>
    progress.steps >= steps ||
    (progress.isBetweenGames && progress.games >= games) ||
    (progress.mistake !== undefined && atMistake === "stop") ||
    until?.(progress) === true;
  const takeStep = (): void => {
    const begins = progress.isBetweenGames;
    progress.steps++;
    progress.games += +begins;
    try {
      beforeStep?.(begins);
      step(begins);
      afterStep?.(begins);
      progress.isBetweenGames = game.isOver || game.steps >= longest;
    } catch (error) {
      if (atMistake === "throw") throw error;
      const mistake = watch.explain(error);
      if (!(mistake instanceof OddsmithError)) throw mistake;
      progress.mistake ??= mistake;
      progress.isBetweenGames = true;
    }
  };
  yield* watch.run(rollout.inspected ?? 0, () => {
    while (!isDone()) {
      if (watch.pace.isDue()) return false;
      takeStep();
    }
    return true;
  });
  return progress;
}
