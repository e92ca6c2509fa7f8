import { messageOf } from "@oddsmith/engine";
import { notice } from "@oddsmith/terminal";

const MILLISECONDS_BETWEEN_SAVES = 2000;
/** A vast run is saved less often, so that saving takes at most a tenth of the time. */
const PLAYING_PER_SAVING = 9;

/** Saves every few seconds until the returned function is called. A failure is told once, and the run goes on. */
export function autosave(save: () => void): () => void {
  let failing = false;
  const tick = (): void => {
    const began = performance.now();
    try {
      save();
      failing = false;
    } catch (error) {
      if (!failing) notice(`${messageOf(error)} The run goes on, and will try again.`);
      failing = true;
    }
    timer = setTimeout(
      tick,
      Math.max(MILLISECONDS_BETWEEN_SAVES, PLAYING_PER_SAVING * (performance.now() - began)),
    );
  };
  let timer = setTimeout(tick, MILLISECONDS_BETWEEN_SAVES);
  return () => clearTimeout(timer);
}
