// The solver's `optimal`. It is solved only once a game meets a choice, so a game without any needs no solver.
import {
  type AnyStrategy,
  isTooLarge,
  type Model,
  OddsmithError,
  type Row,
  resolveObjective,
  rowKey,
  rulesText,
  type Work,
} from "@oddsmith/engine";
import { LruCache } from "@oddsmith/engine/common";
import { optimise, type Policy } from "@oddsmith/solver";

/** The solver's refusal of a row, with what to do about it. */
export function overBudget(error: OddsmithError, row: Row, otherwise: string): OddsmithError {
  const fixes = [
    ...(rulesText(row.rules)
      ? [`lower a rule that makes the game longer or wider (${rulesText(row.rules)})`]
      : []),
    ...(row.gameHash ? ["split a move with many draws into steps"] : []),
    `or ${otherwise}`,
  ].join(", ");
  return new OddsmithError(
    `${row.game} with ${row.strategy} is over the solver's budget: ${error.message}. ${fixes[0].toUpperCase()}${fixes.slice(1)}.`,
    "too-large",
  );
}

/** Thrown at the first choice of a policy that is not solved yet. */
class PolicyNeeded extends Error {}

export class Policies {
  private readonly solved = new LruCache<Policy>(2);

  /** The policy, if it has been solved and is still kept. */
  peek(row: Row): Policy | undefined {
    return this.solved.get(rowKey(row));
  }

  *solve(row: Row, model: Model): Work<Policy> {
    if (model.decks.size > 0 && model.game.view)
      model.host.notify(
        `warning: In ${model.source}, optimal and hints count every card dealt as seen, even one that the view leaves out. Deal a face-down card only when it is turned, and burn none.`,
      );
    try {
      const objective = resolveObjective(row.objective, model, model.rules);
      return this.peek(row) ?? this.solved.set(rowKey(row), yield* optimise(model, objective));
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      throw overBudget(error, row, `give a strategy to ${model.host.spell("command", "simulate")}`);
    }
  }

  /** Play it within `solvingWhenNeeded`, as a player who counts cards. */
  strategyFor(row: Row): AnyStrategy {
    let policy: Policy | undefined;
    return {
      choose: (view, _context, gone) => {
        policy ??= this.peek(row);
        if (policy === undefined) throw new PolicyNeeded();
        return policy.choose(view, gone);
      },
    };
  }

  /** Does the work. If that needs the row's policy, it solves for it, and begins the work again. */
  *solvingWhenNeeded<Value>(row: Row, model: Model, work: () => Work<Value>): Work<Value> {
    for (;;) {
      try {
        return yield* work();
      } catch (error) {
        if (!(error instanceof PolicyNeeded)) throw error;
      }
      yield* this.solve(row, model);
    }
  }
}
