import {
  hasSearch,
  hasUserCode,
  isTooLarge,
  type Match,
  neverEnds,
  type Stepper,
  type Work,
} from "@oddsmith/engine";
import type { Exact, Findings } from "@oddsmith/results";
import {
  buildChain,
  type Chain,
  ENDLESS,
  knownValues,
  type Limits,
  type Policy,
  SIDE_BUDGET,
  solveMatch,
  valuesByClock,
  valuesOfSeats,
} from "@oddsmith/solver";
import type { Effort } from "./effort.ts";
import { generalLoop } from "./general-loop.ts";
import { ownKernelLoop } from "./own-kernel-loop.ts";
import type { PlayBlocks } from "./play-blocks.ts";
import { findRareOutcomes } from "./rare/rare-outcomes.ts";
import { type Purpose, type WeightedLoop, weightedLoop } from "./rare/weighted-loop.ts";
import { tableKernel } from "./table/table-kernel.ts";
import type { Wanted } from "./task.ts";
import { fillingWalk, notifyOfGeneralLoop } from "./walk/filling-walk.ts";
import { MOST_WEIGHTED_NODES } from "./walk/whole-walk.ts";

/** Moves to list for a table or for exact values. Each takes about as long as the games that earn it. */
const MOVES = { small: 50_000, medium: 250_000, large: 1_000_000 };
/** These decide which rows get a complete table, and so what a seed yields. They are apart from the solver's budget for that. */
const CHAIN_LIMITS: Omit<Limits, "moves"> = {
  states: 2_000_000,
  costOfNumber: 1 / 64,
  words: 24_000_000,
  nestedDraws: 200,
};

const FEW_STATES = 10;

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
  private statesListed = 0;
  private readonly weightedLoops = new Map<Purpose, WeightedLoop>();

  constructor(match: Match, effort: Effort) {
    this.match = match;
    this.effort = effort;
  }

  *kernels(): Work<Kernels> {
    if (hasSearch(this.match) && !this.chosen) {
      notifyOfGeneralLoop(
        this.match,
        "mcts searches afresh at every move. Give it fewer playouts, or ask for fewer games.",
      );
      this.chosen = forEveryBlock(generalLoop(this.match));
    }
    if (this.chosen) return this.chosen;
    const chain = this.match.model.host.kernels ? yield* this.chainForTable() : undefined;
    this.chosen = (chain && tableKernel(chain)) ?? forEveryBlock(this.kernelWithoutTable());
    return this.chosen;
  }

  *weightedLoop(purpose: Purpose): Work<WeightedLoop> {
    const loop = this.weightedLoops.get(purpose) ?? (yield* weightedLoop(this.match, purpose));
    this.weightedLoops.set(purpose, loop);
    return loop;
  }

  private kernelWithoutTable(): PlayBlocks {
    const { match, effort } = this;
    const { kernels } = match.model.host;
    if (kernels && match.kernel) return ownKernelLoop(match.kernel);
    // A short run of built-in code is over before a table could be filled.
    if (effort === "low" && !(kernels && hasUserCode(match))) return generalLoop(match);
    if (kernels) return fillingWalk(match, effort);
    notifyOfGeneralLoop(match, "WebAssembly with SIMD is missing or turned off here.");
    return generalLoop(match);
  }

  /**
   * Exact values where they are wanted and cheap beside the games, and otherwise the rare outcomes of a user's
   * code, for each seat. `policyOf` gives the policy that the row plays, next to which any chain is cheap.
   */
  *findings(wanted: Wanted, policyOf: () => Policy | undefined): Work<Findings[]> {
    const { match, effort } = this;
    const exacts = wanted.exact ? yield* this.exactValues(wanted, policyOf) : undefined;
    const isSettled = exacts !== undefined && !exacts[0].measuresNote;
    // A search takes too long for thousands of games beside the run.
    const rare =
      isSettled || !hasUserCode(match) || hasSearch(this.match) ? [] : yield* findRareOutcomes(match, effort);
    const exactNote = hasSearch(this.match)
      ? "No exact values: a search has too many ways to go."
      : "No exact values: there are too many states and moves to solve beside a run. The solve command takes on more.";
    return Array.from({ length: match.model.seats }, (_, seat) => ({
      exact: exacts?.[seat] ?? null,
      ...(wanted.exact && !exacts && { exactNote }),
      ...rare[seat],
    }));
  }

  /** Undefined where they are not cheap. */
  *exactValues(
    { distribution = false }: Wanted,
    policyOf: () => Policy | undefined,
  ): Work<Exact[] | undefined> {
    const { match, effort } = this;
    const known = knownValues(policyOf(), distribution);
    if (known || hasSearch(this.match)) return known && [known];
    // Whoever asks for the distribution gets the solver's whole budget.
    if (distribution) return yield* unlessTooLarge(solveMatch(match, true));
    // A move with cards takes several times as long to list.
    const large = match.kernel || match.model.decks.size > 0 ? MOVES.medium : MOVES.large;
    const exacts =
      (yield* this.exactWithin(effort === "high" ? large : MOVES.small)) ??
      (effort === "high" ? yield* unlessTooLarge(valuesByClock(match)) : undefined);
    // A few states with a vast move, such as three long reels, is where rare outcomes hide best.
    const isWide = effort === "high" && hasUserCode(match) && this.statesListed <= FEW_STATES;
    return exacts ?? (isWide || policyOf() ? yield* this.exactWithin(SIDE_BUDGET.moves) : undefined);
  }

  private *exactWithin(moves: number): Work<Exact[] | undefined> {
    const chain = yield* this.chainWithin({ ...SIDE_BUDGET, moves });
    return (
      chain && (yield* unlessTooLarge(valuesOfSeats(chain, { ...SIDE_BUDGET, moves: 10 * moves }, false)))
    );
  }

  /** A complete table holds no decks, and measures only in a small game. */
  private *chainForTable(): Work<Chain | undefined> {
    const { match, effort } = this;
    const isShort = effort === "low" || (effort === "medium" && match.kernel !== undefined);
    if (match.model.decks.size > 0 || (isShort && !hasUserCode(match))) return undefined;
    // A user's game is slower to list, and is given up sooner.
    const [large, mostStates] = match.model.trusted ? [MOVES.large, Infinity] : [MOVES.medium, 40_000];
    const moves = effort === "high" && !match.kernel ? large : MOVES.small;
    try {
      const chain = yield* this.chainWithin({ ...CHAIN_LIMITS, moves }, ({ measures }, states) => {
        if (states > (measures.names.length > 0 ? MOST_WEIGHTED_NODES : mostStates))
          throw new NoCompleteTable();
      });
      // Playing takes a million steps to give up on a game that a complete table sees at once to be endless.
      return isShort && !chain?.endless ? undefined : chain;
    } catch (error) {
      if (error instanceof NoCompleteTable) return undefined;
      throw error;
    }
  }

  /** The table's chain is always asked for first, so the one that is kept for exact values never becomes a table. */
  private *chainWithin(
    limits: Limits,
    onMove?: (stepper: Stepper, states: number) => void,
  ): Work<Chain | undefined> {
    if (this.chain || limits.moves <= this.tooFewMoves) return this.chain;
    const chain = yield* unlessTooLarge(
      buildChain(this.match, limits, (stepper, states) => {
        this.statesListed = states;
        onMove?.(stepper, states);
      }),
    );
    if (chain?.endless && chain.target.subarray(0, chain.first[1]).every((target) => target === ENDLESS))
      throw neverEnds(this.match, chain.endless.state, "the game never ends");
    if (chain === undefined) this.tooFewMoves = limits.moves;
    this.chain = chain;
    return chain;
  }
}

function forEveryBlock(kernel: PlayBlocks): Kernels {
  return () => kernel;
}

class NoCompleteTable extends Error {}

function* unlessTooLarge<Value>(work: Work<Value>): Work<Value | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
