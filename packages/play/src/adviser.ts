import { type Catalog, OPTIMAL } from "@oddsmith/catalog";
import {
  checkTwins,
  type Lacks,
  lacksOf,
  type Objective,
  OddsmithError,
  type Outlook,
  Playthrough,
  Random,
  type Row,
  Stepper,
  seatsOf,
  type Work,
} from "@oddsmith/engine";

/**
 * Knows the best play. It knows no more than the player: it is given the view and the cards that are gone, and uses
 * the state only in a game where each view has just one.
 */
export interface Adviser {
  readonly objective: Objective;
  readonly lacks?: Lacks;
  readonly best: (view: unknown, gone?: string, state?: unknown) => unknown;
  /** Missing where a game brings its own optimum but not what each action is worth. */
  readonly outlook?: (view: unknown, action: unknown, gone?: string, state?: unknown) => Outlook;
}

/** From a row whose strategy is a saved policy. */
export function* savedAdviser(catalog: Catalog, row: Row): Work<Adviser> {
  yield* catalog.verifySavedPolicy(row);
  const [saved, policy] = [catalog.savedPolicyOf(row), catalog.policyOf(row)];
  if (!(saved && policy))
    throw new OddsmithError(
      `${row.strategy} is no saved policy. Give the path of one, such as ./best.policy.`,
    );
  return {
    objective: saved.objective,
    lacks: lacksOf(catalog.modelOf(row)),
    best: policy.choose,
    outlook: policy.outlook,
  };
}

/**
 * Advises the row's seat as `optimal` would play it. Throws an OddsmithError that says why, where the solver cannot.
 */
export function* adviserFor(
  catalog: Catalog,
  played: Omit<Row, "strategy">,
  objective: Objective,
): Work<Adviser> {
  const row = {
    ...played,
    strategy: OPTIMAL,
    objective,
    seating: played.seating?.with(played.seat ?? 0, OPTIMAL),
  };
  const match = catalog.matchOf(row);
  yield* checkTwins(match.model);
  if (catalog.isSolversPlay(row)) {
    const { choose, outlook } = yield* catalog.policies.solve(row, match);
    return { objective, lacks: lacksOf(match.model), best: choose, outlook };
  }
  const { model } = match;
  const player = seatsOf(match.player)[row.seat ?? 0];
  if (player.remember)
    throw new OddsmithError(
      "The game's own optimal strategy has memory, so it cannot advise on another's play.",
    );
  const { outlook } = model.game;
  const chooser = new Playthrough(new Stepper(model, player), new Random("hints"));
  return {
    objective,
    best: (view) => {
      Object.assign(chooser.stepper, { view, seat: row.seat ?? 0 });
      return chooser.choose();
    },
    outlook: outlook && ((view, action) => outlook(view, action, model.rules)),
  };
}
