// The solver knows the whole position, and a player may not. That does no harm where it makes no difference:
//
//   a card is burnt                 the two positions that follow look alike
//   an action is taken in both      those that it leads to, and that have the same state, look alike too
//
// If each action is worth the same in all positions that look alike, the best play never rests on the secret.
import { type Model, Stepper } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import type { Mdp } from "../optimal/mdp.ts";
import { NoOptimum } from "../optimal/no-optimum.ts";
import { looseDigestOf } from "../records/digest.ts";
import { UNSEEN_CARD } from "./unseen-cards.ts";

/** Worths that differ by less than this share differ by rounding alone. */
const SAME_WORTH = 1e-10;

/** Refuses a best play that rests on what its seat cannot know. `worthOf` takes a choice. */
export function assertNoPeeking(model: Model, mdp: Mdp, worthOf: (choice: number) => number): void {
  if (!mdp.mayHaveLookalikes) return;
  const { positions, results, firstChoice, firstEdge, target, ordinal } = mdp;
  const looks = results.map((result, number) =>
    result ? "" : looseDigestOf(positions.at(number).state, "").join(),
  );
  const leaders = Int32Array.from(results.keys());
  const leaderOf = (number: number): number => {
    let leader = number;
    while (leaders[leader] !== leader) leader = leaders[leader] = leaders[leaders[leader]];
    return leader;
  };
  const pairs: [number, number][] = [];
  const joinAlike = (numbers: Iterable<number>, keyOf = (number: number): string => looks[number]): void => {
    const firsts = new Map<string, number>();
    for (const number of numbers) {
      if (results[number]) continue;
      const first = firsts.get(keyOf(number)) ?? number;
      firsts.set(keyOf(number), first);
      if (leaderOf(first) === leaderOf(number)) continue;
      leaders[leaderOf(number)] = leaderOf(first);
      pairs.push([first, number]);
    }
  };
  const after = (choice: number): Int32Array => target.subarray(firstEdge[choice], firstEdge[choice + 1]);

  joinAlike(Array(mdp.starts).keys());
  for (let choice = 0; choice < mdp.reward.length; choice++) joinAlike(after(choice));
  if (model.game.view) joinAlike(results.keys(), (number) => `${looks[number]} ${positions.at(number).gone}`);

  const choicesOf = (number: number): Map<number, number> =>
    new Map(
      Array.from(ordinal.subarray(firstChoice[number], firstChoice[number + 1]), (action, place) => [
        action,
        firstChoice[number] + place,
      ]),
    );
  for (const [one, other] of pairs) {
    const [ours, theirs] = [choicesOf(one), choicesOf(other)];
    const isChoice = Math.max(ours.size, theirs.size) > 1;
    for (const action of new Set([...ours.keys(), ...theirs.keys()])) {
      const [a, b] = [ours.get(action), theirs.get(action)];
      if (a === undefined || b === undefined || (isChoice && differ(worthOf(a), worthOf(b))))
        throw refusal(model, positions.at(one), positions.at(other));
      joinAlike([...after(a), ...after(b)]);
    }
  }
}

export function differ(a: number, b: number): boolean {
  return Math.abs(a - b) > SAME_WORTH * Math.max(Math.abs(a), Math.abs(b), 1e-3);
}

function refusal(model: Model, ...[one, other]: { state: unknown; gone: string }[]): NoOptimum {
  const view = show(new Stepper(model).viewOf(one.state));
  return new NoOptimum(
    one.gone === other.gone
      ? `${model.source}: the states ${show(one.state)} and ${show(other.state)} share the view ${view}, so optimal would play with what a player cannot know. Put what differs in the view.`
      : `${model.source}: at ${view}, optimal ${UNSEEN_CARD}`,
  );
}
