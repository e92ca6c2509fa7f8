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
import { explore, START, type Visitor } from "../explorer.ts";
import type { Positions } from "../positions.ts";
import { isBurnt } from "../secrets/unseen-cards.ts";
import { ViewIndex } from "../secrets/view-index.ts";
import { ChoiceList } from "./choice-list.ts";

/**
 * A game as a Markov decision process (MDP). State s owns the choices from `firstChoice[s]` up to
 * `firstChoice[s + 1]`, in the order in which ties are broken, and choice c owns the edges from
 * `firstEdge[c]` up to `firstEdge[c + 1]`. With a clock, every live state is stored at time 1.
 */
export interface Mdp {
  readonly positions: Positions;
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

  /** Whether a seat may be unable to tell some states apart: see lookalikes.ts. */
  readonly mayHaveLookalikes: boolean;
}

export interface Sides {
  /** Who plays the seats beside the model's hero. Without them, every seat's actions are listed. */
  readonly opponents?: Player;
  /** Sees every step. */
  readonly onStep?: (step: Step<unknown>) => void;
}

/** Lists every action in every state that any strategy can reach. An opponent's move is one choice. */
export function* listMdp(model: Model, positions: Positions, { opponents, onStep }: Sides = {}): Work<Mdp> {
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
    const number = positions.add(state, undefined, gone !== "" && stepper.resultOf(state) ? "" : gone);
    if (number < results.length) return number;
    const fresh = atTime(state, 0);
    results.push(stepper.resultOf(fresh));
    if (results[number] !== undefined) return number;
    const seat = stepper.seatOf(fresh);
    views.add(state, seat);
    if (opponents && seat !== model.hero) return number;
    const view = stepper.viewOf(fresh, seat);
    // Counting actions as soon as a state is seen refuses a vast problem before its moves are listed.
    actionCount += countActions(stepper.actionsIn(view, fresh));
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
  /** The state whose actions are being listed. `begun` of them have been begun, and `stalling` is the first that changes nothing. */
  let [number, gone, begun, count, stalling] = [START, "", 0, 0, -1];
  /** Undefined for an opponent's move. */
  let actionAt: ((ordinal: number) => unknown) | undefined;

  const visit: Visitor["visit"] = (visited, position) => {
    if (position === undefined) return;
    if (visited === 0) starts = results.length;
    firstChoice.push(list.choices);
    [number, gone, begun, count, stalling] = [visited, position.gone, 0, 0, -1];
    if (results[number] !== undefined) return;
    stepper.enter(atTime(position.state, 0), undefined);
    const actions = opponents && stepper.seat !== model.hero ? undefined : stepper.actionsIn(stepper.view);
    [actionAt, count] = [actions && actionPicker(actions), actions ? countActions(actions) : 1];
  };
  const nextMove: Visitor["nextMove"] = (lister) => {
    if (begun > 0 && actionAt && list.stalls(number)) {
      list.discard();
      if (stalling < 0) stalling = begun - 1;
    } else if (begun > 0) list.commit(begun - 1, firstChoice[number]);
    if (begun < count) {
      if (actionAt) lister.begin(stepper.play(actionAt(begun)), "game", gone);
      else lister.begin(stepper.choose(), "strategy", gone);
      begun++;
      return true;
    }
    // An action that changes nothing ties with the best one, so it goes last and loses every tie.
    if (stalling >= 0) {
      list.addEdge(number, 1, 0);
      list.commit(stalling, firstChoice[number]);
    }
    return false;
  };
  let [hasDealt, burns] = [false, false];
  yield* explore(
    stepper,
    positions,
    { ...budget, moves },
    {
      visit,
      nextMove,
      onStep: (step, probability, goneAfter) => {
        onStep?.(step);
        if (number === START) numberOf(atTime(step.state, 1), goneAfter);
        else list.addEdge(numberOf(step.state, goneAfter), probability, stepper.rewardOf(step));
      },
      onDeal: (deal, goneBefore) => {
        hasDealt = true;
        burns ||= !game.run && isBurnt(stepper, deal, goneBefore);
      },
    },
  );
  firstChoice.push(list.choices);
  const { firstEdge, ordinal, reward, rewardSize, target, chance } = list;
  return {
    positions,
    starts,
    results,
    firstChoice: Int32Array.from(firstChoice),
    firstEdge,
    ordinal,
    reward: reward.subarray(0, list.choices),
    rewardSize: rewardSize.subarray(0, list.choices),
    target,
    chance,

    mayHaveLookalikes: views.hasLookalikes || burns || (game.view !== undefined && hasDealt),
  };
}
