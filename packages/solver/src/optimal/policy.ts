import {
  actionPicker,
  finish,
  type Model,
  type Objective,
  type Outlook,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { SOLVER_BUDGET } from "../budget.ts";
import { MoveLister } from "../move-lister.ts";
import { roundingError } from "../rounding.ts";
import { StateIndex } from "../state-index.ts";
import { optimiseByClock } from "./by-clock.ts";
import { optimiseByComponents } from "./by-components.ts";
import type { Layer } from "./choosing.ts";
import { listMdp } from "./mdp.ts";

export interface PolicyEntry {
  readonly view: unknown;
  readonly action: unknown;
}

/** The best play in every state. */
export interface Policy {
  readonly choose: (view: unknown) => unknown;
  /** What an action is worth from here on, with best play after it. */
  readonly outlook: (view: unknown, action: unknown) => Outlook;
  /** The most by which ties leave the objective short of its best value, from any first state. */
  readonly regret: number;
  /** Those nearest the start come first. */
  readonly entries: () => Iterable<PolicyEntry>;
}

export function* optimise(model: Model, objective: Objective): Work<Policy> {
  const { clock } = model.game;
  const mdp = yield* listMdp(model);
  const layers = clock
    ? yield* optimiseByClock(mdp, model, clock, objective)
    : [yield* optimiseByComponents(mdp, model, objective)];
  // A policy keeps the chosen actions alone, so the far larger lists of moves can be freed.
  for (const { best } of layers) best.set(best.map((choice) => mdp.ordinal[choice]));
  return policyOver(
    model,
    mdp.index,
    mdp.results.flatMap((result, state) => (result ? [] : [state])),
    layers,
    mdp.starts,
  );
}

function policyOver(
  model: Model,
  index: StateIndex,
  live: number[],
  layers: Layer[],
  starts: number,
): Policy {
  const { game, rules } = model;
  // The solver has already made, and checked, every call that this makes.
  const stepper = new Stepper({ ...model, trusted: true });
  const { clock } = game;
  const views = new StateIndex();
  if (game.view) for (const state of live) views.add(stepper.viewOf(index.states[state]));

  const layerOf = (state: unknown): Layer => layers[clock ? clock.read(state) : 0];
  const numberOf = (state: unknown): number => index.find(clock ? clock.set(state, 1) : state);
  const stateOf = (view: unknown): unknown => (game.view ? index.states[live[views.find(view)]] : view);

  const choose = (view: unknown): unknown => {
    const state = stateOf(view);
    return actionPicker(stepper.actionsIn(view))(layerOf(state).best[numberOf(state)]);
  };

  const outlook = (view: unknown, action: unknown): Outlook => {
    let [winRate, meanPoints, size] = [0, 0, 0];
    const lister = new MoveLister(stepper, SOLVER_BUDGET, (step, probability) => {
      stepper.land(step);
      const { state } = step;
      const { result, reward } = stepper;
      const { values } = layerOf(state);
      winRate += probability * (result ? Number(result.won) : values["win-rate"][numberOf(state)]);
      meanPoints += probability * (reward + (result ? result.points : values.points[numberOf(state)]));
      size +=
        probability *
        (Math.abs(reward) +
          (result ? Math.abs(result.points) : (values.size ?? values.points)[numberOf(state)]));
    });
    stepper.enter(stateOf(view), undefined);
    lister.begin(stepper.play(action), "game");
    finish(stepper.watch.run(0, () => lister.resume()));
    // Rounding leaves a certainty a hair to either side of 1.
    return { winRate: winRate > 1 - 1e-14 ? 1 : winRate, meanPoints, pointsError: roundingError(size) };
  };

  return {
    choose,
    outlook,
    regret: layers[0].values.regret.subarray(0, starts).reduce((most, own) => Math.max(most, own), 0),
    *entries() {
      for (let time = 0; time < (clock ? clock.limit(rules) : 1); time++) {
        for (const state of live) {
          const view = stepper.viewOf(clock ? clock.set(index.states[state], time) : index.states[state]);
          yield { view, action: choose(view) };
        }
      }
    },
  };
}
