// The solver knows the whole position of a game that is one function, and a seat does not. Its best play is fair all the same if it
// takes one action in all the choices that a seat cannot tell apart, since no seat could then do better by knowing more.

import { isTooLarge, type Keyed, type Model, Pace, type Player, type Work } from "@oddsmith/engine";
import { cached, listed, show } from "@oddsmith/engine/common";
import type { Mdp } from "../optimal/mdp.ts";
import { NoOptimum } from "../optimal/no-optimum.ts";
import { uncheckedStepper } from "../policy/policy.ts";
import { StateIndex } from "../state-index.ts";
import { differ } from "./lookalikes.ts";
import { lookalikesOf } from "./recall.ts";

export interface Knowable {
  /** Whether a seat can know what each action is worth: from all that it has seen, and from the view and the cards gone alone. */
  readonly hasWorths: boolean;
  readonly hasWorthsByView: boolean;
  /** A variable beside the view that the best play goes by, if there is one. */
  readonly besideView: string | undefined;
  /** One choice for each seat, view, list of actions and cards gone. */
  readonly choices: readonly number[];
}

interface Solved {
  readonly mdp: Mdp;
  readonly best: Int32Array;
  /** What a choice is worth, by each objective. Without them, no two states are taken to be worth the same. */
  readonly worths?: readonly ((choice: number) => number)[];
  readonly opponents?: Player;
}

/** For each of a seat's choices, the first with the same view and actions. Any other state has -1. */
function* sightsOf(model: Model, { positions, results }: Mdp, seat: number): Work<Int32Array> {
  const stepper = uncheckedStepper(model);
  const views = new StateIndex({ states: Infinity, words: Infinity });
  const [sights, firsts, others, pace] = [
    new Int32Array(results.length).fill(-1),
    [] as number[],
    new Map<string, number>(),
    new Pace(),
  ];
  const actionsAt = (number: number): string =>
    JSON.stringify(stepper.actionsIn(undefined, positions.at(number).state));
  for (let number = 0; number < results.length; number++) {
    if (pace.isDue()) yield;
    if (results[number]) continue;
    stepper.enter(positions.at(number).state, undefined);
    if (stepper.isBetweenChoices || stepper.seat !== seat) continue;
    const view = views.add(stepper.view);
    firsts[view] ??= number;
    const actions = firsts[view] === number ? undefined : actionsAt(number);
    sights[number] =
      actions === undefined || actions === actionsAt(firsts[view])
        ? firsts[view]
        : cached(others, `${view} ${actions}`, () => number);
  }
  return sights;
}

/** Two states of one group that have different best actions, and whether all in each group are worth the same. */
function compare(
  { mdp, best, worths }: Solved,
  firsts: Int32Array,
): { parted?: [number, number]; isLevel: boolean } {
  const { firstChoice, ordinal } = mdp;
  const areLevel = (one: number, other: number): boolean => {
    const count = firstChoice[one + 1] - firstChoice[one];
    if (worths === undefined || count !== firstChoice[other + 1] - firstChoice[other]) return false;
    for (let [a, b] = [firstChoice[one], firstChoice[other]]; a < firstChoice[one + 1]; a++, b++)
      if (ordinal[a] !== ordinal[b] || worths.some((worthOf) => differ(worthOf(a), worthOf(b)))) return false;
    return true;
  };
  let isLevel = true;
  for (let state = 0; state < firsts.length; state++) {
    const first = firsts[state];
    if (first < 0 || first === state) continue;
    if (ordinal[best[first]] !== ordinal[best[state]]) return { parted: [first, state], isLevel: false };
    isLevel &&= areLevel(first, state);
  }
  return { isLevel };
}

/** The variables in which two positions differ. */
export function differenceOf(one: { state: unknown; gone: string }, other: typeof one): string {
  const theirs = (other.state as Keyed).parts();
  const labels = (one.state as Keyed)
    .parts()
    .flatMap(({ label, key }, place) =>
      theirs[place]?.key === key || theirs[place]?.label !== label ? [] : [label],
    );
  return (
    listed([...new Set(labels)].slice(0, 3)) ||
    (one.gone === other.gone ? "where the game has got to" : "the cards that are gone")
  );
}

function withGone({ positions }: Mdp, sights: Int32Array): Int32Array {
  const firsts = new Map<string, number>();
  return sights.map((sight, state) =>
    sight < 0 ? -1 : cached(firsts, `${sight} ${positions.at(state).gone}`, () => state),
  );
}

/** Refuses a best play that rests on what its seat cannot know. */
export function* knowableOf(model: Model, solved: Solved): Work<Knowable> {
  const { mdp, opponents } = solved;
  const { positions } = mdp;
  const knowable = {
    hasWorths: true,
    hasWorthsByView: true,
    besideView: undefined as string | undefined,
    choices: [] as number[],
  };
  for (const seat of opponents ? [model.hero] : Array(model.seats).keys()) {
    const sights = yield* sightsOf(model, mdp, seat);
    const bySight = compare(solved, sights);
    let byRecall = bySight;
    try {
      if (!bySight.isLevel)
        byRecall = compare(solved, yield* lookalikesOf(model, mdp, seat, sights, opponents));
    } catch (error) {
      if (!isTooLarge(error)) throw error;
    }
    if (byRecall.parted) {
      const [one, other] = byRecall.parted.map((state) => positions.at(state));
      throw new NoOptimum(
        `${model.source}: at the view ${show(uncheckedStepper(model).viewOf(one.state))}${model.seats > 1 ? ` of seat ${seat}` : ""}, the best action rests on ${differenceOf(one, other)}, so optimal would play with what a player cannot know. If the player does know it, put it in the view, or pass it to game.show(). If it is a secret, use a strategy of your own, or draw it only when it is shown.`,
      );
    }
    const firsts = model.decks.size > 0 ? withGone(mdp, sights) : sights;
    const { parted, isLevel } = firsts === sights ? bySight : compare(solved, firsts);
    knowable.hasWorths &&= byRecall.isLevel;
    knowable.hasWorthsByView &&= byRecall.isLevel && isLevel;
    knowable.besideView ??= parted && differenceOf(positions.at(parted[0]), positions.at(parted[1]));
    for (const [state, first] of firsts.entries()) if (first === state) knowable.choices.push(state);
  }
  return knowable;
}
