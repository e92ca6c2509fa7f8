import {
  actionPicker,
  countActions,
  type Model,
  type Objective,
  type Outlook,
  Stepper,
  type Work,
  winShareOf,
} from "@oddsmith/engine";
import { SIDE_BUDGET } from "../budget.ts";
import type { ExactValues } from "../exact-values.ts";
import { MoveLister } from "../move-lister.ts";
import { looseDigestOf } from "../records/digest.ts";
import { roundingError } from "../rounding.ts";

export interface PolicyEntry {
  readonly view: unknown;
  readonly action: unknown;
  /** In a game with decks, the cards that are gone from each. */
  readonly gone?: Record<string, unknown[]>;
}

/** A policy as plain data, for a file or for another thread. */
export interface PolicyData {
  readonly objective: Objective;
  /** Whether it has a record for each view, or for each beginning of a stage. */
  readonly holds: "choices" | "stages";
  /** Whether the records go by `looseDigestOf`, as those of a file of version 1 always do. */
  readonly isLoose?: boolean;
  /** The memory for `SortedRecords`. */
  readonly records: ArrayBufferLike;
  /** Where it holds stages, and so would take as long to evaluate as it took to find. */
  readonly exact?: ExactValues;
}

/**
 * The best play in every state. `gone` is the cards that are gone, in a game with decks. A game with a `view` must give
 * the state too, which the solver has shown to tell no more.
 */
export interface Policy {
  readonly choose: (view: unknown, gone?: string, state?: unknown) => unknown;
  /** What an action is worth from here on to the seat that takes it, with best play after it. */
  readonly outlook: (view: unknown, action: unknown, gone?: string, state?: unknown) => Outlook;
  /** The most by which ties leave the objective short of its best value, from any first state. */
  readonly shortfall: number;
  /** Those nearest the start come first. Only a policy that has kept its states has them. */
  readonly entries?: (seat: number) => Iterable<PolicyEntry>;
  /** Throws unless a saved policy has these values too, and chooses as well. Only a listed policy can tell. */
  readonly assertMatchedBy?: (saved: RecordedPolicy) => Work<void>;
  /** About how many positions it holds. */
  readonly size: number;
  readonly exact?: ExactValues;
  /** For a file, it goes by loose digests where those tell all views apart, so that it outlives a change to their fields' order. */
  readonly data: (isForFile?: boolean) => Work<PolicyData>;
}

export interface RecordedPolicy extends Policy {
  readonly worthOf: (state: unknown, gone: string) => Worth;
  /** The error for a state in which it does not fit the game. */
  readonly misfit: (state: unknown) => Error;
  /** Where it holds stages: works out some of them again, and throws at the first that differs. */
  readonly checkStages?: () => Work<void>;
}

/** What a live position is worth. `size` is the mean points without signs. */
export interface Worth {
  readonly winRate: number;
  readonly points: number;
  readonly size: number;
}

/** The solver has already made, and checked, every call that a policy makes. */
export function uncheckedStepper(model: Model): Stepper {
  return new Stepper(model, undefined, false);
}

/** What a record's digest is of. The views of different seats may look alike. */
export function keyOf({ seats }: Model, view: unknown, state: unknown): unknown {
  return seats > 1 ? state : view;
}

const PLACES = 2 ** 32;
const MOST_SEARCHED = 100_000;
const markOf = (action: unknown): number => looseDigestOf(action, "")[0] >>> 12;

/** An action as a record holds it. */
export function choiceOf(action: unknown, place: number): number {
  return place + PLACES * markOf(action);
}

/** An edit to the game may have changed the order of its actions. */
export function actionOf(choice: number, actions: readonly unknown[]): unknown {
  const [pick, count] = [actionPicker(actions), countActions(actions)];
  const fits = (place: number): boolean => place < count && choiceOf(pick(place), choice % PLACES) === choice;
  if (fits(choice % PLACES)) return pick(choice % PLACES);
  for (let place = 0; place < Math.min(count, MOST_SEARCHED); place++) if (fits(place)) return pick(place);
  return undefined;
}

export function outlookBy(model: Model, worthOf: (state: unknown, gone: string) => Worth): Policy["outlook"] {
  const stepper = uncheckedStepper(model);
  return (view, action, goneBefore = "", state = view) => {
    let [winRate, meanPoints, size] = [0, 0, 0];
    const lister = new MoveLister(stepper, { ...SIDE_BUDGET, moves: Infinity }, (step, probability, gone) => {
      const [result, reward] = [stepper.resultOf(step.state), stepper.rewardOf(step)];
      const next = result
        ? { winRate: winShareOf(result), points: result.points, size: Math.abs(result.points) }
        : worthOf(step.state, gone);
      winRate += probability * next.winRate;
      meanPoints += probability * (reward + next.points);
      size += probability * (Math.abs(reward) + next.size);
    });
    stepper.enter(state, undefined);
    lister.begin(stepper.play(action), "game", goneBefore);
    lister.finish();
    // Rounding leaves a certainty a hair to either side of 1.
    return { winRate: winRate > 1 - 1e-14 ? 1 : winRate, meanPoints, pointsError: roundingError(size) };
  };
}
