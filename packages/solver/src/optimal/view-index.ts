import { type Model, sameData } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import type { Limits } from "../budget.ts";
import { StateIndex } from "../state-index.ts";
import { NoOptimum } from "./no-optimum.ts";

/** Finds a state by its view, and refuses a game in which two states share one. */
export class ViewIndex {
  private readonly model: Model;
  private readonly views: StateIndex;
  private readonly states: unknown[] = [];

  constructor(model: Model, limits: Limits) {
    this.views = new StateIndex(limits);
    this.model = model;
  }

  readonly stateOf = (view: unknown): unknown =>
    this.model.game.view ? this.states[this.views.find(view)] : view;

  add(view: unknown, state: unknown): void {
    if (this.model.game.view === undefined) return;
    const number = this.views.add(view);
    if (number === this.states.length) this.states.push(state);
    if (sameData(this.states[number], state)) return;
    throw new NoOptimum(
      `${this.model.source}: two states share the view ${show(view)}, so optimal would play with what a player cannot know. Use a strategy of your own, or draw the hidden part only when it is shown.`,
    );
  }
}
