import { grouped, guard, hasUserCode, LIMITS, type Match, neverEnds, playGame } from "@oddsmith/engine";
import type { Recorder } from "@oddsmith/results";
import type { Block, PlayBlocks } from "./play-blocks.ts";

const STEPS_PER_PAUSE = 100_000;
/** A user's code may be slow, so it pauses by the clock too: many slow games must not look like one that hangs. */
const MILLISECONDS_PER_PAUSE = 250;
/** Calls of a user's code that get the thorough checks: in the first block, and at the start of each other. */
const THOROUGH_CALLS = { first: 10_000, later: 500 };
/** A game that is cut off takes a million steps, so this many of them, if they are common, end the run. */
const MOST_CUT_OFF = 5;

/** Plays straight from the definition. It serves what no kernel can, and is the reference for them all. */
export function generalLoop(match: Match): PlayBlocks {
  const { checked, watch } = guard(match);
  const timed = hasUserCode(match);
  let calls = THOROUGH_CALLS.first;
  function* playBlock({ games, random }: Block, recorder: Recorder): Generator<void, void> {
    let [played, cutOff] = [0, 0];
    const playSome = (): void => {
      let turns = 0;
      const pauseAt = performance.now() + MILLISECONDS_PER_PAUSE;
      for (
        let steps = 0;
        played < games && steps < STEPS_PER_PAUSE && !(timed && performance.now() > pauseAt);
      ) {
        const game = playGame(checked, random);
        played++;
        steps += game.steps + 1;
        turns += game.turns;
        recorder.score(game.won, game.points, 1);
        if (!game.cutOff) continue;
        recorder.cutOff++;
        if (++cutOff >= MOST_CUT_OFF && cutOff > played / 100) {
          throw neverEnds(
            match,
            game.state,
            `${cutOff} of ${grouped(played)} games did not end within ${grouped(LIMITS.stepsPerGame)} steps`,
          );
        }
      }
      recorder.addTurns(turns);
    };
    while (played < games) {
      watch({ calls, seconds: LIMITS.secondsPerGame }, playSome);
      calls = played < games ? 0 : THOROUGH_CALLS.later;
      yield;
    }
  }
  return function* (blocks, recorder) {
    for (const block of blocks) yield* playBlock(block, recorder);
  };
}
