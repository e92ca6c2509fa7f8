// Best play on both sides of a game for two in which nothing is hidden, and one's gain is the other's loss.

import {
  finish,
  hasWon,
  type Model,
  type Objective,
  type SeatedStep,
  type SharedResult,
  shareOfWin,
  type Work,
} from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { Budget, budgetFor, SIDE_BUDGET } from "../budget.ts";
import { accumulate } from "../graph/accumulate.ts";
import { findComponents } from "../graph/components.ts";
import { MoveLister } from "../move-lister.ts";
import { finalValues, worthOf } from "../optimal/choosing.ts";
import type { Mdp } from "../optimal/mdp.ts";
import { minimax } from "../optimal/minimax.ts";
import { NoOptimum } from "../optimal/no-optimum.ts";
import { knowableOf } from "../secrets/knowable.ts";
import { assertNoPeeking } from "../secrets/lookalikes.ts";
import { listGame, policyOver } from "./listed-policy.ts";
import { outlookBy, type Policy, uncheckedStepper } from "./policy.ts";

const BOTH = 0b11;

function addsUpTo([first, second]: readonly number[], sum: number): boolean {
  return Math.abs(first + second - sum) <= 1e-12 * (Math.abs(first) + Math.abs(second));
}

function notZeroSum({ source }: Model, finding: string, otherwise: string): NoOptimum {
  return new NoOptimum(
    `${source}: there is no best play for both seats, since one's gain is not always the other's loss: ${finding}. ${otherwise}`,
  );
}

/** The values of the ends. For winning, a win is 1, a loss -1 and a draw 0. */
function finalsOf(model: Model, { results }: Mdp, objective: Objective, otherwise: string): Float64Array {
  const ends = results.filter((result) => result !== undefined) as SharedResult[];
  if (objective === "points") {
    const odd = ends.find(({ scores }) => !addsUpTo(scores, ends[0].scores[0] + ends[0].scores[1]));
    if (odd)
      throw notZeroSum(
        model,
        `games end with the points ${show(ends[0].scores)} and ${show(odd.scores)}`,
        otherwise,
      );
  } else if (ends.some(({ winners }) => winners === BOTH) && ends.some(({ winners }) => winners === 0))
    throw notZeroSum(model, "both can win, or neither", otherwise);
  return Float64Array.from(results as (SharedResult | undefined)[], (result) => {
    if (result === undefined) return 0;
    return objective === "points" ? result.points : +hasWon(result.winners, 0) - +hasWon(result.winners, 1);
  });
}

/** For each seat, each state's chance to win and mean points, as both sides play. */
function* worthsOf(
  model: Model,
  mdp: Mdp,
  best: Int32Array,
  policy: Policy,
  hasRewards: boolean,
): Work<Float64Array[][]> {
  const { firstEdge, results, positions } = mdp;
  const first = new Int32Array(results.length + 1);
  for (const [state, choice] of best.entries())
    first[state + 1] = first[state] + (results[state] ? 1 : firstEdge[choice + 1] - firstEdge[choice]);
  const [target, chance] = [
    new Int32Array(first[results.length]).fill(-1),
    new Float64Array(first[results.length]).fill(1),
  ];
  const worths = [0, 1].map(() => [0, 1].map(() => new Float64Array(results.length)));
  const stepper = uncheckedStepper(model);
  stepper.isListing = true;
  for (const [number, choice] of best.entries()) {
    const result = results[number] as SharedResult | undefined;
    for (const [seat, [wins, points]] of result ? worths.entries() : [])
      [wins[number], points[number]] = [shareOfWin(result?.winners ?? 0, seat), result?.scores[seat] ?? 0];
    if (result) continue;
    target.set(mdp.target.subarray(firstEdge[choice], firstEdge[choice + 1]), first[number]);
    chance.set(mdp.chance.subarray(firstEdge[choice], firstEdge[choice + 1]), first[number]);
    if (!hasRewards) continue;
    const { state, gone } = positions.at(number);
    const lister = new MoveLister(stepper, SIDE_BUDGET, (step, probability) => {
      for (const [seat, reward] of (step as SeatedStep<unknown>).reward?.entries() ?? [])
        worths[seat][1][number] += probability * reward;
    });
    stepper.gone = () => gone;
    stepper.enter(state, undefined);
    lister.begin(stepper.play(policy.choose(stepper.view, gone, state)), "game", gone);
    lister.finish();
  }
  const graph = { first, target, chance };
  yield* accumulate(graph, findComponents(graph), worths.flat(), new Budget(Infinity));
  return worths;
}

export function* minimaxPolicy(model: Model, objective: Objective): Work<Policy> {
  const { host } = model;
  const otherwise = `Seat optimal against a fixed strategy, for the best reply to that${objective === "points" ? `, or use ${host.spell("objective", "win-rate")}` : ""}.`;
  let [hasRewards, oddReward]: [boolean, (readonly number[])?] = [false];
  const mdp = yield* listGame(model, {
    onStep: (step) => {
      const { reward } = step as SeatedStep<unknown>;
      if (reward === undefined) return;
      hasRewards = true;
      if (!addsUpTo(reward, 0)) oddReward ??= reward;
    },
  });
  if (oddReward && objective === "points")
    throw notZeroSum(model, `a step has the reward ${show(oddReward)}`, otherwise);

  const stepper = uncheckedStepper(model);
  const stateAt = (number: number): unknown => mdp.positions.at(number).state;
  const signs = new Int8Array(mdp.results.length).map((_, number) =>
    mdp.results[number] ? 0 : 1 - 2 * stepper.seatOf(stateAt(number)),
  );
  const reward = objective === "points" ? mdp.reward : new Float64Array(mdp.reward.length);
  const best = mdp.firstChoice.slice(0, -1);
  const isEndlessPlayADraw =
    objective === "win-rate" ||
    (!hasRewards && mdp.results.every((end) => !end || addsUpTo((end as SharedResult).scores, 0)));
  const duel = {
    mdp,
    signs,
    reward,
    rewardSize: objective === "points" ? mdp.rewardSize : reward,
    values: finalsOf(model, mdp, objective, otherwise),
    best,
    isEndlessPlayADraw,
  };
  const unsettled = yield* minimax(duel, new Budget(budgetFor(host.memory).moves));
  if (unsettled >= 0)
    throw new NoOptimum(
      `${model.source}: best play on both sides cannot be settled, because from the state ${show(stateAt(unsettled))} a loop gains points without end, or all but never ends. Make \`result\` call that a draw after some number of moves.`,
    );

  const values = { ...finalValues(mdp, mdp.results), points: duel.values };
  const rewarded = { ...mdp, reward };
  assertNoPeeking(model, mdp, (choice) => worthOf(rewarded, choice, values, "points"));
  const knowable = model.game.run && (yield* knowableOf(model, { mdp, best }));
  const policy = policyOver(model, objective, mdp, [{ values, best }], knowable);
  if (policy.outlook === undefined) return policy;
  // Only hints ask what a state is worth to each seat.
  let worths: Float64Array[][] | undefined;
  const outlooks = [0, 1].map((hero) =>
    outlookBy({ ...model, hero }, (state, gone) => {
      worths ??= finish(worthsOf(model, mdp, best, policy, hasRewards));
      const number = mdp.positions.find(state, undefined, gone);
      const [winRate, points] = worths[hero].map((own) => own[number]);
      return { winRate, points, size: Math.abs(points) };
    }),
  );
  const outlook: Policy["outlook"] = (view, action, gone, state = view) => {
    const seat = stepper.seatOf(state);
    return {
      ...outlooks[seat](view, action, gone, state),
      lossRate: outlooks[1 - seat](view, action, gone, state).winRate,
    };
  };
  return { ...policy, outlook };
}
