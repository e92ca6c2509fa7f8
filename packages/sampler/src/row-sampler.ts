import { isTooLarge, kernelsAvailable, type Match, neverEnds, type OwnKernel } from "@oddsmith/engine";
import type { SolvedRow } from "@oddsmith/results";
import { buildChain, type Chain, ENDLESS, evaluate, SOLVER_BUDGET } from "@oddsmith/solver";
import { generalLoop } from "./general-loop.ts";
import type { PlayBlock } from "./play-block.ts";
import { tableKernel } from "./table/table-kernel.ts";

export type ExactPart = Pick<SolvedRow, "exact" | "exactNote">;

/** Budgets for exploring a chain, in the solver's moves. Each takes about as long as the games that earn it. */
const MOVES = { small: 50_000, besideOwnKernel: 250_000, large: 1_000_000 };
const GAMES = { forSmallTable: 5000, forLargeBudget: 100_000 };
const OWN_KERNEL_GAMES_PER_PAUSE = 4096;

function ownKernelLoop(kernel: OwnKernel): PlayBlock {
  return function* (games, random, recorder) {
    for (let left = games; left > 0; left -= OWN_KERNEL_GAMES_PER_PAUSE) {
      kernel(Math.min(left, OWN_KERNEL_GAMES_PER_PAUSE), random, recorder);
      yield;
    }
  };
}

/**
 * Chooses how each block of a row is played. The choice depends on the row and the block's place alone:
 * never on the size of the run, on threads, or on what this object has been asked before.
 */
export class RowSampler {
  private readonly match: Match;
  private readonly optimised: boolean;
  private readonly withoutTable: PlayBlock;
  private chain: Chain | undefined;
  private failedBudget = 0;
  private table: { readonly forBlock: ReturnType<typeof tableKernel> } | undefined;
  private readonly kernels = kernelsAvailable();

  /** `optimised` says that the solver found the strategy, so that its chain is cheap in comparison. */
  constructor(match: Match, optimised: boolean) {
    this.optimised = optimised;
    this.match = match;
    this.withoutTable = this.kernels && match.kernel ? ownKernelLoop(match.kernel) : generalLoop(match);
  }

  kernelFor(gamesBefore: number): PlayBlock {
    const chain = this.kernels ? this.chainForBlock(gamesBefore) : undefined;
    if (chain === undefined) return this.withoutTable;
    this.table ??= { forBlock: tableKernel(chain) };
    return this.table.forBlock?.(gamesBefore) ?? this.withoutTable;
  }

  /** The exact values, if they are cheap beside `games` games. */
  exact(games: number): ExactPart {
    const large = this.match.kernel ? MOVES.besideOwnKernel : MOVES.large;
    const budget = this.optimised ? SOLVER_BUDGET.moves : games <= GAMES.forLargeBudget ? MOVES.small : large;
    const chain = this.chainWithin(budget);
    const exact = chain && unlessTooLarge(() => evaluate(chain, 10 * budget));
    return exact
      ? { exact }
      : {
          exact: null,
          exactNote:
            'No exact values: too many states to solve beside a run. "oddsmith solve" takes on more.',
        };
  }

  private chainForBlock(gamesBefore: number): Chain | undefined {
    const { kernel, source, player } = this.match;
    if (gamesBefore >= GAMES.forLargeBudget) return this.chainWithin(kernel ? MOVES.small : MOVES.large);
    if (gamesBefore >= GAMES.forSmallTable && !kernel) return this.chainWithin(MOVES.small);
    // The general loop takes a million steps to give up on a game that a table sees at once to be endless.
    const chain = (source ?? player.source) === undefined ? undefined : this.chainWithin(MOVES.small);
    return chain?.endless ? chain : undefined;
  }

  private chainWithin(budget: number): Chain | undefined {
    if (this.chain === undefined && budget > this.failedBudget) {
      const chain = unlessTooLarge(() => buildChain(this.match, budget));
      if (chain?.endless && chain.target.subarray(0, chain.first[1]).every((target) => target === ENDLESS)) {
        throw neverEnds(this.match, chain.endless.state, "the game never ends");
      }
      if (chain) this.chain = chain;
      else this.failedBudget = budget;
    }
    return this.chain && this.chain.cost <= budget ? this.chain : undefined;
  }
}

function unlessTooLarge<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
