import { guard, type Match, type Result, type Scrutiny, type Step, viewOf } from "@oddsmith/engine";
import { Budget } from "./budget.ts";
import { type Components, findComponents, membersOf } from "./graph/components.ts";
import { enlarged, type Graph } from "./graph/graph.ts";
import { forEachOutcome } from "./outcomes.ts";
import { StateIndex } from "./state-index.ts";

/** How a user's functions are checked while a game is explored. */
export const EXPLORING: Scrutiny = { calls: 300_000, seconds: 60 };

/** The target of an edge into states from which the game can never end. It is also ending 0. */
export const ENDLESS = -1;

/**
 * A game played by one strategy, as a Markov chain. Node 0 is the moment before the start, and each other
 * node is a live state with the strategy's memory. A negative target t is the ending `endings[~t]`.
 */
export interface Chain extends Graph {
  readonly reward: Float64Array;
  /** Whether any reward is not 0. */
  readonly rewarded: boolean;
  readonly turns: Int32Array;
  readonly endings: readonly Result[];
  readonly components: Components;
  /** One state from which the game can never end, if there is any. */
  readonly endless: { readonly state: unknown } | undefined;
  /** The budget that exploring took. */
  readonly cost: number;
}

interface Remembered {
  readonly state: unknown;
  readonly memory: unknown;
}

/** Lists every state that a strategy can reach. `onChoice` hears each choice that it can make. */
export function buildChain(
  match: Match,
  moves?: number,
  onChoice?: (view: unknown, action: unknown) => void,
): Chain {
  const { checked, watch } = guard(match);
  const budget = new Budget(moves);
  const index = new StateIndex();
  const edges = watch(EXPLORING, () => explore(checked, index, budget, onChoice));
  const source = match.player.source ?? match.source;
  if (source !== undefined) index.assertUnchanged(source);

  const components = findComponents(edges);
  const node = components.cyclic ? redirectEndless(edges, components) : 0;
  const position = index.states[node - 1];
  const endless =
    node > 0 ? { state: match.player.remember ? (position as Remembered).state : position } : undefined;
  return { ...edges, components, endless, cost: budget.spent };
}

function explore(
  match: Match,
  index: StateIndex,
  budget: Budget,
  onChoice: ((view: unknown, action: unknown) => void) | undefined,
): Omit<Chain, "components" | "endless" | "cost"> {
  const { game, rules } = match;
  const { choose, remember, context } = match.player;
  const first = [0];
  let [target, turns] = [new Int32Array(4096), new Int32Array(4096)];
  let [chance, reward] = [new Float64Array(4096), new Float64Array(4096)];
  let edges = 0;
  let rewarded = false;
  const endings: Result[] = [{ won: false, points: 0 }];
  const [losses, wins] = [new Map<number, number>(), new Map<number, number>()];
  // The move that is being listed.
  let node = 0;
  let memory = match.player.memory;
  let state: unknown;
  let view: unknown;
  let action: unknown;

  const targetOf = (next: unknown): number => {
    const result = game.result(next, rules);
    if (result === undefined) {
      if (remember === undefined) return index.add(next) + 1;
      const kept =
        node === 0 ? memory : remember(memory, { before: view, action, after: viewOf(match, next) }, context);
      return index.add({ state: next, memory: kept }) + 1;
    }
    const known = result.won ? wins : losses;
    let ending = known.get(result.points);
    if (ending === undefined) {
      ending = endings.push({ won: result.won, points: result.points }) - 1;
      known.set(result.points, ending);
    }
    return ~ending;
  };

  const addStep = (step: Step<unknown>, probability: number): void => {
    const to = targetOf(step.state);
    const gained = step.reward ?? 0;
    const taken = step.turns ?? (node === 0 ? 0 : 1);
    const last = edges - 1;
    if (last >= first[node] && target[last] === to && reward[last] === gained && turns[last] === taken) {
      chance[last] += probability;
      return;
    }
    if (edges === target.length)
      [target, turns, chance, reward] = [
        enlarged(target),
        enlarged(turns),
        enlarged(chance),
        enlarged(reward),
      ];
    target[edges] = to;
    chance[edges] = probability;
    turns[edges] = taken;
    if (gained !== 0) {
      reward[edges] = gained;
      rewarded = true;
    }
    edges++;
  };

  const addAction = (chosen: unknown, probability: number): void => {
    action = chosen;
    onChoice?.(view, action);
    forEachOutcome(game.play(state, action, rules), probability, budget, addStep);
  };

  forEachOutcome(game.start(rules), 1, budget, addStep);
  for (node = 1; node <= index.states.length; node++) {
    first.push(edges);
    state = index.states[node - 1];
    if (remember !== undefined) ({ state, memory } = state as Remembered);
    view = viewOf(match, state);
    forEachOutcome(choose(view, context, memory), 1, budget, addAction);
  }
  first.push(edges);
  return {
    first: Int32Array.from(first),
    target: target.subarray(0, edges),
    chance: chance.subarray(0, edges),
    reward: reward.subarray(0, edges),
    rewarded,
    turns: turns.subarray(0, edges),
    endings,
  };
}

/** Points every edge into a node that can never end at ENDLESS. Returns such a node, or 0. */
function redirectEndless({ first, target }: Graph, components: Components): number {
  const canEnd = new Uint8Array(components.count);
  let example = 0;
  for (let component = 0; component < components.count; component++) {
    for (const node of membersOf(components, component)) {
      for (let edge = first[node]; edge < first[node + 1]; edge++) {
        if (target[edge] < 0 || canEnd[components.componentOf[target[edge]]]) canEnd[component] = 1;
      }
    }
    if (!canEnd[component]) example ||= membersOf(components, component)[0];
  }
  for (let edge = 0; edge < target.length; edge++) {
    if (target[edge] >= 0 && !canEnd[components.componentOf[target[edge]]]) target[edge] = ENDLESS;
  }
  return example;
}
