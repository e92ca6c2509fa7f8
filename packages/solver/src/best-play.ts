// The best play, by whichever method fits the game. Each gives a `Policy`, and breaks ties by the rule in optimal/ties.ts.
import { type Match, type Objective, seatsOf, type Work } from "@oddsmith/engine";
import { budgetFor } from "./budget.ts";
import { exactValues } from "./exact.ts";
import { NoOptimum } from "./optimal/no-optimum.ts";
import { listedPolicy } from "./policy/listed-policy.ts";
import { minimaxPolicy } from "./policy/minimax-policy.ts";
import type { Policy } from "./policy/policy.ts";
import { recordedPolicy } from "./policy/recorded-policy.ts";
import { type StartHelpers, solveByStages } from "./stages/by-stages.ts";

/** Both are for a game with stages. Its policy comes with its exact values, since its chain is too large to keep. */
interface Options {
  readonly withDistribution: boolean;
  readonly startHelpers: StartHelpers | undefined;
}

export function* bestPlay(match: Match, objective: Objective, options: Options): Work<Policy> {
  const { model } = match;
  if (model.seats > 1) return yield* solveSeating(match, objective);
  const staged = yield* solveByStages({ model, objective }, options.startHelpers);
  if (staged?.records === undefined) return yield* listedPolicy(model, objective);
  const exact = yield* exactValues(staged.chain, budgetFor(model.host.memory), options.withDistribution);
  return recordedPolicy(model, { objective, holds: "stages", records: staged.records, exact }, "optimal");
}

/** `optimal` is the best reply to fixed strategies. Against itself, a search or a person, it is best play on both sides. */
function solveSeating({ model, player }: Match, objective: Objective): Work<Policy> {
  const players = seatsOf(player);
  const open = players.filter(({ kind }) => kind !== undefined);
  if (open.length === 2 && model.seats === 2) return minimaxPolicy(model, objective);
  if (open.length > 1)
    throw new NoOptimum(
      `${model.source}: with more than two seats there is no one best play, only the best reply to fixed strategies. Give one ${model.host.spell("seat", "optimal")}, and the other seats fixed strategies such as random.`,
    );
  if (player.remember)
    throw new NoOptimum(
      `${model.source}: optimal cannot see what ${players.find(({ remember }) => remember)?.source} remembers, so it has no best reply. Put that in the game's state, or use mcts in its place.`,
    );
  return listedPolicy({ ...model, hero: players.indexOf(open[0]) }, objective, player);
}
