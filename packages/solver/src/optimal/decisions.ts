import {
  actionPicker,
  countActions,
  type Result,
  type Setup,
  type Step,
  show,
  viewOf,
} from "@oddsmith/engine";
import { Budget, checkBudget, SOLVER_BUDGET } from "../budget.ts";
import { forEachOutcome } from "../outcomes.ts";
import { StateIndex } from "../state-index.ts";
import { ChoiceList } from "./choice-list.ts";
import { NoOptimum } from "./no-optimum.ts";

/**
 * A game as a Markov decision process. State s owns the choices from `firstChoice[s]` up to
 * `firstChoice[s + 1]`, in the order in which ties are broken, and choice c owns the edges from
 * `firstEdge[c]` up to `firstEdge[c + 1]`. With a clock, every live state is stored at time 1.
 */
export interface Decisions {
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
}

/** Lists every action in every state that any strategy can reach. */
export function listDecisions(setup: Setup): Decisions {
  const { game, rules } = setup;
  const { clock } = game;
  const budget = new Budget(clock ? SOLVER_BUDGET.clocked.moves : SOLVER_BUDGET.moves);
  const index = new StateIndex();
  const views = new StateIndex();
  const results: (Result | undefined)[] = [];
  const list = new ChoiceList();
  const atTime = (state: unknown, time: number): unknown => (clock ? clock.set(state, time) : state);
  let actionCount = 0;

  const numberOf = (state: unknown): number => {
    const number = index.add(state);
    if (number < results.length) return number;
    const fresh = atTime(state, 0);
    results.push(game.result(fresh, rules));
    if (results[number] !== undefined) return number;
    const view = viewOf(setup, fresh);
    const distinct = views.states.length;
    if (game.view && views.add(view) < distinct) throw hidesSomething(setup, view);
    // Counting actions as soon as a state is seen refuses a vast problem before its moves are listed.
    actionCount += countActions(game.actions(view, rules));
    checkBudget(actionCount, clock ? SOLVER_BUDGET.clocked.actions : budget.moves, "actions to compare");
    if (clock)
      checkBudget(
        actionCount * clock.limit(rules),
        SOLVER_BUDGET.clocked.weighings,
        "actions to compare over all rounds",
      );
    return number;
  };
  const addStep = (step: Step<unknown>, probability: number): void =>
    list.addEdge(numberOf(step.state), probability, step.reward ?? 0);

  forEachOutcome(game.start(rules), 1, budget, ({ state }) => numberOf(atTime(state, 1)));
  const starts = results.length;
  const firstChoice: number[] = [];
  for (let number = 0; number < results.length; number++) {
    const since = list.choices;
    firstChoice.push(since);
    if (results[number] !== undefined) continue;
    const state = atTime(index.states[number], 0);
    const actions = game.actions(viewOf(setup, state), rules);
    const actionAt = actionPicker(actions);
    let stalling = -1;
    for (let ordinal = 0, count = countActions(actions); ordinal < count; ordinal++) {
      forEachOutcome(game.play(state, actionAt(ordinal), rules), 1, budget, addStep);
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
  };
}

function hidesSomething({ game, source }: Setup, view: unknown): NoOptimum {
  return new NoOptimum(
    `${source ?? game.name}: two states share the view ${show(view)}, so optimal would play with what a player cannot know. Use a strategy of your own, or draw the hidden part only when it is shown.`,
  );
}
