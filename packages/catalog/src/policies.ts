// The solver's `optimal`. It is solved only once a game meets a choice, so a game without any needs no solver.

import {
  finish,
  isTooLarge,
  type Match,
  type Model,
  type Objective,
  OddsmithError,
  playersOf,
  type Row,
  resolveObjective,
  rulesText,
  type Work,
} from "@oddsmith/engine";
import { LruCache } from "@oddsmith/engine/common";
import {
  bestPlay,
  listedPolicy,
  type Policy,
  type PolicyData,
  recordedPolicy,
  type StartHelpers,
} from "@oddsmith/solver";
import type { CodeStore } from "./code-store.ts";

/** The solver's refusal of a row, with what to do about it. */
export function overBudget(
  error: OddsmithError,
  row: Row,
  { game, host }: Model,
  otherwise: string,
): OddsmithError {
  const fixes = [
    ...(game.run
      ? [
          "give a count or a running total to game.reward() or game.measure() in place of keeping it, keep only what matters of a list, and sort it, take cards from `decks` and dice from game.pool()",
        ]
      : []),
    ...(rulesText(row.rules)
      ? [`lower a rule that makes the game longer or wider (${rulesText(row.rules)})`]
      : []),
    ...(row.gameHash && !game.run
      ? [`split a move with many draws into steps${game.stage ? "" : ", name the game's `stage`"}`]
      : []),
    `solve with more memory (${host.spell("memory", `${Math.ceil(host.memory / 2 ** 29)}G`)})`,
    `or ${otherwise}`,
  ].join(", ");
  return new OddsmithError(
    `${row.game} with ${playersOf(row)} is over the solver's budget: ${error.message}. ${fixes[0].toUpperCase()}${fixes.slice(1)}.`,
    "too-large",
  );
}

/** Thrown at the first choice of a policy that is not solved yet. No sample could prove that a game has no choice. */
class PolicyNeeded extends Error {}

export class Policies {
  /** `optimal` and one other strategy, in every seating for two, need three. */
  private readonly solved = new LruCache<Policy>(2);
  private readonly data = new WeakMap<Policy, PolicyData>();
  private readonly code: CodeStore;
  private readonly keyOf: (row: Row) => string;

  constructor(code: CodeStore, keyOf: (row: Row) => string) {
    this.keyOf = keyOf;
    this.code = code;
  }

  /** The policy, if it has been solved and is still kept. */
  peek(row: Row): Policy | undefined {
    return this.solved.get(this.keyOf(row));
  }

  /** A solve by stages works out exact values on its way, and lists their distribution only `withDistribution`. */
  *solve(row: Row, match: Match, withDistribution = false): Work<Policy> {
    const { model } = match;
    try {
      const objective = resolveObjective(row.objective, model);
      const startHelpers = this.helpersFor(row, model, objective);
      const policy =
        this.peek(row) ?? (yield* bestPlay(match, objective, { withDistribution, startHelpers }));

      return this.solved.set(this.keyOf(row), policy);
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      throw overBudget(error, row, model, `give a strategy to ${model.host.spell("command", "simulate")}`);
    }
  }

  /** Takes a policy that was solved elsewhere. */
  adopt(row: Row, model: Model, data: PolicyData): Policy {
    return this.peek(row) ?? this.solved.set(this.keyOf(row), recordedPolicy(model, data, row.strategy));
  }

  /**
   * Refuses a saved policy that is not the best play of the game as it now is. Where it holds choices, the game is
   * solved again. Stages would take too long, and are each worked out again when a game comes to them in any case.
   */
  *verify(row: Row, model: Model, data: PolicyData): Work<void> {
    const saved = recordedPolicy(model, { ...data, exact: undefined }, row.strategy);
    if (saved.checkStages) {
      yield* saved.checkStages();
      return;
    }
    const solved = yield* listedPolicy(model, data.objective);
    yield* solved.assertMatchedBy?.(saved) ?? [];
    this.solved.set(this.keyOf(row), { ...saved, outlook: solved.outlook });
  }

  /** What another thread can adopt, where the row's policy has been solved here. */
  dataOf(row: Row): PolicyData | undefined {
    const policy = row.objective && this.peek(row);
    if (policy && !policy.besideView && !this.data.has(policy)) this.data.set(policy, finish(policy.data()));
    return policy && this.data.get(policy);
  }

  /** Other threads for the row's strategy, or with an objective, for the best play. They can run only what is in files. */
  helpersFor(row: Row, { host }: Model, objective?: Objective): StartHelpers | undefined {
    const { startHelpers } = host;
    const { files, hasInlineCode } = this.code;
    return startHelpers && !hasInlineCode
      ? (memory) => startHelpers({ row, objective, files, memory })
      : undefined;
  }

  /** Use it within `solvingWhenNeeded`. */
  chooserFor(row: Row): Policy["choose"] {
    let policy: Policy | undefined;
    return (view, gone, state) => {
      policy ??= this.peek(row);
      if (policy === undefined) throw new PolicyNeeded();
      return policy.choose(view, gone, state);
    };
  }

  /** Does the work. If that needs the row's policy, it solves for it, and begins the work again. */
  *solvingWhenNeeded<Value>(
    row: Row,
    match: Match,
    withDistribution: boolean,
    work: () => Work<Value>,
  ): Work<Value> {
    for (;;) {
      try {
        return yield* work();
      } catch (error) {
        if (!(error instanceof PolicyNeeded)) throw error;
      }
      yield* this.solve(row, match, withDistribution);
    }
  }
}
