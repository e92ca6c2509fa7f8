// Lists every step that a position can lead to, with its probability. It goes depth first through nested draws:
//
//   the strategy tosses a coin between "stop" and "roll"     frame 1, at "roll"
//   "roll" draws from 1 to 6                                 frame 2, at 4
//   4 leads to a step                                        onStep(step, 1/2 × 1/6)
//
// The frames are data, not calls, so the listing can pause after any outcome. Neighbouring outcomes that are
// the very same object are listed as one.
import {
  afterDealing,
  afterShuffling,
  type Chance,
  countsLeft,
  type Draw,
  type Drawer,
  drawnAs,
  drawnAt,
  isDraw,
  type Multiset,
  type Outcomes,
  outcomesOf,
  type Step,
  type Stepper,
  totalWeight,
} from "@oddsmith/engine";
import { lcm } from "@oddsmith/engine/common";
import { Budget, checkBudget, type Limits } from "./budget.ts";
import { LEAST_CHANCE } from "./rounding.ts";

interface Frame {
  readonly draw: Draw<unknown>;
  readonly drawer: Drawer;
  readonly depth: number;
  /** A denominator of its outcomes' probabilities. */
  readonly parts: number;
  /** The probability of reaching this draw, and the sum of its weights. */
  readonly share: number;
  readonly total: number;
  /** The cards that are gone before it. */
  readonly gone: string;
  /** The outcomes of a pool or a deal. Any other draw has `size` of them, of which `place` is the next. */
  readonly multisets: Iterator<Multiset> | undefined;
  readonly size: number;
  place: number;
  /** The latest outcome, and the weight of all in a row that were it. */
  run: unknown;
  runWeight: number;
}

/** `gone` is the cards that are gone after the step. */
type OnStep = (step: Step<unknown>, probability: number, gone: string) => void;

type OnDeal = (deal: Draw<unknown>) => void;

const OUTCOMES_PER_PAUSE = 16;
const LARGEST_DENOMINATOR = 2 ** 36;

export class MoveLister {
  /** A common denominator of every probability so far, or NaN. */
  denominator = 1;
  /** The most chance that any draw so far has left out. */
  leftOut = 0;
  private latestParts = 1;
  private readonly stepper: Stepper;
  private readonly limits: Limits;
  private readonly budget: Budget;
  private readonly onStep: OnStep;
  private readonly onDeal: OnDeal | undefined;
  private readonly frames: Frame[] = [];

  constructor(stepper: Stepper, limits: Limits, onStep: OnStep, onDeal?: OnDeal) {
    this.stepper = stepper;
    this.limits = limits;
    this.budget = new Budget(limits.moves);
    this.onStep = onStep;
    this.onDeal = onDeal;
  }

  /** The least limit of moves within which all this could be listed. */
  get moves(): number {
    return Math.max(this.budget.spent, this.budget.expected);
  }

  /** Begins to list a chance from the stepper's position. Call `resume` until it is done. */
  begin(chance: Chance<unknown>, drawer: Drawer, gone: string, share = 1, outer?: Frame): void {
    if (isDraw(chance)) {
      const depth = outer?.drawer === drawer ? outer.depth + 1 : 1;
      checkBudget(depth, this.limits.nestedDraws, "draws in one move");
      if (chance.leftOut) this.leftOut = Math.max(this.leftOut, chance.leftOut);
      const { multisets, size, total } = this.outcomesOf(chance, gone);
      const parts =
        (outer?.parts ?? 1) * (chance.weights?.every(Number.isInteger) === false ? Number.NaN : total);
      if (parts !== this.latestParts) this.includeInDenominator(parts);
      this.frames.push({
        parts,
        draw: chance,
        drawer,
        depth,
        share,
        total,
        gone,
        multisets,
        size,
        place: 0,
        run: undefined,
        runWeight: 0,
      });
      return;
    }
    this.budget.spend(1);
    if (drawer === "strategy") {
      this.begin(this.stepper.play(chance), "game", gone, share, outer);
      return;
    }
    const step = chance as Step<unknown>;
    const shuffled = this.stepper.shuffledBy(step);
    this.onStep(step, Math.max(share, LEAST_CHANCE), shuffled ? afterShuffling(shuffled, gone) : gone);
  }

  /** Returns true once all is listed, and false where it is time to pause. */
  resume(): boolean {
    const { frames } = this;
    const { pace } = this.stepper.watch;
    while (frames.length > 0) {
      if (pace.isDue()) return false;
      const frame = frames[frames.length - 1];
      if (frame.multisets) this.listMultiset(frame, frame.multisets.next().value);
      else this.listRun(frame);
    }
    return true;
  }

  /** Lists all that is left, without a pause. */
  finish(): void {
    while (!this.resume());
  }

  private includeInDenominator(parts: number): void {
    const common = lcm(this.denominator, parts);
    this.denominator = common <= LARGEST_DENOMINATOR ? common : Number.NaN;
    this.latestParts = parts;
  }

  /** Counts them against the budget. */
  private outcomesOf(draw: Draw<unknown>, gone: string): Outcomes {
    const { stepper, budget } = this;
    let left: readonly number[] | undefined;
    if (draw.deck !== undefined) {
      left = countsLeft(stepper.deckOf(draw), gone);
      if (totalWeight(left) < draw.count) throw stepper.emptyDeck(stepper.deckOf(draw));
      this.onDeal?.(draw);
    }
    const outcomes = outcomesOf(draw, left);
    const { multisets, size, least } = outcomes;
    if (multisets) budget.expect(least);
    // No two outcomes of a game that is one function are the same object.
    else if (stepper.procedure && draw.weights === undefined) budget.expect(size);
    budget.spend(size * this.limits.costOfNumber);
    return outcomes;
  }

  /** Asks for outcomes until one differs from those before it, and then lists those as one. */
  private listRun(frame: Frame): void {
    const { stepper } = this;
    const { draw, drawer, size } = frame;
    const { weights } = draw;
    let { place, run, runWeight } = frame;
    let next: unknown;
    let nextWeight = 0;
    for (const pause = place + OUTCOMES_PER_PAUSE; place < size && nextWeight === 0; place++) {
      if (place === pause) {
        frame.place = place;
        frame.run = run;
        frame.runWeight = runWeight;
        return;
      }
      const weight = weights === undefined ? 1 : weights[place];
      if (weight === 0) continue;
      next = stepper.follow(draw, drawnAt(draw, place), drawer);
      if (runWeight === 0) run = next;
      if (next === run) runWeight += weight;
      else nextWeight = weight;
    }
    if (nextWeight === 0) this.frames.pop();
    frame.place = place;
    frame.run = next;
    frame.runWeight = nextWeight;
    this.begin(run, drawer, frame.gone, (frame.share * runWeight) / frame.total, frame);
  }

  private listMultiset(frame: Frame, multiset: Multiset | undefined): void {
    const { draw, drawer, share, total, gone } = frame;
    if (multiset === undefined) {
      this.frames.pop();
      return;
    }
    const { kinds, ways } = multiset;
    const deck = draw.deck === undefined ? undefined : this.stepper.deckOf(draw);
    const chance = this.stepper.follow(draw, drawnAs(draw, deck, kinds), drawer);
    this.begin(chance, drawer, deck ? afterDealing(deck, gone, kinds) : gone, (share * ways) / total, frame);
  }
}
