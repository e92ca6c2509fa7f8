// A mistake in a game that was only looked at. The run itself may never meet it, so it goes on.
import { OddsmithError, type Stepper, type Work } from "@oddsmith/engine";

/** Throws again whatever is no mistake of the game's. */
export function mistakeIn({ watch }: Stepper, error: unknown): OddsmithError {
  const mistake = watch.explain(error);
  if (mistake instanceof OddsmithError) return mistake;
  throw mistake;
}

export function warnOf({ model }: Stepper, { message }: OddsmithError): void {
  model.host.notify(`warning: In a rare game, which this run did not play: ${message}`);
}

/** Calls `slice` until it returns true, or meets the mistake that is then given. A hang is still thrown. */
export function* untilMistake(stepper: Stepper, slice: () => boolean): Work<OddsmithError | undefined> {
  let mistake: OddsmithError | undefined;
  yield* stepper.watch.run(0, () => {
    try {
      return slice();
    } catch (error) {
      mistake = mistakeIn(stepper, error);
      return true;
    }
  });
  return mistake;
}
