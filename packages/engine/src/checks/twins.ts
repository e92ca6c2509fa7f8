// Equal states are merged, which is wrong for a game that goes by which object it holds, as in `card === FRESH`.
// So where a few games come to equal states that hold different objects, both are played on with the same draws.
import { OddsmithError } from "../errors.ts";
import type { Model } from "../model.ts";
import { hashData, sameData } from "../plain-data.ts";
import { Playthrough } from "../playthrough.ts";
import { Random } from "../random.ts";
import { rollOut } from "../rollout.ts";
import { Stepper } from "../stepper.ts";
import { show } from "../text.ts";
import type { Work } from "../work.ts";
import { randomPlayer } from "./probe.ts";

const SAMPLE = { steps: 500, twins: 50, stepsOnward: 20 };

function holdOtherObjects(one: unknown, other: unknown): boolean {
  const theirs = Object.values(other as object);
  return Object.values(one as object).some((inner, place) => inner !== theirs[place]);
}

export function* checkTwins(model: Model): Work<void> {
  if (model.isBuiltIn || model.game.run) return;
  const player = randomPlayer(model);
  const stepper = new Stepper(model, player);
  const game = new Playthrough(stepper, new Random("twins"));
  const met = new Map<number, unknown>();
  let twins = 0;
  let parted: unknown;
  const onward = (state: unknown): unknown[] => {
    const own = new Playthrough(new Stepper(model, player), new Random(`twins ${twins}`));
    own.beginAt(state, undefined, stepper.gone());
    const trace: unknown[] = [];
    try {
      while (!own.isOver && own.steps < SAMPLE.stepsOnward) {
        own.advance();
        trace.push(own.state, own.points, own.turns, own.isOver && own.winners);
      }
    } catch (error) {
      throw own.stepper.watch.explain(error);
    }
    return trace;
  };
  const afterStep = (): void => {
    const { state } = game;
    if (game.isOver || typeof state !== "object" || state === null) return;
    const hash = hashData(state);
    const twin = met.get(hash) ?? state;
    met.set(hash, twin);
    if (!(sameData(twin, state) && holdOtherObjects(twin, state))) return;
    twins++;
    const trace = onward(twin);
    // A game that parts from itself is not pure, which other checks explain better.
    if (!sameData(trace, onward(state)) && sameData(trace, onward(twin))) parted = state;
  };
  const until = (): boolean => parted !== undefined || twins === SAMPLE.twins;
  // Random play may meet a mistake that the strategies never do.
  yield* rollOut(game, { steps: SAMPLE.steps, until, afterStep, atMistake: "stop" });
  if (parted !== undefined)
    throw new OddsmithError(
      `${model.source}: two equal states, ${show(parted)}, play on differently, so the game goes by which object a state holds, as with === or a Set. Compare what the objects hold, or keep that fact in a field.`,
    );
}
