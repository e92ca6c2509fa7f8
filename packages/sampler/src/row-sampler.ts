import { hasUserCode, isTooLarge, kernelsAvailable, type Match, neverEnds } from "@oddsmith/engine";
import type { SolvedRow } from "@oddsmith/results";
import { buildChain, type Chain, ENDLESS, evaluate, SOLVER_BUDGET } from "@oddsmith/solver";
import type { Effort } from "./effort.ts";
import { generalLoop } from "./general-loop.ts";
import { ownKernelLoop } from "./own-kernel-loop.ts";
import type { PlayBlocks } from "./play-blocks.ts";
import { tableKernel } from "./table/table-kernel.ts";

export type ExactPart = Pick<SolvedRow, "exact" | "exactNote">;

/** Budgets for exploring a chain, in the solver's moves. Each takes about as long as the games that earn it. */
const MOVES = { small: 50_000, besideOwnKernel: 250_000, large: 1_000_000 };

/**
 * Chooses how each block of a row is played. The choice depends on the row, the effort and the block's place
 * alone: never on threads, on timing, or on what this object has been asked before.
 */
export class RowSampler {
  private readonly match: Match;
  private readonly effort: Effort;
  private readonly optimised: boolean;
  private chain: Chain | undefined;
  private failedBudget = 0;
  private kernels: ((gamesBefore: number) => PlayBlocks) | undefined;

  /** `optimised` says that the solver found the strategy, so that its chain is cheap in comparison. */
  constructor(match: Match, effort: Effort, optimised: boolean) {
    this.match = match;
    this.effort = effort;
    this.optimised = optimised;
  }

  kernelFor(gamesBefore: number): PlayBlocks {
    this.kernels ??= this.chooseKernels();
    return this.kernels(gamesBefore);
  }

  /** The exact values, if they are cheap beside the games. */
  exact(): ExactPart {
    const large = this.match.kernel ? MOVES.besideOwnKernel : MOVES.large;
    const budget = this.optimised ? SOLVER_BUDGET.moves : this.effort === "high" ? large : MOVES.small;
    const chain = this.chainWithin(budget);
    const exact = chain && unlessTooLarge(() => evaluate(chain, 10 * budget));
    return exact
      ? { exact }
      : {
          exact: null,
          exactNote:
            'No exact values: there are too many states and moves to solve beside a run. "oddsmith solve" takes on more.',
        };
  }

  private chooseKernels(): (gamesBefore: number) => PlayBlocks {
    const available = kernelsAvailable();
    const chain = available ? this.chainForTable() : undefined;
    const { kernel } = this.match;
    const withoutTable = available && kernel ? ownKernelLoop(kernel) : generalLoop(this.match);
    return (chain && tableKernel(chain)) ?? (() => withoutTable);
  }

  private chainForTable(): Chain | undefined {
    const { kernel } = this.match;
    if (this.effort === "high") return this.chainWithin(kernel ? MOVES.small : MOVES.large);
    if (this.effort === "medium" && !kernel) return this.chainWithin(MOVES.small);
    // The general loop takes a million steps to give up on a game that a table sees at once to be endless.
    const chain = hasUserCode(this.match) ? this.chainWithin(MOVES.small) : undefined;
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
