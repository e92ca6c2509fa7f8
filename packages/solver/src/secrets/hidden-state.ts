// Looks for something that a view hides. A few games are played, and all that happens up to each turn of one seat is
// played twice, with one die, card or action changed. If the two states differ and look alike, that is hidden from it.

import type { ShowingStep } from "@oddsmith/engine";
import {
  type Choices,
  type DrawSource,
  type Model,
  Playthrough,
  Random,
  randomPlayer,
  rollOut,
  Stepper,
  sameData,
  sameValues,
  shownTo,
  type Work,
} from "@oddsmith/engine";
import { differenceOf } from "./knowable.ts";

/** Most secrets are dealt at the start, so that gets trials of its own. */
const OPENINGS = 400;
const STEPS = 30_000;
const MOST_TURNS = 500;

/** Draws at random, or makes the same draws again but for one. */
class Replay implements DrawSource {
  private readonly random = new Random("secrets");
  private picks: number[] = [];
  private made = 0;
  private changed = -1;

  beginAfresh(): void {
    [this.picks, this.made, this.changed] = [[], 0, -1];
  }

  /** It changes the pick with this number, counting round and round, or else any. */
  beginAgain(pick: number | undefined): void {
    const count = this.picks.length || 1;
    [this.made, this.changed] = [0, (pick ?? this.random.below(count)) % count];
  }

  pick(choices: Choices): number {
    const { low, high, weights } = choices;
    const place = this.made++;
    const known = this.picks[place];
    if (place !== this.changed && known >= low && known <= high && weights?.[known - low] !== 0) return known;
    // A rare outcome may be the secret, so the changed pick is any that can happen.
    let drawn = place === this.changed ? low + this.random.below(high - low + 1) : this.random.pick(choices);
    while (weights?.[drawn - low] === 0) drawn = drawn === high ? low : drawn + 1;
    this.picks[place] = drawn;
    return drawn;
  }
}

/** A view of a seat that two states share, if the sample has one. */
export function* findSecret(model: Model, seat: number): Work<{ view: unknown; what?: string } | undefined> {
  if (model.game.view === undefined && model.game.run === undefined) return undefined;
  const stepper = new Stepper(model, randomPlayer(model));
  const replay = new Replay();
  const game = new Playthrough(stepper, replay);
  let found: { view: unknown; what?: string } | undefined;
  let shown: unknown[] = [];
  game.onStep = (step: ShowingStep) => shown.push(...shownTo(step, seat).filter(({ isNote }) => !isNote));
  const isAsked = (): boolean => stepper.seat === seat && !stepper.isBetweenChoices;
  let [trials, steps, inGame] = [0, 0, 0];
  const stepTwice = (): void => {
    const { state } = stepper;
    const gone = stepper.gone();
    const isOpening = trials++ < OPENINGS;
    inGame = game.isOver || isOpening ? 0 : (inGame + 1) % MOST_TURNS;
    const [one, other] = [false, true].map((isAgain) => {
      if (isAgain) replay.beginAgain(isOpening ? trials >> 2 : undefined);
      else replay.beginAfresh();
      shown = [];
      if (inGame === 0) game.begin();
      else {
        game.beginAt(state, undefined, gone);
        const action = game.choose();
        // A seat knows its own action, which a state machine keeps in its view or else has no use for.
        if (stepper.procedure && isAsked()) shown.push(action);
        game.move(action);
      }
      while (!game.isOver && !isAsked() && game.steps < MOST_TURNS) game.advance();
      if (!isOpening) steps += 1 + game.steps;
      if (game.isOver || !isAsked()) return undefined;
      const seen = [stepper.view, stepper.actionsIn(stepper.view), shown];
      return { state: stepper.state, gone: stepper.gone(), view: stepper.view, seen };
    });
    if (!(one && other && sameData(one.seen, other.seen))) return;
    if (
      stepper.procedure
        ? !sameData(one.state, other.state) || one.gone !== other.gone
        : !sameValues(one.state, other.state)
    )
      found = { view: one.view, what: stepper.procedure && differenceOf(one, other) };
  };
  yield* rollOut(game, { step: stepTwice, until: () => steps >= STEPS || found !== undefined });
  return found;
}
