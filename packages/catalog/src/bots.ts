// The players that are no strategy of the game's or the user's.

import {
  botPlayer,
  finish,
  type Knowledge,
  LIMITS,
  type Model,
  type Objective,
  OddsmithError,
  onlyAction,
  type Player,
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

/** A table that fills does not keep the cards that are gone, so they are asked for only in a game with decks. */
function goneIn({ decks }: Model, known: Knowledge): string {
  return decks.size > 0 ? known.gone() : "";
}

export function policyPlayer(model: Model, name: string, best: Policy["choose"], value?: Ratio): Player {
  const choose: Player["choose"] = (known) => best(known.view, goneIn(model, known), known.state);
  return botPlayer({ name, kind: "policy", choose }, value, model.rules);
}

export function assertNoSecret(model: Model, seat: number): void {
  const secret = finish(findSecret(model, seat));
  if (secret)
    throw new OddsmithError(
      `mcts would see a secret in ${model.source}: two states share the view ${show(secret.view)}${model.seats > 1 ? ` of seat ${seat}` : ""}${secret.what ? `, and differ in ${secret.what}. If the player knows that, put it in the view, or pass it to game.show()` : ""}. Use random or a strategy of your own, or draw the hidden part only when it is shown.`,
    );
  if (finish(findUnseenCard(model))) throw new OddsmithError(`${model.source}: mcts ${UNSEEN_CARD}`);
}

/** Each search has a seed of its own, which is drawn like any strategy's coin. */
export function searchBot(model: Model, objective: Objective, value: Ratio | undefined): Player {
  let search: ReturnType<typeof treeSearch> | undefined;
  const choose: Player["choose"] = (known) => {
    const only = onlyAction(known.actions());
    if (only !== undefined) return only;
    const [{ state }, gone] = [known, goneIn(model, known)];
    search ??= treeSearch(model, objective, known.context.value);
    return draw(0, 2 ** 32 - 1, (seed) => search?.(state, gone, seed));
  };
  return botPlayer({ name: MCTS, kind: "search", choose, value: PLAYOUTS }, value, model.rules);
}

/** A front end asks a person itself. */
export function person({ rules }: Model, value: Ratio | undefined): Player {
  const choose = (): never => {
    throw new OddsmithError("Nobody is here to take the seat of human. Give a strategy for it.");
  };
  return botPlayer({ name: HUMAN, kind: "person", choose }, value, rules);
}
