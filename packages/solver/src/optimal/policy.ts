import { actionPicker, guard, type Objective, type Outlook, type Setup, viewOf } from "@oddsmith/engine";
import { Budget } from "../budget.ts";
import { EXPLORING } from "../chain.ts";
import { forEachOutcome } from "../outcomes.ts";
import { roundingError } from "../rounding.ts";
import { StateIndex } from "../state-index.ts";
import { optimiseByClock } from "./by-clock.ts";
import { optimiseByComponents } from "./by-components.ts";
import type { Layer } from "./choosing.ts";
import { listDecisions } from "./decisions.ts";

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

export function optimise(setup: Setup, objective: Objective): Policy {
  const { game, source } = setup;
  const { clock } = game;
  const { checked, watch } = guard(setup);
  const decisions = watch(EXPLORING, () => listDecisions(checked));
  if (source !== undefined) decisions.index.assertUnchanged(source);
  const layers = clock
    ? optimiseByClock(decisions, setup, clock, objective)
    : [optimiseByComponents(decisions, setup, objective)];
  // A policy keeps the chosen actions alone, so the far larger lists of moves can be freed.
  for (const { best } of layers) best.set(best.map((choice) => decisions.ordinal[choice]));
  return policyOver(
    setup,
    decisions.index,
    decisions.results.flatMap((result, state) => (result ? [] : [state])),
    layers,
    decisions.starts,
  );
}

function policyOver(
  setup: Setup,
  index: StateIndex,
  live: number[],
  layers: Layer[],
  starts: number,
): Policy {
  const { game, rules } = setup;
  const { clock } = game;
  const views = new StateIndex();
  if (game.view) for (const state of live) views.add(viewOf(setup, index.states[state]));

  const layerOf = (state: unknown): Layer => layers[clock ? clock.read(state) : 0];
  const numberOf = (state: unknown): number => index.find(clock ? clock.set(state, 1) : state);
  const stateOf = (view: unknown): unknown => (game.view ? index.states[live[views.find(view)]] : view);

  const choose = (view: unknown): unknown => {
    const state = stateOf(view);
    return actionPicker(game.actions(view, rules))(layerOf(state).best[numberOf(state)]);
  };

  const outlook = (view: unknown, action: unknown): Outlook => {
    const steps = game.play(stateOf(view), action, rules);
    let [winRate, meanPoints, size] = [0, 0, 0];
    forEachOutcome(steps, 1, new Budget(), ({ state, reward = 0 }, probability) => {
      const result = game.result(state, rules);
      const { values } = layerOf(state);
      winRate += probability * (result ? Number(result.won) : values["win-rate"][numberOf(state)]);
      meanPoints += probability * (reward + (result ? result.points : values.points[numberOf(state)]));
      size +=
        probability *
        (Math.abs(reward) +
          (result ? Math.abs(result.points) : (values.size ?? values.points)[numberOf(state)]));
    });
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
          const view = viewOf(setup, clock ? clock.set(index.states[state], time) : index.states[state]);
          yield { view, action: choose(view) };
        }
      }
    },
  };
}
