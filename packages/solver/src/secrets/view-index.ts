import { type Stepper, sameData, sameValues } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import type { Limits } from "../budget.ts";
import { NoOptimum } from "../optimal/no-optimum.ts";
import { StateIndex } from "../state-index.ts";

/** Refuses a game in which two states look alike to a seat that the solver chooses for. */
export class ViewIndex {
  /** Whether two states with one view have differed in their form alone, such as the order of their fields. */
  hasLookalikes = false;
  private readonly stepper: Stepper;
  private readonly seats: readonly number[];
  private readonly views: StateIndex;
  private readonly states: unknown[] = [];

  constructor(stepper: Stepper, seats: readonly number[], limits: Limits) {
    this.stepper = stepper;
    this.seats = stepper.model.game.view ? seats : [];
    this.views = new StateIndex({ states: seats.length * limits.states, words: seats.length * limits.words });
  }

  add(state: unknown, toMove: number): void {
    const { model } = this.stepper;
    for (const seat of this.seats) {
      // The solver knows the cards that are gone, so with decks nothing may be hidden between a seat's turns either.
      if (seat !== toMove && model.decks.size === 0) continue;
      const view = this.stepper.viewOf(state, seat);
      const number = this.views.add(model.seats > 1 ? [seat, toMove, view] : view);
      if (number === this.states.length) this.states.push(state);
      if (sameData(this.states[number], state)) continue;
      this.hasLookalikes = true;
      if (sameValues(this.states[number], state)) continue;
      throw new NoOptimum(
        `${model.source}: two states share the view ${show(view)}${model.seats > 1 ? ` of seat ${seat}` : ""}, so optimal would play with what a player cannot know. Use a strategy of your own, or draw the hidden part only when it is shown.`,
      );
    }
  }
}
