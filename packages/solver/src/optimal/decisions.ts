import {
  actionPicker,
  countActions,
  OddsmithError,
  type Result,
  type Setup,
  type Step,
  show,
  viewOf,
} from "@oddsmith/engine";
import { Budget, checkBudget, SOLVER_BUDGET } from "../budget.ts";
import { enlarged } from "../graph/graph.ts";
import { forEachOutcome } from "../outcomes.ts";
import { StateIndex } from "../state-index.ts";

/**
 * A game as a Markov decision process. State s owns the choices from `firstChoice[s]` up to
 * `firstChoice[s + 1]`, in the order in which ties are broken, and choice c owns the edges from
 * `firstEdge[c]` up to `firstEdge[c + 1]`. With a clock, every live state is stored at time 1.
 */
export interface Decisions {
  readonly index: StateIndex;
  /** Undefined for a live state. */
  readonly results: readonly (Result | undefined)[];
  readonly firstChoice: Int32Array;
  readonly firstEdge: Int32Array;
  /** A choice's place among the game's actions. */
  readonly ordinal: Int32Array;
  /** A choice's mean reward. */
  readonly reward: Float64Array;
  readonly target: Int32Array;
  readonly chance: Float64Array;
}

/** Choices with more edges than this are not searched for twins. */
const FEW_EDGES = 8;

class ChoiceList {
  choices = 0;
  edges = 0;
  firstEdge: Int32Array = new Int32Array(4096);
  ordinal: Int32Array = new Int32Array(4096);
  reward: Float64Array = new Float64Array(4096);
  target: Int32Array = new Int32Array(4096);
  chance: Float64Array = new Float64Array(4096);
  private gained = 0;
  /** For each state, the last choice whose highest target it was. */
  private lastChoiceTo: Int32Array = new Int32Array(4096);

  addEdge(to: number, probability: number, reward: number): void {
    if (this.edges === this.target.length)
      [this.target, this.chance] = [enlarged(this.target), enlarged(this.chance)];
    const { target, chance } = this;
    const from = this.firstEdge[this.choices];
    this.gained += probability * reward;
    if (this.edges > from && target[this.edges - 1] === to) {
      chance[this.edges - 1] += probability;
      return;
    }
    // Short lists are kept sorted, so that twins have equal lists.
    let at = this.edges++;
    for (; this.edges - from <= FEW_EDGES && at > from && target[at - 1] > to; at--) {
      target[at] = target[at - 1];
      chance[at] = chance[at - 1];
    }
    target[at] = to;
    chance[at] = probability;
  }

  /** Whether the edges added since the last choice only lead back to `state`, for nothing. */
  stalls(state: number): boolean {
    return (
      this.edges === this.firstEdge[this.choices] + 1 &&
      this.target[this.edges - 1] === state &&
      this.gained === 0
    );
  }

  discard(): void {
    this.edges = this.firstEdge[this.choices];
    this.gained = 0;
  }

  /** Makes a choice of the edges added since the last one, unless a choice from `since` on is its twin. */
  commit(ordinal: number, since: number): void {
    const highest = this.target[this.edges - 1];
    while (highest >= this.lastChoiceTo.length) this.lastChoiceTo = enlarged(this.lastChoiceTo);
    const earlier = this.lastChoiceTo[highest] - 1;
    if (earlier < since || !this.isTwinOf(earlier)) {
      if (this.choices + 2 > this.firstEdge.length) {
        [this.firstEdge, this.ordinal, this.reward] = [
          enlarged(this.firstEdge),
          enlarged(this.ordinal),
          enlarged(this.reward),
        ];
      }
      this.ordinal[this.choices] = ordinal;
      if (this.gained !== 0) this.reward[this.choices] = this.gained;
      this.firstEdge[++this.choices] = this.edges;
      this.lastChoiceTo[highest] = this.choices;
    }
    this.discard();
  }

  private isTwinOf(choice: number): boolean {
    const { firstEdge, target, chance } = this;
    const [theirs, ours] = [firstEdge[choice], firstEdge[this.choices]];
    if (firstEdge[choice + 1] - theirs !== this.edges - ours || this.reward[choice] !== this.gained)
      return false;
    for (let edge = 0; edge < this.edges - ours; edge++) {
      if (target[theirs + edge] !== target[ours + edge] || chance[theirs + edge] !== chance[ours + edge])
        return false;
    }
    return true;
  }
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
  const { firstEdge, ordinal, reward, target, chance } = list;
  return {
    index,
    results,
    firstChoice: Int32Array.from(firstChoice),
    firstEdge,
    ordinal,
    reward: reward.subarray(0, list.choices),
    target,
    chance,
  };
}

function hidesSomething({ game, source }: Setup, view: unknown): OddsmithError {
  return new OddsmithError(
    `${source ?? game.name}: two states share the view ${show(view)}, so the solver would play with what a player cannot know. Give the game a strategy named "optimal", or draw the hidden part only when it is shown.`,
  );
}
