// The best play in a game whose states have all been listed.

import {
  actionPicker,
  cardsGone,
  type Model,
  type Objective,
  onlyAction,
  Pace,
  type Player,
  randomPlayer,
  type Stepper,
  sameData,
  seated,
  seatsOf,
  type Work,
} from "@oddsmith/engine";
import { budgetFor } from "../budget.ts";
import { listing } from "../forecast/forecast.ts";
import { optimiseByClock } from "../optimal/by-clock.ts";
import { optimiseByComponents } from "../optimal/by-components.ts";
import type { Layer } from "../optimal/choosing.ts";
import { worthOf } from "../optimal/choosing.ts";
import { listMdp, type Mdp, type Sides } from "../optimal/mdp.ts";
import { NoOptimum } from "../optimal/no-optimum.ts";
import { positionsOf } from "../positions.ts";
import { digestOf, looseDigestOf } from "../records/digest.ts";
import { areDistinct, FIELD, RECORD_WORDS, sorted } from "../records/records.ts";
import { PROMISE } from "../rounding.ts";
import { type Knowable, knowableOf } from "../secrets/knowable.ts";
import { assertNoPeeking } from "../secrets/lookalikes.ts";
import { StateIndex } from "../state-index.ts";
import {
  choiceOf,
  keyOf,
  outlookBy,
  type Policy,
  uncheckedStepper,
  type Worth,
  withActions,
} from "./policy.ts";

/** Lists a game for the solver, with a forecast. */
export function listGame(model: Model, sides: Sides = {}): Work<Mdp> {
  const budget = budgetFor(model.host.memory);
  // A game with a clock is refused by its number of actions, which is soon known.
  if (model.game.clock) return listMdp(model, positionsOf({ model }, budget));
  const anyPlay = randomPlayer(model);
  const player = sides.opponents ? seated(seatsOf(sides.opponents).with(model.hero, anyPlay)) : anyPlay;
  return listing({ model, player }, budget, (positions) => listMdp(model, positions, sides));
}

/** The best play of the model's hero, against `opponents` in a game for several. */
export function* listedPolicy(model: Model, objective: Objective, opponents?: Player): Work<Policy> {
  const { clock } = model.game;
  const mdp = yield* listGame(model, { opponents });
  const layers = clock
    ? yield* optimiseByClock(mdp, model, clock, objective)
    : [yield* optimiseByComponents(mdp, model, objective)];
  const { values } = layers[0];
  const worthBy = (own: Objective) => (choice: number) => worthOf(mdp, choice, values, own);
  assertNoPeeking(model, mdp, worthBy(objective));
  const worths = [worthBy("points"), worthBy("win-rate")];
  const knowable =
    model.game.run && (yield* knowableOf(model, { mdp, best: layers[0].best, worths, opponents }));
  return policyOver(model, objective, mdp, layers, knowable);
}

/** A policy keeps the chosen actions alone, so the far larger lists of moves can be freed. */
export function policyOver(
  model: Model,
  objective: Objective,
  mdp: Mdp,
  layers: readonly Layer[],
  knowable?: Knowable,
): Policy {
  const live = knowable?.choices ?? mdp.results.flatMap((result, state) => (result ? [] : [state]));
  const chosen = layers.map(({ values, best }) => ({
    values,
    best: best.map((choice) => mdp.ordinal[choice]),
  }));
  return policyOverPlaces(
    model,
    objective,
    { positions: mdp.positions, starts: mdp.starts },
    live,
    chosen,
    knowable,
  );
}

function worthIn({ values }: Layer, number: number): Worth {
  const { "win-rate": winRates, points, size = points } = values;
  return { winRate: winRates[number], points: points[number], size: size[number] };
}

/** Whether a seat is offered different actions with one view. */
function sharesViews(states: readonly unknown[], stepper: Stepper, seat: number): boolean {
  const views = new StateIndex({ states: Infinity, words: Infinity });
  const offered: (readonly unknown[])[] = [];
  return states.some((state) => {
    const actions = stepper.actionsIn(undefined, state);
    if (stepper.seatOf(state) !== seat || onlyAction(actions) !== undefined) return false;
    const view = views.add(stepper.viewOf(state));
    offered[view] ??= actions;
    return !sameData(offered[view], actions);
  });
}

const UNKNOWN: Worth = { winRate: Number.NaN, points: Number.NaN, size: Number.NaN };

function policyOverPlaces(
  model: Model,
  objective: Objective,
  { positions, starts }: Pick<Mdp, "positions" | "starts">,
  live: readonly number[],
  layers: Layer[],
  { hasWorths = true, hasWorthsByView = true, besideView }: Partial<Knowable> = {},
): Policy {
  const { game, rules } = model;
  const stepper = uncheckedStepper(model);
  const { clock } = game;
  const times = clock ? clock.limit(rules) : 1;

  const layerOf = (state: unknown): Layer => layers[clock ? clock.read(state) : 0];
  const numberOf = (state: unknown, gone: string): number =>
    positions.find(clock ? clock.set(state, 1) : state, undefined, gone);
  const actionAt = (view: unknown, state: unknown, place: number): unknown =>
    actionPicker(stepper.actionsIn(view, state))(place);
  const assertByView = (): void => {
    if (besideView === undefined) return;
    throw new NoOptimum(
      `${model.source}: the best play goes by ${besideView}, which a player must remember, so it cannot be listed by the view. Put that in the view.`,
    );
  };

  function* livePositions(): Generator<{ state: unknown; gone: string; layer: Layer; number: number }> {
    for (let time = 0; time < times; time++) {
      for (const number of live) {
        const { state, gone } = positions.at(number);
        yield { state: clock ? clock.set(state, time) : state, gone, layer: layers[time], number };
      }
    }
  }

  function* recordsBy(digest: typeof digestOf): Work<ArrayBufferLike> {
    const records = Int32Array.from({ length: times * live.length }, (_, place) => RECORD_WORDS * place);
    const doubles = new Float64Array(RECORD_WORDS * records.length);
    const ints = new Int32Array(doubles.buffer);
    const pace = new Pace();
    let record = 0;
    for (const { state, gone, layer, number } of livePositions()) {
      const { winRate, points, size } = hasWorthsByView ? worthIn(layer, number) : UNKNOWN;
      const [view, place] = [stepper.viewOf(state), layer.best[number]];
      ints.set(digest(keyOf(stepper, view, state), gone), 2 * record);
      doubles[record + FIELD.winRate] = winRate;
      doubles[record + FIELD.points] = points;
      doubles[record + FIELD.size] = size;
      doubles[record + FIELD.choice] = choiceOf(actionAt(view, state, place), place);
      record += RECORD_WORDS;
      if (pace.isDue()) yield;
    }
    return sorted(ints, records);
  }

  const choose: Policy["choose"] = (view, gone = "", state = view) =>
    actionAt(view, state, layerOf(state).best[numberOf(state, gone)]);
  const outlook = outlookBy(model, (state, gone) => worthIn(layerOf(state), numberOf(state, gone)));
  return {
    choose,
    outlook: hasWorths ? outlook : undefined,
    besideView,
    size: times * live.length,
    *assertMatchedBy(saved) {
      assertByView();
      const pace = new Pace();
      for (const { state, gone, layer, number } of livePositions()) {
        if (pace.isDue()) yield;
        const view = stepper.viewOf(state);
        if (onlyAction(stepper.actionsIn(view, state)) !== undefined) continue;
        const [ours, theirs] = [worthIn(layer, number), saved.worthOf(state, gone) as Worth];
        const { winRate, meanPoints } = outlook(view, saved.choose(view, gone, state), gone, state);
        const isOff = (points: number, wins: number): boolean =>
          objective === "points"
            ? Math.abs(points - ours.points) > PROMISE * ours.size
            : Math.abs(wins - ours.winRate) > PROMISE * ours.winRate;
        if (isOff(theirs.points, theirs.winRate) || isOff(meanPoints, winRate)) throw saved.misfit(state);
      }
    },
    shortfall: layers[0].values.shortfall.subarray(0, starts).reduce((most, own) => Math.max(most, own), 0),
    *entries(seat) {
      assertByView();
      const sharing =
        stepper.procedure &&
        sharesViews(
          live.map((number) => positions.at(number).state),
          stepper,
          seat,
        );
      for (const { state, gone, layer, number } of livePositions()) {
        if (stepper.seatOf(state) !== seat) continue;
        const view = stepper.viewOf(state);
        const actions = stepper.procedure && stepper.actionsIn(view, state);
        if (actions && onlyAction(actions) !== undefined) continue;
        const entry = {
          view,
          action: actionAt(view, state, layer.best[number]),
          ...(model.decks.size > 0 && { gone: cardsGone(model.decks, gone) }),
          ...(sharing && { among: actions }),
        };
        yield actions ? withActions(entry, actions) : entry;
      }
    },
    *data(isForFile) {
      assertByView();
      const loose = isForFile && (yield* recordsBy(looseDigestOf));
      return loose && areDistinct(loose)
        ? { objective, holds: "choices", isLoose: true, records: loose }
        : { objective, holds: "choices", records: yield* recordsBy(digestOf) };
    },
  };
}
