import {
  actionPicker,
  cardsGone,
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
import { optimiseByClock } from "./by-clock.ts";
import { optimiseByComponents } from "./by-components.ts";
import type { Layer } from "./choosing.ts";
import { listMdp, type Mdp, partsOf, positionOf } from "./mdp.ts";

export interface PolicyEntry {
  readonly view: unknown;
  readonly action: unknown;
  /** In a game with decks, the cards that are gone from each. */
  readonly gone?: Record<string, unknown[]>;
}

/** The best play in every state. `gone` is the cards that are gone, in a game with decks. */
export interface Policy {
  readonly choose: (view: unknown, gone?: string) => unknown;
  /** What an action is worth from here on, with best play after it. */
  readonly outlook: (view: unknown, action: unknown, gone?: string) => Outlook;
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
  const { index, stateOf, starts } = mdp;
  const live = mdp.results.flatMap((result, state) => (result ? [] : [state]));
  return policyOver(model, { index, stateOf, starts }, live, layers);
}

function policyOver(
  model: Model,
  { index, stateOf, starts }: Pick<Mdp, "index" | "stateOf" | "starts">,
  live: number[],
  layers: Layer[],
): Policy {
  const { game, rules } = model;
  // The solver has already made, and checked, every call that this makes.
  const stepper = new Stepper({ ...model, trusted: true });
  const { clock } = game;

  const layerOf = (state: unknown): Layer => layers[clock ? clock.read(state) : 0];
  const numberOf = (state: unknown, gone: string): number =>
    index.find(positionOf(model, clock ? clock.set(state, 1) : state, gone));

  const choose = (view: unknown, gone = ""): unknown => {
    const state = stateOf(view);
    return actionPicker(stepper.actionsIn(view))(layerOf(state).best[numberOf(state, gone)]);
  };

  const outlook = (view: unknown, action: unknown, goneBefore = ""): Outlook => {
    let [winRate, meanPoints, size] = [0, 0, 0];
    const lister = new MoveLister(stepper, SOLVER_BUDGET, (step, probability, gone) => {
      const [result, reward] = [stepper.resultOf(step.state), stepper.rewardOf(step)];
      const { values } = layerOf(step.state);
      const next = result ? -1 : numberOf(step.state, gone);
      winRate += probability * (result ? Number(result.won) : values["win-rate"][next]);
      meanPoints += probability * (reward + (result ? result.points : values.points[next]));
      size +=
        probability *
        (Math.abs(reward) + (result ? Math.abs(result.points) : (values.size ?? values.points)[next]));
    });
    stepper.enter(stateOf(view), undefined);
    lister.begin(stepper.play(action), "game", goneBefore);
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
        for (const number of live) {
          const { state, gone } = partsOf(model, index.states[number]);
          const view = stepper.viewOf(clock ? clock.set(state, time) : state);
          yield {
            view,
            action: choose(view, gone),
            ...(model.decks.size > 0 && { gone: cardsGone(model.decks, gone) }),
          };
        }
      }
    },
  };
}
