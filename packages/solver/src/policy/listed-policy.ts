// The best play in a game whose states have all been listed.

import {
  actionPicker,
  cardsGone,
  type Model,
  type Objective,
  Pace,
  randomPlayer,
  type Work,
} from "@oddsmith/engine";
import { budgetFor } from "../budget.ts";
import { listing } from "../forecast/foreseeing.ts";
import { optimiseByClock } from "../optimal/by-clock.ts";
import { optimiseByComponents } from "../optimal/by-components.ts";
import type { Layer } from "../optimal/choosing.ts";
import { listMdp, type Mdp, partsOf, positionOf } from "../optimal/mdp.ts";
import { digestOf } from "../records/digest.ts";
import { FIELD, RECORD_WORDS, sorted } from "../records/records.ts";
import { StateIndex } from "../state-index.ts";
import { outlookBy, type Policy, trustingStepper, type Worth } from "./policy.ts";

export function* listedPolicy(model: Model, objective: Objective): Work<Policy> {
  const { clock } = model.game;
  const budget = budgetFor(model.host.memory);
  // A game with a clock is refused by its number of actions, which is soon known.
  const mdp = yield* clock
    ? listMdp(model, new StateIndex(budget))
    : listing({ model, player: randomPlayer(model) }, budget, (index) => listMdp(model, index));
  const layers = clock
    ? yield* optimiseByClock(mdp, model, clock, objective)
    : [yield* optimiseByComponents(mdp, model, objective)];
  // A policy keeps the chosen actions alone, so the far larger lists of moves can be freed.
  for (const { best } of layers) best.set(best.map((choice) => mdp.ordinal[choice]));
  const { index, stateOf, starts } = mdp;
  const live = mdp.results.flatMap((result, state) => (result ? [] : [state]));
  return policyOver(model, objective, { index, stateOf, starts }, live, layers);
}

function worthIn({ values }: Layer, number: number): Worth {
  const { "win-rate": winRates, points, size = points } = values;
  return { winRate: winRates[number], points: points[number], size: size[number] };
}

function policyOver(
  model: Model,
  objective: Objective,
  { index, stateOf, starts }: Pick<Mdp, "index" | "stateOf" | "starts">,
  live: number[],
  layers: Layer[],
): Policy {
  const { game, rules } = model;
  const stepper = trustingStepper(model);
  const { clock } = game;
  const times = clock ? clock.limit(rules) : 1;

  const layerOf = (state: unknown): Layer => layers[clock ? clock.read(state) : 0];
  const numberOf = (state: unknown, gone: string): number =>
    index.find(positionOf(model, clock ? clock.set(state, 1) : state, gone));
  const actionAt = (view: unknown, place: number): unknown => actionPicker(stepper.actionsIn(view))(place);

  function* positions(): Generator<{ view: unknown; gone: string; layer: Layer; number: number }> {
    for (let time = 0; time < times; time++) {
      for (const number of live) {
        const { state, gone } = partsOf(model, index.states[number]);
        yield {
          view: stepper.viewOf(clock ? clock.set(state, time) : state),
          gone,
          layer: layers[time],
          number,
        };
      }
    }
  }

  return {
    choose: (view, gone = "") => {
      const state = stateOf(view);
      return actionAt(view, layerOf(state).best[numberOf(state, gone)]);
    },
    outlook: outlookBy(model, (state, gone) => worthIn(layerOf(state), numberOf(state, gone))),
    regret: layers[0].values.regret.subarray(0, starts).reduce((most, own) => Math.max(most, own), 0),
    *entries() {
      for (const { view, gone, layer, number } of positions())
        yield {
          view,
          action: actionAt(view, layer.best[number]),
          ...(model.decks.size > 0 && { gone: cardsGone(model.decks, gone) }),
        };
    },
    *data() {
      const records = Int32Array.from({ length: times * live.length }, (_, place) => RECORD_WORDS * place);
      const doubles = new Float64Array(RECORD_WORDS * records.length);
      const ints = new Int32Array(doubles.buffer);
      const pace = new Pace();
      let record = 0;
      for (const { view, gone, layer, number } of positions()) {
        const { winRate, points, size } = worthIn(layer, number);
        ints.set(digestOf(view, gone), 2 * record);
        doubles[record + FIELD.winRate] = winRate;
        doubles[record + FIELD.points] = points;
        doubles[record + FIELD.size] = size;
        doubles[record + FIELD.choice] = layer.best[number];
        record += RECORD_WORDS;
        if (pace.isDue()) yield;
      }
      return { objective, holds: "choices", records: sorted(ints, records) };
    },
  };
}
