// The players that are no strategy of the game's or the user's.

import {
  type AnyStrategy,
  createPlayer,
  finish,
  type Insight,
  LIMITS,
  type Model,
  type Objective,
  OddsmithError,
  onlyAction,
  type Player,
  randomPlayer,
} from "@oddsmith/engine";
import { draw } from "@oddsmith/engine/author";
import { type Ratio, show } from "@oddsmith/engine/common";
import { findSecret, findUnseenCard, type Policy, treeSearch, UNSEEN_CARD } from "@oddsmith/solver";
import { HUMAN, MCTS, OPTIMAL, RANDOM } from "./strategy-names.ts";

export const PLAYOUTS = { min: 1, max: LIMITS.playouts, default: 100 };

export const BOT_SUMMARIES: Readonly<Record<string, string>> = {
  [OPTIMAL]: "the best play, as the solver finds it",
  [RANDOM]: "any legal action, all equally likely",
  [MCTS]: "a tree search, with this many playouts for each move",
};

export function policyPlayer(
  { rules, decks }: Model,
  name: string,
  choose: Policy["choose"],
  value?: Ratio,
): Player {
  const strategy: AnyStrategy = {
    choose: (view, _context, insight: Insight) =>
      choose(view, decks.size > 0 ? insight.gone() : "", insight.state),
  };
  return { ...createPlayer(strategy, name, value, rules), kind: "policy" };
}

export function randomBot(model: Model, value: Ratio | undefined): Player {
  return createPlayer({ choose: randomPlayer(model).choose }, RANDOM, value, model.rules);
}

export function assertNoSecret(model: Model, seat: number): void {
  const secret = finish(findSecret(model, seat));
  if (secret)
    throw new OddsmithError(
      `mcts would see a secret in ${model.source}: two states share the view ${show(secret.view)}${model.seats > 1 ? ` of seat ${seat}` : ""}. Use random or a strategy of your own, or draw the hidden part only when it is shown.`,
    );
  if (finish(findUnseenCard(model))) throw new OddsmithError(`${model.source}: mcts ${UNSEEN_CARD}`);
}

/** Each search has a seed of its own, which is drawn like any strategy's coin. */
export function searchBot(model: Model, objective: Objective, value: Ratio | undefined): Player {
  let search: ReturnType<typeof treeSearch> | undefined;
  const strategy: AnyStrategy = {
    value: PLAYOUTS,
    choose: (view, { value: playouts }, insight: Insight) => {
      const only = onlyAction(model.game.actions(view, model.givenRules));
      if (only !== undefined) return only;
      const [{ state }, gone] = [insight, model.decks.size > 0 ? insight.gone() : ""];
      search ??= treeSearch(model, objective, playouts);
      return draw(0, 2 ** 32 - 1, (seed) => search?.(state, gone, seed));
    },
  };
  return { ...createPlayer(strategy, MCTS, value, model.rules), kind: "search" };
}

/** A front end asks a person itself. */
export function person({ rules }: Model, value: Ratio | undefined): Player {
  const choose = (): never => {
    throw new OddsmithError("Nobody is here to take the seat of human. Give a strategy for it.");
  };
  return { ...createPlayer({ choose }, HUMAN, value, rules), kind: "person" };
}
