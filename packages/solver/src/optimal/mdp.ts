import {
  actionPicker,
  countActions,
  type Model,
  type Player,
  type Result,
  type Step,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { budgetFor, checkBudget } from "../budget.ts";
import { INSPECTED_CALLS, MoveLister } from "../move-lister.ts";
import { isBurnt } from "../secrets/unseen-cards.ts";
import { ViewIndex } from "../secrets/view-index.ts";
import type { StateIndex } from "../state-index.ts";
import { ChoiceList } from "./choice-list.ts";

/**
 * A game as a Markov decision process (MDP). State s owns the choices from `firstChoice[s]` up to
 * `firstChoice[s + 1]`, in the order in which ties are broken, and choice c owns the edges from
 * `firstEdge[c]` up to `firstEdge[c + 1]`. With a clock, every live state is stored at time 1.
 */
export interface Mdp {
  /** It holds what `positionOf` gives. */
  readonly index: StateIndex;
  /** The states that a game can begin in are the first this many. */
  readonly starts: number;
  /** Undefined for a live state. */
  readonly results: readonly (Result | undefined)[];
  readonly firstChoice: Int32Array;
  readonly firstEdge: Int32Array;
  /** A choice's place among the game's actions. */
  readonly ordinal: Int32Array;
  /** A choice's mean reward. */
  readonly reward: Float64Array;
  /** The same without signs. */
  readonly rewardSize: Float64Array;
  readonly target: Int32Array;
  readonly chance: Float64Array;
  readonly isSeated: boolean;
  /** Whether a seat may be unable to tell some states apart: see lookalikes.ts. */
  readonly mayHaveLookalikes: boolean;
}

/** In a game with decks, the cards that are gone are part of what the solver calls a state. */
export function positionOf({ decks }: Model, state: unknown, gone: string): unknown {
  return decks.size > 0 ? { state, gone } : state;
}

export function partsOf({ decks }: Model, position: unknown): { state: unknown; gone: string } {
  return decks.size > 0 ? (position as { state: unknown; gone: string }) : { state: position, gone: "" };
}

export interface Sides {
  /** Who plays the seats beside the model's hero. Without them, every seat's actions are listed. */
  readonly opponents?: Player;
  /** Sees every step. */
  readonly onStep?: (step: Step<unknown>) => void;
}

/** Lists every action in every state that any strategy can reach. An opponent's move is one choice. */
export function* listMdp(model: Model, index: StateIndex, { opponents, onStep }: Sides = {}): Work<Mdp> {
  const { game, rules } = model;
  const { clock } = game;
  const stepper = new Stepper(model, opponents);
  const chosenFor = opponents ? [model.hero] : [...Array(model.seats).keys()];
  const budget = budgetFor(model.host.memory);
  const moves = clock ? budget.clocked.moves : budget.moves;
  const views = new ViewIndex(stepper, chosenFor, budget);
  const results: (Result | undefined)[] = [];
  const list = new ChoiceList();
  const atTime = (state: unknown, time: number): unknown => (clock ? clock.set(state, time) : state);
  let actionCount = 0;

  const numberOf = (state: unknown, gone: string): number => {
    // Games that end alike are one state, whatever cards are gone.
    const number = index.add(positionOf(model, state, gone !== "" && stepper.resultOf(state) ? "" : gone));
    if (number < results.length) return number;
    const fresh = atTime(state, 0);
    results.push(stepper.resultOf(fresh));
    if (results[number] !== undefined) return number;
    const seat = stepper.seatOf(fresh);
    views.add(state, seat);
    if (opponents && seat !== model.hero) return number;
    const view = stepper.viewOf(fresh, seat);
    // Counting actions as soon as a state is seen refuses a vast problem before its moves are listed.
    actionCount += countActions(stepper.actionsIn(view));
    checkBudget(actionCount, clock ? budget.clocked.actions : moves, "actions to compare");
    if (clock)
      checkBudget(
        actionCount * clock.limit(rules),
        budget.clocked.weighings,
        "actions to compare over all rounds",
      );
    return number;
  };

  const firstChoice: number[] = [];
  let starts = 0;
  /** Lists the start and then every action of every state. It yields whenever the lister has something to finish. */
  function* beginMoves(): Generator<void, void> {
    yield lister.begin(stepper.start(), "game", "");
    starts = results.length;
    for (let number = 0; number < results.length; number++) {
      const since = list.choices;
      firstChoice.push(since);
      if (results[number] !== undefined) continue;
      const { state, gone } = partsOf(model, index.states[number]);
      stepper.enter(atTime(state, 0), undefined);
      if (opponents && stepper.seat !== model.hero) {
        lister.begin(stepper.choose(), "strategy", gone);
        if (!lister.resume() || stepper.watch.pace.isDue()) yield;
        list.commit(0, since);
        continue;
      }
      const actions = stepper.actionsIn(stepper.view);
      const actionAt = actionPicker(actions);
      let stalling = -1;
      for (let ordinal = 0, count = countActions(actions); ordinal < count; ordinal++) {
        lister.begin(stepper.play(actionAt(ordinal)), "game", gone);
        if (!lister.resume() || stepper.watch.pace.isDue()) yield;
        if (!list.stalls(number)) list.commit(ordinal, since);
        else {
          list.discard();
          if (stalling < 0) stalling = ordinal;
        }
      }
      // An action that changes nothing ties with the best one, so it goes last and loses every tie.
      if (stalling >= 0) {
        list.addEdge(number, 1, 0);
        list.commit(stalling, since);
      }
    }
  }
  const addStep = (step: Step<unknown>, probability: number, gone: string): void => {
    onStep?.(step);
    if (starts === 0) numberOf(atTime(step.state, 1), gone);
    else list.addEdge(numberOf(step.state, gone), probability, stepper.rewardOf(step));
  };
  let [hasDealt, burns] = [false, false];
  const lister = new MoveLister(stepper, { ...budget, moves }, addStep, (deal, gone) => {
    hasDealt = true;
    burns ||= isBurnt(stepper, deal, gone);
  });
  const beginning = beginMoves();
  yield* stepper.watch.run(
    INSPECTED_CALLS,
    () => lister.resume() && beginning.next().done === true,
    () => results.length,
  );
  if (!model.trusted) index.assertUnchanged(model.source);
  firstChoice.push(list.choices);
  const { firstEdge, ordinal, reward, rewardSize, target, chance } = list;
  return {
    index,
    starts,
    results,
    firstChoice: Int32Array.from(firstChoice),
    firstEdge,
    ordinal,
    reward: reward.subarray(0, list.choices),
    rewardSize: rewardSize.subarray(0, list.choices),
    target,
    chance,
    isSeated: model.seats > 1,
    mayHaveLookalikes: views.hasLookalikes || burns || (game.view !== undefined && hasDealt),
  };
}
