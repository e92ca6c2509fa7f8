// Looks for something that a view hides. A secret begins at some step, so each step of a few games is made twice,
// with one die, card or action changed. If the two states differ and look alike to a seat, that is hidden from it.
import {
  type Choices,
  type DrawSource,
  type Model,
  Playthrough,
  Random,
  randomPlayer,
  Stepper,
  sameData,
  type Work,
} from "@oddsmith/engine";

const STEPS = 5000;
const MOST_STEPS_IN_A_GAME = 500;

/** Draws at random, or makes the same draws again but for one. */
class Replay implements DrawSource {
  private readonly random = new Random("secrets");
  private picks: number[] = [];
  private made = 0;
  private changed = -1;

  beginAfresh(): void {
    [this.picks, this.made, this.changed] = [[], 0, -1];
  }

  beginAgain(): void {
    [this.made, this.changed] = [0, this.random.below(this.picks.length || 1)];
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
export function* findSecret(model: Model, seat: number): Work<{ view: unknown } | undefined> {
  if (model.game.view === undefined) return undefined;
  const stepper = new Stepper(model, randomPlayer(model));
  const replay = new Replay();
  const game = new Playthrough(stepper, replay);
  let found: { view: unknown } | undefined;
  let [steps, inGame] = [0, 0];
  const stepTwice = (): void => {
    const { state } = stepper;
    const gone = stepper.gone();
    inGame = game.isOver ? 0 : (inGame + 1) % MOST_STEPS_IN_A_GAME;
    const [one, other] = [false, true].map((isAgain) => {
      if (isAgain) replay.beginAgain();
      else replay.beginAfresh();
      if (inGame === 0) game.begin();
      else {
        game.beginAt(state, undefined, gone);
        game.advance();
      }
      return game.isOver
        ? undefined
        : { state: stepper.state, seen: [stepper.seat, stepper.viewOf(stepper.state, seat)] };
    });
    if (one && other && sameData(one.seen, other.seen) && !sameData(one.state, other.state))
      found = { view: one.seen[1] };
  };
  yield* stepper.watch.run(0, () => {
    for (; steps < STEPS && !found && !stepper.watch.pace.isDue(); steps++) stepTwice();
    return steps === STEPS || found !== undefined;
  });
  return found;
}
