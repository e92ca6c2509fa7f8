import { hasUserCode, isTooLarge, type Match, neverEnds, type Work } from "@oddsmith/engine";
import type { Findings } from "@oddsmith/results";
import { buildChain, type Chain, ENDLESS, evaluate, type Limits, SOLVER_BUDGET } from "@oddsmith/solver";
import type { Effort } from "./effort.ts";
import { generalLoop } from "./general-loop.ts";
import { ownKernelLoop } from "./own-kernel-loop.ts";
import type { PlayBlocks } from "./play-blocks.ts";
import { findRareOutcomes } from "./rare-outcomes.ts";
import { tableKernel } from "./table/table-kernel.ts";

/** Moves to list for a table or for exact values. Each takes about as long as the games that earn it. */
const MOVES = { small: 50_000, besideOwnKernel: 250_000, large: 1_000_000 };
/** These decide which rows get a table, and so what a seed yields. They are apart from the solver's budget for that. */
const TABLE_LIMITS: Omit<Limits, "moves"> = {
  states: 2_000_000,
  costOfNumber: 1 / 64,
  words: 24_000_000,
  nestedDraws: 200,
};

/** The kernel for a block, given the games before it. */
export type Kernels = (gamesBefore: number) => PlayBlocks;

/**
 * Chooses how each block of a row is played. The choice depends on the row, the effort and the block's place
 * alone: never on threads, on timing, or on what this object has been asked before.
 */
export class RowSampler {
  private readonly match: Match;
  private readonly effort: Effort;
  private chosen: Kernels | undefined;
  private chain: Chain | undefined;
  /** The most moves within which the chain could not be listed. */
  private tooFewMoves = 0;

  constructor(match: Match, effort: Effort) {
    this.match = match;
    this.effort = effort;
  }

  *kernels(): Work<Kernels> {
    if (this.chosen) return this.chosen;
    const { match } = this;
    const { kernels } = match.model.host;
    const chain = kernels ? yield* this.chainForTable() : undefined;
    const withoutTable = kernels && match.kernel ? ownKernelLoop(match.kernel) : generalLoop(match);
    this.chosen = (chain && tableKernel(chain)) ?? (() => withoutTable);
    return this.chosen;
  }

  /**
   * Exact values where they are wanted and cheap beside the games, and otherwise the rare outcomes of a user's
   * code. `isSolved` tells whether the solver has found the strategy, next to which any chain is cheap.
   */
  *findings(wantsExact: boolean, isSolved: () => boolean): Work<Findings> {
    const { match, effort } = this;
    const large = match.kernel ? MOVES.besideOwnKernel : MOVES.large;
    let exact = wantsExact ? yield* this.exactWithin(effort === "high" ? large : MOVES.small) : null;
    if (wantsExact && isSolved()) exact ??= yield* this.exactWithin(SOLVER_BUDGET.moves);
    if (exact) return { exact };
    const rareOutcomes = hasUserCode(match) ? yield* findRareOutcomes(match, effort) : [];
    return {
      exact,
      ...(wantsExact && {
        exactNote:
          "No exact values: there are too many states and moves to solve beside a run. Solving on its own takes on more.",
      }),
      ...(rareOutcomes.length > 0 && { rareOutcomes }),
    };
  }

  private *exactWithin(moves: number): Work<Findings["exact"]> {
    const chain = yield* this.chainWithin({ ...SOLVER_BUDGET, moves });
    return (chain && (yield* unlessTooLarge(evaluate(chain, 10 * moves)))) ?? null;
  }

  private *chainForTable(): Work<Chain | undefined> {
    const { match, effort } = this;
    const small = { ...TABLE_LIMITS, moves: MOVES.small };
    if (effort === "high")
      return yield* this.chainWithin(match.kernel ? small : { ...small, moves: MOVES.large });
    if (effort === "medium" && !match.kernel) return yield* this.chainWithin(small);
    // The general loop takes a million steps to give up on a game that a table sees at once to be endless.
    const chain = hasUserCode(match) ? yield* this.chainWithin(small) : undefined;
    return chain?.endless ? chain : undefined;
  }

  /** The table's chain is always asked for first, so the one that is kept for exact values never becomes a table. */
  private *chainWithin(limits: Limits): Work<Chain | undefined> {
    if (this.chain || limits.moves <= this.tooFewMoves) return this.chain;
    const chain = yield* unlessTooLarge(buildChain(this.match, limits));
    if (chain?.endless && chain.target.subarray(0, chain.first[1]).every((target) => target === ENDLESS))
      throw neverEnds(this.match, chain.endless.state, "the game never ends");
    if (chain === undefined) this.tooFewMoves = limits.moves;
    this.chain = chain;
    return chain;
  }
}

function* unlessTooLarge<Value>(work: Work<Value>): Work<Value | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
