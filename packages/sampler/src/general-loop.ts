import { LIMITS, type Match, neverEnds, Playthrough, Stepper, type Work } from "@oddsmith/engine";
import { grouped } from "@oddsmith/engine/common";
import type { Recorder } from "@oddsmith/results";
import type { Block, PlayBlocks } from "./play-blocks.ts";

/** Calls of a user's code that get the costly checks: in the first block, and at the start of each other. */
const INSPECTED_CALLS = { first: 10_000, later: 500 };
/** A game that is cut off takes a million steps, so this many of them, if they are common, end the run. */
const MOST_CUT_OFF = 5;

/** Plays straight from the definition. It serves what no kernel can, and is the reference for them all. */
export function generalLoop(match: Match): PlayBlocks {
  const stepper = new Stepper(match.model, match.player);
  const { pace } = stepper.watch;
  let inspected = INSPECTED_CALLS.first;

  function* playBlock({ games, random }: Block, recorder: Recorder): Work<void> {
    const game = new Playthrough(stepper);
    let [played, cutOff] = [0, 0];
    const playSome = (): boolean => {
      let turns = 0;
      while (played < games && !pace.isDue()) {
        game.advance(random);
        if (!game.isOver) continue;
        played++;
        turns += game.turns;
        recorder.score(game.won, game.points, 1);
        if (!game.cutOff) continue;
        recorder.cutOff++;
        if (++cutOff >= MOST_CUT_OFF && cutOff > played / 100)
          throw neverEnds(
            match,
            game.step.state,
            `${cutOff} of ${grouped(played)} games did not end within ${grouped(LIMITS.stepsPerGame)} steps`,
          );
      }
      recorder.addTurns(turns);
      return played === games;
    };
    yield* stepper.watch.run(inspected, playSome);
    inspected = INSPECTED_CALLS.later;
  }

  return function* (blocks, recorder) {
    for (const block of blocks) yield* playBlock(block, recorder);
  };
}
