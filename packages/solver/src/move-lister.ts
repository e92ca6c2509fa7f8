// Lists every step that a position can lead to, with its probability. It goes depth first through nested draws:
//
//   the strategy tosses a coin between "stop" and "roll"     frame 1, at "roll"
//   "roll" draws from 1 to 6                                 frame 2, at 4
//   4 leads to a step                                        onStep(step, 1/2 × 1/6)
//
// The frames are data, not calls, so the listing can pause after any outcome. Neighbouring outcomes that are
// the very same object are listed as one.
import {
  type Chance,
  type Draw,
  type Drawer,
  type Drawn,
  isDraw,
  type Step,
  type Stepper,
  totalWeight,
} from "@oddsmith/engine";
import { Budget, checkBudget, type Limits } from "./budget.ts";
import { LEAST_CHANCE } from "./rounding.ts";

/** How many calls of a user's functions get the costly checks while a game is listed. */
export const INSPECTED_CALLS = 300_000;

interface Frame {
  readonly draw: Draw<unknown>;
  readonly drawer: Drawer;
  readonly depth: number;
  readonly size: number;
  /** The probability of reaching this draw, and the sum of its weights. */
  readonly share: number;
  readonly total: number;
  /** The next outcome to ask for, from 0. */
  place: number;
  /** The latest outcome, and the weight of all in a row that were it. */
  run: unknown;
  runWeight: number;
}

/** The outcome of a draw at a place from 0. Rolls of dice go in order, the first die highest. */
function drawnAt({ low, high, count }: Draw<unknown>, place: number): Drawn {
  if (count === undefined) return low + place;
  const faces = new Array<number>(count);
  for (let die = count - 1, left = place; die >= 0; die--, left = Math.floor(left / high))
    faces[die] = 1 + (left % high);
  return faces;
}

export class MoveLister {
  private readonly stepper: Stepper;
  private readonly limits: Limits;
  private readonly budget: Budget;
  private readonly onStep: (step: Step<unknown>, probability: number) => void;
  private readonly frames: Frame[] = [];

  constructor(stepper: Stepper, limits: Limits, onStep: (step: Step<unknown>, probability: number) => void) {
    this.stepper = stepper;
    this.limits = limits;
    this.budget = new Budget(limits.moves);
    this.onStep = onStep;
  }

  /** Begins to list a chance from the stepper's position. Call `resume` until it is done. */
  begin(chance: Chance<unknown>, drawer: Drawer, share = 1, depth = 1): void {
    const { budget, limits } = this;
    if (isDraw(chance)) {
      const { low, high, weights, count = 1 } = chance;
      let size = 1;
      for (let die = 0; die < count; die++) size *= high - low + 1;
      checkBudget(depth, limits.nestedDraws, "draws in one move");
      budget.spend(size * limits.costOfNumber);
      const total = weights === undefined ? size : totalWeight(weights);
      this.frames.push({
        draw: chance,
        drawer,
        depth,
        size,
        share,
        total,
        place: 0,
        run: undefined,
        runWeight: 0,
      });
      return;
    }
    budget.spend(1);
    if (drawer === "strategy") this.begin(this.stepper.play(chance), "game", share);
    else this.onStep(chance as Step<unknown>, Math.max(share, LEAST_CHANCE));
  }

  /** Returns true once all is listed, and false where it is time to pause. */
  resume(): boolean {
    const { frames, stepper } = this;
    const { pace } = stepper.watch;
    while (frames.length > 0) {
      if (pace.isDue()) return false;
      const frame = frames[frames.length - 1];
      const { draw, drawer, run, runWeight } = frame;
      if (frame.place === frame.size) frames.pop();
      else {
        const place = frame.place++;
        const weight = draw.weights === undefined ? 1 : draw.weights[place];
        if (weight === 0) continue;
        frame.run = stepper.follow(draw, drawnAt(draw, place), drawer);
        const goesOn = frame.run === run || runWeight === 0;
        frame.runWeight = goesOn ? runWeight + weight : weight;
        if (goesOn) continue;
      }
      this.begin(run, drawer, (frame.share * runWeight) / frame.total, frame.depth + 1);
    }
    return true;
  }
}
