import { type Catalog, OPTIMAL } from "@oddsmith/catalog";
import { type Objective, OddsmithError, type Outlook, Random, type Row, sample } from "@oddsmith/engine";

/** Knows the best play. It is given views alone, so it knows no more than the player. */
export interface Adviser {
  readonly objective: Objective;
  readonly best: (view: unknown) => unknown;
  /** Missing where a game brings its own optimum but not what each action is worth. */
  readonly outlook?: (view: unknown, action: unknown) => Outlook;
}

/** Throws an OddsmithError that says why, where the solver cannot advise. */
export function adviserFor(catalog: Catalog, setupRow: Omit<Row, "strategy">, objective: Objective): Adviser {
  const row = { ...setupRow, strategy: OPTIMAL, objective };
  const { game, rules, player } = catalog.matchOf(row);
  const policy = catalog.policyOf(row);
  if (policy) return { objective, best: policy.choose, outlook: policy.outlook };
  const { outlook } = game;
  const coins = new Random("hints");
  if (player.remember)
    throw new OddsmithError(
      "The game's own optimal strategy has memory, so it cannot advise on another's play.",
    );
  return {
    objective,
    best: (view) => sample(player.choose(view, player.context, undefined), coins),
    outlook: outlook && ((view, action) => outlook(view, action, rules)),
  };
}
